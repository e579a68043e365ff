// What a tracker and a user notice while others misbehave.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { SimulatedTracker } from "@/adapters/trackers/teltonika/simulator.ts";
import { fleetSample } from "../support/fleet.ts";
import { DAY_MS, dayOfDriving } from "./history.ts";
import { connectAll } from "./load.ts";
import { percentile, serverWithFleet, whole } from "./support.ts";

const UNITS = 5000;

export async function neighbours(report) {
  let bystander;
  await using fleet = await serverWithFleet(UNITS, async (setup) => bystander = await setup.account());
  const { server, owner, imeis } = fleet;
  const user = await server.logIn(bystander.email);
  const open = await server.browse(owner.email);
  using own = await server.connect(bystander.imei);
  const startMs = Math.floor(Date.now() / 1000) * 1000 - 3_600_000;
  let second = 0;

  async function during(label, trouble) {
    const [acknowledged, readable] = [[], []];
    const started = performance.now();
    let isOver = false;
    const troubling = trouble().finally(() => isOver = true);
    while (!isOver) {
      const [asked, sample] = [performance.now(), fleetSample(0, startMs, second++)];
      await own.send([sample]);
      acknowledged.push(performance.now() - asked);
      while (Date.parse((await user.get("realtimetracking/list"))[0].at) !== sample.atMs) {
        await setTimeout(10);
      }
      readable.push(performance.now() - asked);
      await setTimeout(50);
    }
    await troubling;
    const spread = (times) => [0.5, 1].map((share) => whole(percentile(times, share))).join(", ");
    report(
      `${label}, ${((performance.now() - started) / 1000).toFixed(1)} s`,
      `${spread(acknowledged)}; ${spread(readable)} ms`,
    );
  }

  report("Another account's frame: median and most, until", "acknowledged; readable");
  await during("Nothing", () => setTimeout(3000));
  await during(`${whole(UNITS)} trackers reconnect and report`, async () => {
    using links = await connectAll(server, imeis);
    await Promise.all(links.map((link, unit) => link.send([fleetSample(unit, startMs, 0)])));
    await server.drained();
  });

  const month = Array.from(
    { length: 30 },
    (_, day) => dayOfDriving({ seed: day, dayMs: startMs - (31 - day) * DAY_MS, trips: 6, minutesEach: 230 }),
  ).flat()
    .map(({ atMs, fix, ignition }) => ({ atMs, ...fix, ignition }));
  await during(
    `One sends ${whole(month.length)} old records, newest first`,
    () => server.send(imeis[0], month.toReversed()),
  );
  await during("The same, oldest first", () => server.send(imeis[1], month));

  await during("5,000 sockets and 30 streams of the fleet stall", async () => {
    using links = new DisposableStack();
    const streams = await Promise.all(
      Array.from({ length: 30 }, () => open("/user/realtime-tracking/stream")),
    );
    assert.ok(streams.every(({ ok }) => ok));
    await Promise.all(imeis.map(async () => {
      await links.use(await SimulatedTracker.open(server.trackerAddress)).write(Uint8Array.of(0, 15, 0x39));
    }));
    await setTimeout(8000);
    await Promise.all(streams.map(({ body }) => body.cancel()));
  });
}
