import assert from "node:assert/strict";
import { encodeRecords } from "@/adapters/trackers/teltonika/encode.ts";
import { avlRecordOf } from "@/adapters/trackers/teltonika/simulator.ts";
import { fleetSample } from "../support/fleet.ts";
import { percentile, serverWithFleet, whole } from "./support.ts";

const UNITS = 1000;
const DAY = "2026-03-10";
const START_MS = Date.parse(`${DAY}T06:00:00Z`);

export async function ingest(report) {
  for (const [recordsInFrame, framesEach] of [[1, 100], [20, 25]]) {
    await using fleet = await serverWithFleet(UNITS);
    const { server, owner, imeis } = fleet;
    const frames = imeis.map((_, unit) =>
      Array.from({ length: framesEach }, (_, frame) => {
        const seconds = Array.from({ length: recordsInFrame }, (_, record) =>
          (frame * recordsInFrame + record) * 10);
        return encodeRecords(seconds.map((second) =>
          avlRecordOf(fleetSample(unit, START_MS, second))
        ));
      })
    );
    using links = new DisposableStack();
    const trackers = await Promise.all(imeis.map(async (imei) => links.use(await server.connect(imei))));

    const waitsMs = [];
    const started = performance.now();
    await Promise.all(trackers.map(async (tracker, unit) => {
      for (const frame of frames[unit]) {
        const sent = performance.now();
        await tracker.write(frame);
        assert.equal((await tracker.read(4))[3], recordsInFrame);
        waitsMs.push(performance.now() - sent);
      }
    }));
    const acknowledgedS = (performance.now() - started) / 1000;
    await server.drained();
    const readableS = (performance.now() - started) / 1000;

    const user = await server.logIn(owner.email);
    const stored = await user.get("realtimetracking/positions", {
      imei: imeis.at(-1),
      from: DAY,
      to: DAY,
      limit: -1,
    });
    assert.equal(stored.length, recordsInFrame * framesEach);
    const label = `${whole(UNITS)} links, ${recordsInFrame} to a frame:`;
    report(`${label} frames acknowledged on disk`, `${whole(waitsMs.length / acknowledgedS)} a second`);
    report(`${label} wait for acknowledgement, p99`, `${whole(percentile(waitsMs, 0.99))} ms`);
    report(
      `${label} records through to trips`,
      `${whole(waitsMs.length * recordsInFrame / readableS)} a second`,
    );
  }
}
