// Finds the anchors that bear on a stretch, and how much had been driven at each.
import { countWhile } from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import type { TripDeps } from "../folds.ts";
import type { AttestedTrip } from "./attested.ts";
import type { Head } from "./head.ts";
import type { ManualTrip } from "./manual.ts";
import { type Anchor, initialAnchor, type Odometer, odometerThrough } from "./odometer.ts";
import type { StandingReading } from "./readings.ts";
import { middleMs, reaching, type Span } from "./span.ts";
import { readStretch, type Stretch } from "./stretch.ts";

interface Sources {
  head: Head;
  stretch: Stretch;
  /** All the unit's that count. */
  manual: readonly ManualTrip[];
  readings: readonly StandingReading[];
}

type Known = Span & ({ reading: StandingReading } | { trip: AttestedTrip });

export async function odometerOver(deps: TripDeps, unit: Unit, sources: Sources): Promise<Odometer> {
  const { head, stretch, manual, readings } = sources;
  const known: Known[] = [
    ...readings.filter((reading) =>
      reading.atMs >= (head.carried?.untilMs ?? -Infinity) &&
      !attestedAt(stretch, reading.atMs).some((trip) => embodies(trip, reading))
    )
      .map((reading) => ({ reading, startMs: reading.atMs, stopMs: reading.atMs })),
    ...stretch.attested.map((trip) => ({ trip, startMs: trip.startMs, stopMs: trip.stopMs })),
  ].sort((a, b) => middleMs(a) - middleMs(b));
  const before = known.findLastIndex((item) => middleMs(item) < stretch.startMs);
  const after = known.findIndex((item) => middleMs(item) > stretch.stopMs);
  const bearing = known.slice(Math.max(0, before), after === -1 ? undefined : after + 1);

  const found = await Promise.all(bearing.map(async (item) => {
    const isWithin = item.startMs >= stretch.startMs && item.stopMs < stretch.stopMs;
    const period = { fromMs: item.startMs, untilMs: item.stopMs + 1 };
    const around = isWithin ? stretch : await readStretch(deps, unit, head, period);
    return anchorsOf(item, around, manual);
  }));
  const [first, ...rest] = found.flat();
  if (first && before !== -1) return odometerThrough([first, ...rest]);
  return odometerThrough([
    head.carried?.anchor ?? initialAnchor(unit.initialOdometerM, first),
    ...found.flat(),
  ]);
}

/** The unscaled sum of the trips whose middles lie before an instant within the stretch. */
export function drivenBefore(atMs: number, stretch: Stretch, manual: readonly ManualTrip[]): number {
  const last = stretch.pieces[countWhile(stretch.pieces, (piece) => middleMs(piece) < atMs) - 1];
  const { pieces: [first], carried } = stretch;
  const measuredM = last
    ? last.drivenBeforeM + last.distanceM
    : first?.drivenBeforeM ?? carried?.measuredM ?? 0;
  return manual.reduce(
    (sum, trip) => sum + (middleMs(trip) < atMs ? trip.distanceM : 0),
    measuredM + (carried?.manualM ?? 0),
  );
}

function anchorsOf(item: Known, around: Stretch, manual: readonly ManualTrip[]): Anchor[] {
  const drivenAt = (atMs: number): number => drivenBefore(atMs, around, manual);
  if ("reading" in item) {
    const { atMs, valueM, explanation } = item.reading;
    const [during] = attestedAt(around, atMs);
    const besideMs = !during ? atMs : atMs <= middleMs(during) ? during.startMs : during.stopMs + 1;
    return [{
      orderMs: atMs,
      atMs,
      valueM,
      drivenM: drivenAt(besideMs),
      source: "reading",
      explanation,
      fromZero: false,
    }];
  }
  const { startMs, stopMs, odometerStartM, odometerStopM, attested: { fromZero } } = item.trip;
  const common = { orderMs: middleMs(item), source: "attested", explanation: null, fromZero } as const;
  return [
    { ...common, atMs: startMs, valueM: odometerStartM, drivenM: drivenAt(startMs) },
    { ...common, atMs: stopMs, valueM: odometerStopM, drivenM: drivenAt(stopMs + 1) },
  ];
}

/** A reading from the stop within a merged trip is already in that trip's figures. */
function embodies(trip: AttestedTrip, { valueM }: StandingReading): boolean {
  return trip.odometerStartM < valueM && valueM < trip.odometerStopM;
}

function attestedAt({ attested }: Stretch, atMs: number): AttestedTrip[] {
  return reaching(attested, { startMs: atMs, stopMs: atMs });
}
