// Random drives, and random things that people do to their logbook.
import * as fc from "fast-check";
import { attestMonth, unlockMonth } from "@/domain/attestation/mod.ts";
import * as trips from "@/domain/trips/mod.ts";
import { START_MS } from "./track.ts";

export const FIRST_M = 1_000_000;

const lasting = (name, min, max) => fc.tuple(fc.constant(name), fc.integer({ min, max }));
const leg = fc.tuple(
  lasting("drive", 30, 400),
  fc.oneof(lasting("halt", 10, 200), lasting("driveInSilence", 10, 1200), lasting("driveBack", 10, 200)),
  lasting("drive", 30, 400),
  lasting("park", 10, 100),
  fc.oneof(
    { weight: 4, arbitrary: lasting("standInSilence", 1, 2000) },
    lasting("standInSilence", 1, 150_000),
  ),
);
export const DEEDS = [
  "late",
  "late",
  "type",
  "driver",
  "merge",
  "merge",
  "unmerge",
  "split",
  "split",
  "manual",
  "reading",
  "undo",
  "attest",
  "unlock",
];
export const histories = fc.record({
  steps: fc.array(leg, { minLength: 4, maxLength: 8 }).map((legs) => legs.flat()),
  ignition: fc.boolean(),
  deeds: fc.array(fc.tuple(fc.constantFrom(...DEEDS), fc.noBias(fc.nat(9999))), {
    minLength: 25,
    maxLength: 30,
  }),
});

const iso = (atMs) => new Date(atMs).toISOString();

/** `before` is the unit's trips, of which the dice chooses one. */
export function doDeed({ deps, actor, imei, before, whose, lastEditId, driverIds, late }, deed, dice) {
  const index = dice % Math.max(1, before.length);
  const [trip = { id: "none", stopMs: START_MS, odometerStopM: FIRST_M }, next = trip] = before.slice(
    index,
  );
  const { id } = trip;
  return {
    late,
    type: () => trips.editTrips(deps, actor, { ids: [id], type: ["business", "private", "other"][dice % 3] }),
    driver: () => trips.assignDriver(deps, actor, { id, driverId: driverIds[dice % 2] }),
    merge: () => trips.mergeTrips(deps, actor, { ids: [id, next.id] }),
    unmerge: () =>
      trips.unmergeTrips(deps, actor, { ids: [before.find(({ shape }) => shape === "merged")?.id] }),
    async split() {
      const [stop] = (await trips.listStops(deps, actor, { id })).value ?? [];
      return await trips.splitTrip(deps, actor, { id, at: iso(stop?.atMs ?? START_MS) });
    },
    manual: () =>
      trips.addTrip(deps, actor, {
        ...{
          imei,
          startAt: iso(trip.stopMs + 1000),
          stopAt: iso(trip.stopMs + 90_000),
          distanceM: 1 + dice % 3000,
        },
        ...{ startAddress: "A", stopAddress: "B", type: "business" },
      }),
    reading: () =>
      trips.addReading(deps, actor, {
        imei,
        at: iso(trip.stopMs + (dice % 5 - 2) * 100_000),
        valueM: trip.odometerStopM + (dice % 2 ? dice : dice % 200 - 100),
      }),
    undo: () => trips.undoEdit(deps, actor, { editId: lastEditId }),
    attest: () => attestMonth(deps, actor, whose),
    unlock: () => unlockMonth(deps, actor, whose),
  }[deed]();
}
