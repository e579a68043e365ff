import assert from "node:assert/strict";
import { MAX_STREAMS_OF_USER } from "@/adapters/http/open-streams.ts";
import { SimulatedTracker } from "@/adapters/trackers/teltonika/simulator.ts";
import { addFleet, fleetSample } from "../support/fleet.ts";
import { runTask, startServerProcess } from "../support/process.ts";
import { eventually, newImei, PASSWORD, TestServer } from "../support/server.ts";
import { soak } from "../support/soak.ts";
import { DAY, drive, minutes, park, START_MS, track } from "../support/track.ts";

const STREAM = "/user/realtime-tracking/stream";

Deno.test("a server that is killed under load loses nothing that it acknowledged", async () => {
  const { trips, alarms } = await soak({ kills: 4, units: 10, seed: 9 });
  assert.ok(trips >= 20 && alarms >= 30);
});

Deno.test({
  name: "a full disk stops acknowledgements, shows in the health check, and heals when there is room",
  // A limit on the size of files fails the same writes, and needs no root.
  ignore: Deno.build.os !== "linux",
  async fn() {
    await using setup = await TestServer.start();
    const owner = await setup.account();
    const { imei } = owner;
    await setup.stop();
    {
      await using server = await startServerProcess({ DATA_DIR: setup.dataDir }, {
        direct: true,
        limitable: true,
      });
      const limitFiles = async (size) => {
        const args = ["--pid", server.pid, `--fsize=${size}:`];
        assert.ok((await new Deno.Command("prlimit", { args }).output()).success);
      };
      const health = async () => {
        const answer = await fetch(`${server.url}/healthz`);
        return { code: answer.status, ...await answer.json() };
      };
      const user = await server.logIn(owner.email);
      const open = await server.browse(owner.email);
      const samples = track([drive(minutes(10)), park(minutes(2))]);
      const stored = async () =>
        (await user.get("realtimetracking/positions", { imei, from: DAY, to: DAY, limit: -1 })).length;
      await server.send(imei, samples.slice(0, 20));

      await limitFiles(0);
      await assert.rejects(server.send(imei, samples.slice(20)), /did not acknowledge/);
      assert.partialDeepStrictEqual(await health(), { code: 503, status: "failing" });
      assert.equal(await stored(), 20);
      for (
        const path of ["/user/realtime-tracking", `/user/create-triplog?imei=${imei}&from=${DAY}&to=${DAY}`]
      ) {
        const page = await open(path);
        await page.body.cancel();
        assert.equal(page.status, 200, path);
      }

      const refused = await user.call("POST", "terminal/edit", { imei, name: "Renamed" });
      assert.deepEqual([refused.status, /disk may be full/.test(refused.message)], [503, true]);
      const body = new URLSearchParams({ username: owner.email, password: PASSWORD });
      const login = await fetch(`${server.url}/?lang=en`, { method: "POST", body });
      assert.deepEqual([login.status, /disk may be full/.test(await login.text())], [503, true]);
      const admin = await runTask(["admin", "stock", "add", newImei()], { DATA_DIR: setup.dataDir });
      assert.deepEqual([admin.code, admin.stderr], [
        1,
        "The data folder takes no writes; its disk may be full.\n",
      ]);

      await limitFiles("unlimited");
      await eventually(async () => (await health()).code === 200);
      await server.send(imei, samples.slice(20));
      assert.deepEqual([await stored(), (await user.trips(imei)).length], [samples.length, 1]);
    }
    await setup.resume();
  },
});

Deno.test("crowds and stalls hold up nobody else", async (t) => {
  await using server = await TestServer.start({
    env: { MAX_TRACKER_CONNECTIONS: "300", METRICS_TOKEN: "test-token" },
  });
  const owner = await server.account();
  const imeis = await addFleet(server, owner, 300);
  const open = await server.browse(owner.email);
  const scrape = (token) => fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${token}` } });
  async function metric(name) {
    const lines = (await (await scrape("test-token")).text()).split("\n");
    return Number(lines.find((line) => line.startsWith(`milsten_${name} `))?.split(" ")[1]);
  }
  const until = (name, value) => eventually(async () => await metric(name) === value, `${name} ${value}`);

  await t.step(
    "sockets that say nothing give way to a storm of trackers, and one too many is refused",
    async () => {
      using links = new DisposableStack();
      const idle = await Promise.all(
        imeis.map(async () => links.use(await SimulatedTracker.open(server.trackerAddress))),
      );
      await until("tracker_connections", 300);
      await Promise.all(imeis.map(async (imei, unit) => {
        await links.use(await server.connect(imei)).send([fleetSample(unit, START_MS, 0)]);
      }));
      assert.deepEqual(
        await Promise.all(idle.map(async (link) => (await link.read(1)).length)),
        imeis.map(() => 0),
      );
      await assert.rejects(server.connect(owner.imei));
      assert.ok(server.logged.some(({ reason }) => reason === "All 300 connections are in use."));
      links.dispose();
      await until("tracker_connections", 0);
    },
  );

  await t.step("live streams that nobody reads delay no other, and a user has only so many", async () => {
    const stalled = [];
    while (stalled.length < MAX_STREAMS_OF_USER) stalled.push(await open(STREAM));
    const refused = await open(STREAM);
    await refused.body.cancel();
    assert.equal(refused.status, 429);
    await stalled.pop().body.cancel();
    await until("live_streams", MAX_STREAMS_OF_USER - 1);

    const { body } = await open(STREAM);
    await server.send(owner.imei, [{ atMs: server.nowMs, lat: 61.2345, lon: 15 }]);
    let text = "";
    for await (const piece of body.pipeThrough(new TextDecoderStream())) {
      if ((text += piece).includes("61.2345")) break;
    }
    assert.ok(text.includes("61.2345"));
    await Promise.all(stalled.map(({ body }) => body.cancel()));
    await until("live_streams", 0);
  });

  await t.step("the metrics count it, for whoever has their token", async () => {
    for (const token of ["", "wrong", owner.token]) {
      assert.match(await (await scrape(token)).text(), /METRICS_TOKEN/);
    }
    const names = [
      "frames_total",
      "acknowledgement_seconds_count",
      "backlog_records",
      'problems_total{event="tracker.refused"}',
      'request_seconds_count{kind="page",status="4xx"}',
      'outbox_due_tasks{outbox="newAlarms"}',
    ];
    assert.deepEqual(await Promise.all(names.map(metric)), [301, 301, 0, 1, 1, 0]);
    assert.ok(await metric("processing_seconds_count") > 0);

    server.env.METRICS_TOKEN = "";
    await server.restart();
    const off = await scrape("");
    await off.body.cancel();
    assert.equal(off.status, 404);
  });
});
