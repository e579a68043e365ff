// How a trip was driven, as far as its records tell.
import { DAY_MS, distanceM, MINUTE_MS, type Point } from "@/domain/kernel/mod.ts";
import type { TrackerRecord } from "@/domain/tracking/mod.ts";
import { DRIFT_RADIUS_M } from "./rules.ts";

/** A red light or a queue is over sooner than this. */
export const IDLING_AFTER_MS = 3 * MINUTE_MS;

/** A tracker that has reported a harsh event this lately is taken to be watching for them still. */
export const WATCHING_FOR_MS = 30 * DAY_MS;

/** A receiver at rest reports up to this. */
const STANDING_KMH = 3;

export interface Conduct {
  accelerations: number;
  brakings: number;
  turns: number;
  /** Times over the tracker's speed limit. */
  speedings: number;
  /** Standing with the ignition on. Null without an ignition signal or a speed. */
  idleMs: number | null;
  /** The tracker had lately shown that it reports harsh events. */
  watched: boolean;
}

/** Part of a run, and so of the checkpoints. */
export interface ConductSoFar extends Omit<Conduct, "speedings" | "watched"> {
  /** A tracker reports both the start and the end of speeding, and does not say which. */
  speedingEdges: number;
  standing: (Point & { fromMs: number; untilMs: number }) | null;
}

export const NO_CONDUCT: ConductSoFar = {
  accelerations: 0,
  brakings: 0,
  turns: 0,
  speedingEdges: 0,
  idleMs: null,
  standing: null,
};

/** By Teltonika's numbers. */
const HARSH_KINDS = [undefined, "accelerations", "brakings", "turns"] as const;

/** Later records can repeat the last event's values, so only the record that it set off counts. */
export function harshKindOf({ trigger, signals }: TrackerRecord): typeof HARSH_KINDS[number] {
  return trigger?.startsWith("harshDriving") ? HARSH_KINDS[Number(signals.harshDrivingKind)] : undefined;
}

/** Gives `before` itself for an ordinary record of a moving unit. */
export function withConductOf(
  before: ConductSoFar,
  record: TrackerRecord,
  hasIgnition: boolean,
): ConductSoFar {
  const kind = harshKindOf(record);
  let conduct = hasIgnition ? withStanding(before, record) : before;
  if (kind) conduct = { ...conduct, [kind]: conduct[kind] + 1 };
  return record.trigger === "overspeedKmh"
    ? { ...conduct, speedingEdges: conduct.speedingEdges + 1 }
    : conduct;
}

export function conductOf(soFar: ConductSoFar, watched: boolean): Conduct {
  const { accelerations, brakings, turns, speedingEdges, idleMs } = soFar;
  return {
    accelerations,
    brakings,
    turns,
    speedings: Math.ceil(speedingEdges / 2),
    idleMs: idleMs === null ? null : idleMs + idledMs(soFar),
    watched,
  };
}

function withStanding(conduct: ConductSoFar, { atMs, fix, ignition }: TrackerRecord): ConductSoFar {
  const { standing, idleMs } = conduct;
  if (!fix || fix.speedKmh === null) return conduct;
  const stands = fix.speedKmh <= STANDING_KMH;
  if (!stands && !standing && idleMs !== null) return conduct;
  // Sparse fixes can catch a unit at two different red lights.
  const goesOn = stands && standing !== null && distanceM(standing, fix) < DRIFT_RADIUS_M;
  const stood = goesOn ? { ...conduct, standing: { ...standing, untilMs: atMs } } : conduct;
  if (goesOn && ignition !== false) return stood;
  return {
    ...stood,
    idleMs: (idleMs ?? 0) + idledMs(stood),
    standing: stands && ignition !== false
      ? { lat: fix.lat, lon: fix.lon, fromMs: atMs, untilMs: atMs }
      : null,
  };
}

function idledMs({ standing }: ConductSoFar): number {
  const stoodMs = standing ? standing.untilMs - standing.fromMs : 0;
  return stoodMs >= IDLING_AFTER_MS ? stoodMs : 0;
}
