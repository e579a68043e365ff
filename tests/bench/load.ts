// The load generator. It runs in the benchmark's process, and every server in one of its own.
import assert from "node:assert/strict";
import { encodeRecords } from "@/adapters/trackers/teltonika/encode.ts";
import { avlRecordOf } from "@/adapters/trackers/teltonika/simulator.ts";
import { fleetSample } from "../support/fleet.ts";
import { startProcess } from "../support/process.ts";
import { Client } from "../support/server.ts";

/** For each unit, frames of a drive with a record every ten seconds. */
export function framesOf({ units, framesEach, recordsInFrame, startMs }) {
  const frameOf = (unit, frame) =>
    encodeRecords(Array.from(
      { length: recordsInFrame },
      (_, record) => avlRecordOf(fleetSample(unit, startMs, (frame * recordsInFrame + record) * 10)),
    ));
  return Array.from(
    { length: units },
    (_, unit) => Array.from({ length: framesEach }, (_, frame) => frameOf(unit, frame)),
  );
}

export async function connectAll(server, imeis) {
  using links = new DisposableStack();
  const trackers = await Promise.all(imeis.map(async (imei) => links.use(await server.connect(imei))));
  const open = links.move();
  return Object.assign(trackers, { [Symbol.dispose]: () => open.dispose() });
}

/** Each tracker sends its next frame as soon as the last is acknowledged. It gives the time at which that began. */
export async function flood(trackers, frames) {
  const started = performance.now();
  await Promise.all(trackers.map(async (tracker, unit) => {
    for (const frame of frames[unit]) {
      await tracker.write(frame);
      assert.equal((await tracker.read(4))[3], frame[9]);
    }
  }));
  return started;
}

export async function startBaseline(...args) {
  const running = await startProcess(
    ["run", "-A", "tests/bench/baseline-server.ts", ...args],
    {},
    /port (\d+)/,
  );
  return Object.assign(new Client(null, Number(running.match[1])), running);
}
