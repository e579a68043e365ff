// Kills a server at random moments under load, and holds what it stored against a run that was left alone.
import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { seededRandom } from "@/adapters/demo/random.ts";
import { powerCut } from "./alarms.ts";
import { addFleet } from "./fleet.ts";
import { startServerProcess, tempFolder } from "./process.ts";
import { TestServer } from "./server.ts";
import { drive, driveBack, HOME, minutes, park, START_MS, track } from "./track.ts";

const OUTING_MS = 40 * 60_000;
const RANGE = { from: "2026-03-10", to: "2026-12-31", limit: -1 };

/** Out of a zone and back, and then a power cut. */
function outing(unit, number) {
  const startMs = START_MS + number * OUTING_MS;
  const length = minutes(2 + (unit + number) % 3);
  const samples = track([drive(length), park(minutes(3)), driveBack(length), park(minutes(2))], { startMs });
  return [...samples, powerCut(samples.at(-1).atMs + 1000)];
}

/** A tracker forgets a frame only when it has been acknowledged, and otherwise sends it again. */
class Tracker {
  acknowledged = [];
  #memory = [];
  #outings = 0;

  constructor(imei, unit) {
    Object.assign(this, { imei, unit });
  }

  /** Until the link breaks, or with `isLast` until its memory is empty. */
  async report(server, isLast) {
    using link = await server.connect(this.imei);
    while (this.#memory.length > 0 || !isLast) {
      if (this.#memory.length === 0) this.#memory = outing(this.unit, this.#outings++);
      const frame = this.#memory.slice(0, 1 + this.unit % 20);
      await link.send(frame);
      this.acknowledged.push(...this.#memory.splice(0, frame.length));
      // Slow enough for the server to keep up, so that it dies in every phase of its work.
      await setTimeout(4 * frame.length);
    }
  }
}

export async function soak({ kills, units, seed, onKill = () => {} }) {
  const random = seededRandom(seed);
  const setup = await TestServer.start();
  const owner = await setup.account();
  const imeis = await addFleet(setup, owner, units);
  await owner.post("geofence/create", {
    name: "Yard",
    ...HOME,
    radius_m: 300,
    imeis,
    alarm_on: ["exit", "enter"],
  });
  // These go by the wall clock, and not by the records.
  await owner.post("alertconfig/settings/save", { imeis, types: ["power_cut"] });
  await setup.stop();
  await using killed = await tempFolder();
  await using calm = await tempFolder();
  for (const { path } of [killed, calm]) await cp(setup.dataDir, path, { recursive: true });
  await Deno.remove(setup.dataDir, { recursive: true });
  const start = ({ path }) => startServerProcess({ DATA_DIR: path }, { direct: true });

  const trackers = imeis.map((imei, unit) => new Tracker(imei, unit));
  const count = () => trackers.reduce((sum, { acknowledged }) => sum + acknowledged.length, 0);
  for (let kill = 1; kill <= kills; kill++) {
    await using server = await start(killed);
    const reporting = Promise.allSettled(trackers.map((tracker) => tracker.report(server, false)));
    await setTimeout(random.between(0, 1200));
    await server.stop("SIGKILL");
    await reporting;
    onKill(kill, count());
  }

  await using survivor = await start(killed);
  await Promise.all(trackers.map((tracker) => tracker.report(survivor, true)));
  await using undisturbed = await start(calm);
  await Promise.all(trackers.map(({ imei, acknowledged }) => undisturbed.send(imei, acknowledged)));
  await survivor.drained();
  const users = [await survivor.logIn(owner.email), await undisturbed.logIn(owner.email)];
  const totals = { records: count(), trips: 0, alarms: 0 };
  for (const { imei, acknowledged } of trackers) {
    const [after, expected] = await Promise.all(users.map((user) => storedOf(user, imei)));
    assert.deepEqual(after.positions.map(({ at }) => Date.parse(at)), acknowledged.map(({ atMs }) => atMs));
    assert.deepEqual(after, expected);
    totals.trips += after.trips.length;
    totals.alarms += after.alarms.length;
  }
  return totals;
}

/** Without what differs by design: the ids of trips, and when an alarm was raised. */
async function storedOf(user, imei) {
  const trips = await user.get("triplog/list", { imei, ...RANGE });
  const alarms = await user.get("alarm/list", { imei, limit: -1 });
  return {
    positions: await user.get("realtimetracking/positions", { imei, ...RANGE }),
    trips: trips.map((trip) => ({ ...trip, id: null })),
    alarms: alarms.map((alarm) => ({ ...alarm, raised_at: null })),
  };
}
