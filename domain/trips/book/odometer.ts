// The odometer is known at anchors: typed readings, and both ends of each attested trip. Between two of
// them the trips are scaled to fit, unless they are too far off. Then the difference is unexplained.
import { countWhile } from "@/domain/kernel/mod.ts";

/** Of the real distance. Tyres and GPS differ by less, so more means a missed trip or a wrong reading. */
export const MAX_SCALING = 0.05;

export interface Anchor {
  /** Where it stands among the middles of the trips. */
  orderMs: number;
  atMs: number;
  valueM: number;
  /** The sum of all the unit's trips before it, unscaled. */
  drivenM: number;
  source: "reading" | "attested" | "initial";
  explanation: string | null;
  /** Its value is only a sum of trips, since nobody had given the odometer. */
  fromZero: boolean;
}

/** Negative when the trips are longer than the odometer allows. */
export interface Unexplained extends Pick<Anchor, "atMs" | "source" | "explanation"> {
  /** Null when it reaches back to the unit's first odometer. */
  sinceMs: number | null;
  distanceM: number;
}

export interface Odometer {
  /** The value after `drivenM` of trips, for a trip whose middle is at `orderMs`. */
  valueAt(orderMs: number, drivenM: number): number;
  unexplained: Unexplained[];
  anchors: readonly Anchor[];
}

/** `anchors` are in order, and begin either before all that is asked about or with `initialAnchor`. */
export function odometerThrough(anchors: readonly [Anchor, ...Anchor[]]): Odometer {
  return {
    anchors,
    valueAt(orderMs, drivenM) {
      const index = Math.max(0, countWhile(anchors, (anchor) => anchor.orderMs <= orderMs) - 1);
      const [from = anchors[0], to] = [anchors[index], anchors[index + 1]];
      if (to && from.fromZero && changesBase(from, to)) return to.valueM - (to.drivenM - drivenM);
      const scale = to && fits(from, to) ? (to.valueM - from.valueM) / (to.drivenM - from.drivenM || 1) : 1;
      return from.valueM + Math.round((drivenM - from.drivenM) * scale);
    },
    unexplained: anchors.flatMap((to, index) => {
      const from = anchors[index - 1];
      // Whatever is measured within an attested trip is its deviation, and moves no sum.
      const isWithinTrip = to.source === "attested" && from?.source === "attested" &&
        from.orderMs === to.orderMs;
      if (!from || isWithinTrip || fits(from, to) || changesBase(from, to)) return [];
      const { atMs, source, explanation } = to;
      const sinceMs = from.source === "initial" ? null : from.atMs;
      return { atMs, source, explanation, sinceMs, distanceM: differenceM(from, to) };
    }),
  };
}

/** A unit whose odometer nobody gave, or that had not moved, counts backwards from its first reading. */
export function initialAnchor(initialOdometerM: number, first: Anchor | undefined): Anchor {
  const countsBack = first && (initialOdometerM === 0 || first.drivenM === 0);
  const valueM = countsBack ? Math.max(0, first.valueM - first.drivenM) : initialOdometerM;
  const fromZero = Boolean(countsBack && first.fromZero);
  return { orderMs: -Infinity, atMs: 0, valueM, drivenM: 0, source: "initial", explanation: null, fromZero };
}

/** The step between figures that count from zero and the real odometer is no distance. */
function changesBase(from: Anchor, to: Anchor): boolean {
  return from.fromZero ? !to.fromZero && differenceM(from, to) > 0 : to.fromZero;
}

function differenceM(from: Anchor, to: Anchor): number {
  return (to.valueM - from.valueM) - (to.drivenM - from.drivenM);
}

/** The extra metre lets what was scaled once, and then rounded, fit again between attested trips. */
function fits(from: Anchor, to: Anchor): boolean {
  const offM = Math.abs(differenceM(from, to));
  return offM === 0 || (to.drivenM > from.drivenM && offM <= (to.valueM - from.valueM) * MAX_SCALING + 1);
}
