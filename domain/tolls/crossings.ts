// Finds where a course passes stations.
import { type Leg, lengthOf, MAX_SLACK_M, nearestOnCurve, slackAt, timeOn } from "./course.ts";
import { settleEssingeleden } from "./essingeleden.ts";
import type { Gate, Gates } from "./gates.ts";
import { nearestOn } from "./plane.ts";
import type { Crossing, Station } from "./station.ts";

/** Half-way between a station's own road and a street 60 m from it, which leaves both room for a receiver's noise. */
const ON_ROAD_M = 32;

/** A trip that begins or ends this near a station has not passed it. */
const END_MARGIN_M = 20;

/** A curve bulges from its straight line by at most this share of its length. */
const MAX_BULGE = 0.3;

/**
 * Hits within this much driving are one passage. Stockholm's and Göteborg's stations stand on a ring that is
 * crossed once, often with two roads side by side. Norway's rings can follow close upon each other.
 */
const SAME_PASSAGE_M = { ring: 700, norway: 120, essingeleden: 2000 };

export interface Hit extends Crossing {
  station: Station;
  offM: number;
  alongM: number;
}

/** In order. */
export function crossingsOn(legs: readonly Leg[], gates: Gates): Crossing[] {
  const endM = lengthOf(legs) - END_MARGIN_M;
  const hits = legs
    .flatMap((leg) =>
      gates.near(leg.from, leg.to, ON_ROAD_M + MAX_SLACK_M + (leg.unseen ? 0 : MAX_BULGE * leg.lengthM))
        .flatMap((gate) => hitOn(leg, gate) ?? [])
    )
    .filter(({ alongM }) => END_MARGIN_M < alongM && alongM < endM)
    .sort((a, b) => a.alongM - b.alongM);
  return [...Map.groupBy(hits, ({ station }) => familyOf(station))]
    .flatMap(([family, ofFamily]) =>
      clustersOf(ofFamily, family).map((cluster) =>
        family === "essingeleden" ? settleEssingeleden(cluster.sort(byCertainty), legs) : likeliest(cluster)
      )
    )
    .map(({ stationId, atMs, untilMs, headingDeg, doubt }) => ({
      stationId,
      atMs,
      untilMs,
      headingDeg,
      doubt,
    }))
    .sort((a, b) => a.atMs - b.atMs);
}

function hitOn(leg: Leg, gate: Gate): Hit | null {
  const [curved, straight] = [nearestOnCurve(leg, gate), nearestOn(leg.from, leg.to, gate)];
  const { offM, share } = curved.offM <= ON_ROAD_M || curved.offM < straight.offM ? curved : straight;
  if (offM > ON_ROAD_M + slackAt(leg, share)) return null;
  const atMs = timeOn(leg, share);
  return {
    station: gate.station,
    stationId: gate.station.id,
    offM,
    alongM: leg.startM + share * leg.lengthM,
    atMs,
    untilMs: atMs,
    headingDeg: Math.round(leg.headingDeg),
    doubt: leg.unseen ? "noFixes" : offM > ON_ROAD_M ? "offRoute" : null,
  };
}

function familyOf(station: Station): string {
  if (station.scheme === "stockholm" && station.kind !== "inner") return "essingeleden";
  return station.scheme === "goteborg" && station.kind === "backaControl" ? station.kind : station.scheme;
}

function clustersOf(hits: readonly Hit[], family: string): Hit[][] {
  const apartM = SAME_PASSAGE_M[family === "essingeleden" || family === "norway" ? family : "ring"];
  const clusters: Hit[][] = [];
  for (const [index, hit] of hits.entries()) {
    if (hit.alongM - (hits[index - 1]?.alongM ?? -Infinity) > apartM) clusters.push([]);
    clusters.at(-1)?.push(hit);
  }
  return clusters;
}

function likeliest(cluster: Hit[]): Hit {
  return cluster.sort(byCertainty)[0] as Hit;
}

function byCertainty(a: Hit, b: Hit): number {
  return Number(a.doubt !== null) - Number(b.doubt !== null) || a.offM - b.offM;
}
