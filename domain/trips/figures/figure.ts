// What reports add up of a trip. It holds no place and nothing that anyone has written.
import type { Book } from "../book/assemble.ts";
import { standsInFor } from "../book/attested.ts";
import { type Attested, type Entry, isBusiness } from "../book/entry.ts";
import type { Piece } from "../book/pieces.ts";
import { reaching, type Span } from "../book/span.ts";
import type { Conduct } from "../conduct.ts";

/** What many trips have in common, and so share. */
export interface Traits extends Pick<Entry, "type" | "toReview" | "confidential" | "driverId" | "ongoing"> {
  /** Decided as business, or as a kind that is taxed so. */
  businessForTax: boolean;
  projectId: string | null;
  /** Added by hand, so it has no route. */
  byHand: boolean;
  attested: Pick<Attested, "ofUserId"> | null;
}

export interface TripFigures extends Span {
  distanceM: number;
  odometerStartM: number;
  gapM: number;
  traits: Traits;
  /** Null for a trip that was added by hand. */
  conduct: Conduct | null;
}

/** Many trips in few bytes: `FIELDS` numbers for each. */
export interface PackedFigures {
  traits: Traits[];
  numbers: Int32Array;
}

const FIELDS = 10;
const [UNMEASURED, MEASURED, WATCHED] = [0, 1, 2];
const MAX_EVENTS = 0x7fff;

export function figuresOf({ entries, pieces }: Book): TripFigures[] {
  const conducts = conductsOf(pieces);
  return entries.map((entry) => {
    const { startMs, stopMs, distanceM, odometerStartM, type, toReview, confidential, driverId, ongoing } =
      entry;
    const own = reaching(pieces, entry).filter((piece) => standsInFor(entry, piece));
    return {
      ...{ startMs, stopMs, distanceM, odometerStartM, gapM: entry.gapBefore?.distanceM ?? 0 },
      traits: {
        ...{ type, toReview, confidential, driverId, ongoing },
        ...{ businessForTax: isBusiness(entry) && !toReview, projectId: entry.project?.id ?? null },
        byHand: entry.origin === "hand",
        attested: entry.attested && { ofUserId: entry.attested.ofUserId },
      },
      conduct: own.flatMap((piece) => conducts.get(piece) ?? []).reduce<Conduct | null>(joined, null),
    };
  });
}

/** Their starts must lie within 24 days after `baseMs`. */
export function packFigures(trips: readonly TripFigures[], baseMs: number): PackedFigures {
  const known = new Map<string, number>();
  const packed: PackedFigures = { traits: [], numbers: new Int32Array(trips.length * FIELDS) };
  const pair = (high = 0, low = 0): number => Math.min(high, MAX_EVENTS) << 16 | Math.min(low, MAX_EVENTS);
  for (
    const [index, { startMs, stopMs, distanceM, odometerStartM, gapM, traits, conduct }] of trips.entries()
  ) {
    const name = JSON.stringify(traits);
    if (!known.has(name)) known.set(name, packed.traits.push(traits) - 1);
    packed.numbers.set([
      ...[startMs - baseMs, Math.min(stopMs - startMs, 2 ** 31 - 1), distanceM, gapM],
      ...[Math.trunc(odometerStartM / 1000), odometerStartM % 1000],
      pair(known.get(name), !conduct ? UNMEASURED : conduct.watched ? WATCHED : MEASURED),
      ...[pair(conduct?.accelerations, conduct?.brakings), pair(conduct?.turns, conduct?.speedings)],
      conduct?.idleMs ?? -1,
    ], index * FIELDS);
  }
  return packed;
}

/** Adds those that start in the period to `trips`. A year of a fleet passes here, so it makes nothing to throw away. */
export function unpackFigures(
  { traits, numbers }: PackedFigures,
  baseMs: number,
  { fromMs, untilMs, withConduct }: { fromMs: number; untilMs: number; withConduct: boolean },
  trips: TripFigures[],
): void {
  const at = (index: number): number => numbers[index] as number;
  for (let first = 0; first < numbers.length; first += FIELDS) {
    const startMs = baseMs + at(first);
    if (startMs < fromMs || startMs >= untilMs) continue;
    const measuring = withConduct ? at(first + 6) & MAX_EVENTS : UNMEASURED;
    trips.push({
      startMs,
      stopMs: startMs + at(first + 1),
      distanceM: at(first + 2),
      odometerStartM: at(first + 4) * 1000 + at(first + 5),
      gapM: at(first + 3),
      traits: traits[at(first + 6) >> 16] as Traits,
      conduct: measuring === UNMEASURED ? null : {
        accelerations: at(first + 7) >> 16,
        brakings: at(first + 7) & MAX_EVENTS,
        turns: at(first + 8) >> 16,
        speedings: at(first + 8) & MAX_EVENTS,
        idleMs: at(first + 9) < 0 ? null : at(first + 9),
        watched: measuring === WATCHED,
      },
    });
  }
}

/** The parts of a split trip share its events by their distances, in whole numbers that add up. */
function conductsOf(pieces: readonly Piece[]): Map<Piece, Conduct> {
  const conducts = new Map<Piece, Conduct>();
  for (const parts of Map.groupBy(pieces, ({ measuredId }) => measuredId).values()) {
    const wholeM = parts.reduce((sum, { distanceM }) => sum + distanceM, 0);
    let beforeM = 0;
    for (const part of parts) {
      const [from, to] = wholeM > 0 ? [beforeM / wholeM, (beforeM += part.distanceM) / wholeM] : [0, 1];
      const share = (count: number): number => Math.round(count * to) - Math.round(count * from);
      const { conduct } = part;
      if (!conduct) continue;
      conducts.set(part, {
        ...{ accelerations: share(conduct.accelerations), brakings: share(conduct.brakings) },
        ...{ turns: share(conduct.turns), speedings: share(conduct.speedings), watched: conduct.watched },
        idleMs: conduct.idleMs === null ? null : share(conduct.idleMs),
      });
    }
  }
  return conducts;
}

function joined(a: Conduct | null, b: Conduct): Conduct {
  if (!a) return b;
  return {
    accelerations: a.accelerations + b.accelerations,
    brakings: a.brakings + b.brakings,
    turns: a.turns + b.turns,
    speedings: a.speedings + b.speedings,
    idleMs: a.idleMs === null || b.idleMs === null ? null : a.idleMs + b.idleMs,
    watched: a.watched || b.watched,
  };
}
