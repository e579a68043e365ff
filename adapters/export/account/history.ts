// The files that grow with time. They are the same in every language.
import { HISTORY, type Presenting, presentScoredTrip, presentTrip } from "@/adapters/api/mod.ts";
import type { ExportedUnit } from "@/domain/exports/mod.ts";
import type { UserActor } from "@/domain/kernel/mod.ts";
import { withEcoScores } from "@/domain/reports/mod.ts";
import type { TrackerRecord } from "@/domain/tracking/mod.ts";
import { quoted } from "../csv.ts";

const TRIP_COLUMNS = [
  ...["id", "imei", "start_at", "stop_at", "distance_m", "odometer_start_m", "odometer_stop_m"],
  ...["start_address", "stop_address", "start_lat", "start_lon", "stop_lat", "stop_lon"],
  ...["type", "to_review", "purpose", "visited", "note", "driver_name", "attested", "route_deleted"],
] as const satisfies (keyof ReturnType<typeof presentTrip>)[];

const encoder = new TextEncoder();

export async function* tripsWithChanges(
  units: ExportedUnit[],
  context: Presenting & { actor: UserActor },
): AsyncGenerator<object> {
  for (const { trips } of units) {
    for await (const ofMonth of trips()) {
      const scored = await withEcoScores(
        context.services.deps,
        context.actor,
        ofMonth.map(({ trip }) => trip),
      );
      yield* scored.map((trip, index) => ({
        ...presentScoredTrip(trip, context),
        history: HISTORY.present(ofMonth[index]?.history ?? [], context),
      }));
    }
  }
}

export async function* tripsCsv(units: ExportedUnit[], context: Presenting): AsyncGenerator<Uint8Array> {
  yield csvLines([["unit", ...TRIP_COLUMNS]]);
  for (const { unit, trips } of units) {
    for await (const ofMonth of trips()) {
      const shown = ofMonth.map(({ trip }) => presentTrip(trip, context));
      yield csvLines(shown.map((trip) => [unit.name, ...TRIP_COLUMNS.map((column) => trip[column])]));
    }
  }
}

/** In a layout that the history import reads. */
export async function* positionsCsv(days: AsyncIterable<TrackerRecord[]>): AsyncGenerator<Uint8Array> {
  yield csvLines([[
    "time",
    "lat",
    "lon",
    "speed_kmh",
    "heading",
    "altitude_m",
    "ignition",
    "odometer_m",
    "signals",
  ]]);
  for await (const records of days) {
    yield csvLines(records.map(({ atMs, fix, ignition, odometerM, signals }) => [
      ...[new Date(atMs).toISOString(), fix?.lat, fix?.lon, fix?.speedKmh, fix?.headingDeg, fix?.altitudeM],
      ...[ignition === null ? null : Number(ignition), odometerM, JSON.stringify(signals)],
    ]));
  }
}

/** One item on each line. */
export async function* jsonList(items: AsyncIterable<object>): AsyncGenerator<Uint8Array> {
  let before = "[";
  for await (const item of items) {
    yield encoder.encode(`${before}\n${JSON.stringify(item)}`);
    before = ",";
  }
  yield encoder.encode(before === "[" ? "[]\n" : "\n]\n");
}

function csvLines(rows: (string | number | boolean | null | undefined)[][]): Uint8Array {
  const lines = rows.map((row) =>
    `${row.map((cell) => typeof cell === "string" ? quoted(cell) : cell ?? "").join()}\r\n`
  );
  return encoder.encode(lines.join(""));
}
