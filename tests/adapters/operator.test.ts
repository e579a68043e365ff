import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { readSettings } from "@/adapters/server/settings.ts";
import { runTask, startServerProcess, tempFolder } from "../support/process.ts";
import { eventually, PASSWORD, registration } from "../support/server.ts";
import { DAY, drive, minutes, park, track, tripsOf } from "../support/track.ts";

const IMEI = "990000000000010";

Deno.test("the settings have the documented defaults", () => {
  const { host, port, trackerHost, teltonikaPort, tileUrl, geocoderUrl, dataDir } = readSettings({
    PORT: " ",
  });
  assert.deepEqual([host, port, trackerHost, teltonikaPort, geocoderUrl], [
    "127.0.0.1",
    8000,
    "127.0.0.1",
    5027,
    null,
  ]);
  assert.match(tileUrl, /openstreetmap/);
  assert.match(dataDir, /[\\/]data$/);
});

Deno.test("a wrong setting is named, with its rule and its value", () => {
  const wrong = {
    PORT: "eighty",
    TELTONIKA_PORT: "70000",
    HOST: "localhost:8000",
    PUBLIC_URL: "milsten.example",
    TILE_URL: "https://tiles.example/{z}/{x}.png",
    GEOCODER_URL: "https://nominatim.openstreetmap.org",
    TRUSTED_PROXIES: "yes",
    SMTP_URL: "mail.example:25",
    LOG_LEVEL: "loud",
  };
  for (const [name, value] of Object.entries(wrong)) {
    assert.throws(
      () => readSettings({ [name]: value }),
      ({ message }) => message.startsWith(`${name} must be `) && message.endsWith(`"${value}".`),
    );
  }
  assert.throws(
    () => readSettings({ GEOCODER_URL: "ftp://me:secret@geo.example?key=secret" }),
    ({ message }) => !message.includes("secret"),
  );
});

Deno.test("a wrong setting or a port in use stops start-up with one sentence", async () => {
  await using folder = await tempFolder();
  using taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { port } = taken.addr;
  const cases = [
    [{ PORT: "eighty" }, 'PORT must be a port number from 0 to 65535, but it is "eighty".'],
    [{ PORT: `${port}` }, `Port ${port} on 127.0.0.1 is in use; free it or set PORT to another port.`],
    [
      { TELTONIKA_PORT: `${port}` },
      `Port ${port} on 127.0.0.1 is in use; free it or set TELTONIKA_PORT to another port.`,
    ],
  ];
  for (const [env, sentence] of cases) {
    assert.deepEqual(await runTask(["start"], { DATA_DIR: folder.path, ...env }), {
      code: 1,
      stdout: "",
      stderr: `${sentence}\n`,
    });
  }
});

Deno.test("admin works with the server stopped and running, a second server is refused, and SIGTERM stops it", async () => {
  await using folder = await tempFolder();
  const env = { DATA_DIR: folder.path };
  const admin = (...args) => runTask(["admin", ...args], env);
  assert.deepEqual(await admin("stock", "add", IMEI), { code: 0, stdout: `${IMEI} added\n`, stderr: "" });

  await using server = await startServerProcess(env);
  assert.deepEqual(await (await fetch(`${server.url}/healthz`)).json(), { status: "ok", backlog: 0 });
  const doubtful = await admin("stock", "add", IMEI, "990000000000011", "--model", "fmc650");
  assert.deepEqual([doubtful.code, doubtful.stdout], [
    0,
    `${IMEI} was already in stock\n990000000000011 added\n`,
  ]);
  assert.match(doubtful.stderr, /check digit of 990000000000011 is wrong/);
  const refused = await admin("stock", "add", "990000000000028", "12345");
  assert.deepEqual([refused.code, refused.stderr], [2, '"12345" is not 15 digits.\nNothing was added.\n']);

  assert.equal((await server.call("POST", "register-account", registration({ Imei: IMEI }))).status, 200);
  assert.equal(
    (await admin("stock", "list")).stdout,
    `${IMEI}\tregistered\t-\t-\n990000000000011\tfree\tFMC650\t-\n`,
  );
  assert.match(
    (await runTask(["start"], env)).stderr,
    /^Another Milsten process is using the data folder .*\.\n$/,
  );

  using _link = await server.connect(IMEI);
  assert.equal((await server.stop()).code, 0);
  const events = server.output().trim().split("\n").map((line) => JSON.parse(line).event);
  assert.deepEqual([events[0], events.at(-1)], ["server.started", "server.stopping"]);
});

Deno.test("admin explains itself", async () => {
  const help = await runTask(["admin", "--help"]);
  assert.deepEqual([help.code, /stock add IMEI/.test(help.stdout)], [0, true]);
  const unknown = await runTask(["admin", "stock", "sell"]);
  assert.deepEqual([unknown.code, unknown.stderr.split("\n")[0]], [2, 'There is no command "stock sell".']);
});

Deno.test({
  name: "every acknowledged record survives kill -9",
  ignore: Deno.build.os === "windows",
  async fn() {
    await using folder = await tempFolder();
    const env = { DATA_DIR: folder.path };
    await runTask(["admin", "stock", "add", IMEI], env);
    const form = registration({ Imei: IMEI });
    const samples = track(Array.from({ length: 12 }, () => [drive(minutes(10)), park(100)]).flat());
    const third = samples.length / 3;
    // The last part to be sent is the oldest, so that one kill also falls while trips wait for a refold.
    for (const part of [samples.slice(third, 2 * third), samples.slice(2 * third), samples.slice(0, third)]) {
      await using server = await startServerProcess(env, { direct: true });
      await server.call("POST", "register-account", form);
      using tracker = await server.connect(IMEI);
      await tracker.send(part);
      await server.stop("SIGKILL");
    }

    await using server = await startServerProcess(env);
    await server.drained();
    const owner = await server.logIn(form.userName);
    const positions = await owner.get("realtimetracking/positions", {
      imei: IMEI,
      from: DAY,
      to: DAY,
      limit: -1,
    });
    assert.deepEqual(positions.map(({ at }) => Date.parse(at)), samples.map(({ atMs }) => atMs));
    assert.deepEqual(
      (await owner.trips(IMEI)).map((trip) => [Date.parse(trip.start_at), trip.distance_m]),
      tripsOf(samples).map((trip) => [trip.startMs, trip.distanceM]),
    );
  },
});

Deno.test("the first start prints a link that creates one operator, and admin runs the installation", async () => {
  await using folder = await tempFolder();
  const env = { DATA_DIR: folder.path };
  const admin = async (...args) => {
    const { code, stdout, stderr } = await runTask(["admin", ...args], env);
    assert.equal(code, 0, stderr);
    return stdout.trim();
  };
  {
    await using server = await startServerProcess(env);
    const link = await eventually(() => server.errors().match(/http\S+/)?.[0]);
    const setUp = async (address, email) => {
      const body = new URLSearchParams({
        fullName: "Test Operator",
        email,
        password: PASSWORD,
        passwordConfirmation: PASSWORD,
      });
      return (await fetch(address, { method: "POST", body, redirect: "manual" })).status;
    };
    assert.deepEqual([
      await setUp(`${link}x`, "a@test.example"),
      await setUp(link, "b@test.example"),
      await setUp(link, "c@test.example"),
    ], [422, 303, 422]);
    assert.doesNotMatch(server.output(), /_c=/);

    await Deno.writeTextFile(`${folder.path}/stock.csv`, `Modell;IMEI\r\nFMC650;${IMEI}\r\n`);
    assert.match(
      await admin("stock", "import", "--claim-code", `${folder.path}/stock.csv`),
      /^\d{15} added, claim code \w{8}$/,
    );
    const details =
      "--is-private 1 --country no --street Testveien --postcode 0150 --city Oslo --phone 46123456".split(
        " ",
      );
    const accountId = await admin("account", "create", "kari@test.example", "Kari Test", ...details);
    assert.match(await admin("account", "switch", accountId, "--live-map", "off"), /^liveMap\toff\n/);
    await admin("subsite", "set", "2", "--brand", "Test Track", "--hosts", "track.test.example");
    assert.match(await admin("subsite", "list"), /^2\tTest Track\ttrack.test.example\t/m);
    const zip = await admin("account", "export", accountId, `${folder.path}/Kari å.zip`);
    assert.match(strFromU8(unzipSync(await Deno.readFile(zip))["data/users.json"]), /kari@test\.example/);
    assert.equal((await admin("audit", "list")).split("\n").length, 6);
    // Without SMTP_URL, mail becomes files.
    const [file] = await eventually(() => {
      const files = existsSync(`${folder.path}/mail`) &&
        readdirSync(`${folder.path}/mail`).filter((name) => name.endsWith(".eml"));
      return files?.length > 0 && files;
    });
    assert.match(await Deno.readTextFile(`${folder.path}/mail/${file}`), /^To: kari@test.example/m);
  }
  await using server = await startServerProcess(env);
  await server.stop();
  assert.equal(server.errors(), "");
});
