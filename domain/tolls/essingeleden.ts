// The inner city's ramps lie within 15 m of Essingeleden's own gantry, which no receiver can tell apart.
// So the tariff follows from where the vehicle came from and where it went.
import type { Point } from "@/domain/kernel/mod.ts";
import { type Leg, lengthOf, nearestOnCurve, pointAlong, timeOn } from "./course.ts";
import type { Hit } from "./crossings.ts";
import { metresFrom } from "./plane.ts";
import { ESSINGELEDEN } from "./swedish-stations.ts";

/** Between the two carriageways at Kristineberg. */
const GANTRY = { lat: 59.33373, lon: 18.0098 };

/** With sparse fixes the likely way can miss the gantry, and still meet a ramp. */
const MOTORWAY_WITHIN_M = 120;

/** Far enough to have left the ramps. */
const LOOK_BEYOND_M = 500;

/** Kungsholmen east of the interchanges, in metres from the gantry. The motorway leaves it to the north. */
const INNER_CITY = { east: 250, south: -800, north: 550 };

/** `hits` are those of one drive past Essingen, Fredhäll and Kristineberg, the likeliest first. */
export function settleEssingeleden(hits: readonly Hit[], legs: readonly Leg[]): Hit {
  const likeliest = hits[0] as Hit;
  const alongsM = hits.map(({ alongM }) => alongM);
  const [beforeM, afterM] = [Math.min(...alongsM) - LOOK_BEYOND_M, Math.max(...alongsM) + LOOK_BEYOND_M];
  const ramp = hits.find(({ station }) => station !== ESSINGELEDEN);
  const onMotorway = hits.find(({ station }) => station === ESSINGELEDEN) ??
    nearGantry(
      likeliest,
      legs.filter(({ startM, lengthM }) => startM < afterM && beforeM < startM + lengthM),
    );
  if (!onMotorway) {
    return { ...likeliest, doubt: likeliest.doubt ?? (isOnEssingen(likeliest) ? "ramp" : null) };
  }
  if ([beforeM, afterM].some((alongM) => isInInnerCity(pointAlong(legs, alongM)))) {
    return ramp ?? { ...onMotorway, doubt: "ramp" };
  }
  // It began or ended among the ramps, so it may have used one.
  const stoppedThere = beforeM + LOOK_BEYOND_M / 2 < 0 || afterM - LOOK_BEYOND_M / 2 > lengthOf(legs);
  const isSeen = likeliest.doubt === null && onMotorway.doubt !== "noFixes";
  return { ...onMotorway, doubt: ramp && stoppedThere ? "ramp" : isSeen ? null : onMotorway.doubt };
}

function nearGantry(hit: Hit, legs: readonly Leg[]): Hit | undefined {
  for (const leg of legs) {
    const { offM, share } = nearestOnCurve(leg, GANTRY);
    if (offM > MOTORWAY_WITHIN_M) continue;
    const atMs = timeOn(leg, share);
    return { ...hit, station: ESSINGELEDEN, stationId: ESSINGELEDEN.id, atMs, untilMs: atMs };
  }
}

function isInInnerCity(point: Point): boolean {
  const [east, north] = metresFrom(GANTRY, point);
  return east > INNER_CITY.east && INNER_CITY.south < north && north < INNER_CITY.north;
}

/** Sources differ on which tariff these ramps have, and the motorway runs beside them. */
function isOnEssingen({ station }: Hit): boolean {
  return station.name.endsWith("Essingen");
}
