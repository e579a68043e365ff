// What one vehicle's passages cost together, and how that falls on business and private trips.
import { countWhile, HOUR_MS, MINUTE_MS } from "@/domain/kernel/mod.ts";
import { toCents, type TollSplit } from "@/domain/tax/mod.ts";
import type { Price } from "./prices.ts";
import type { Station } from "./station.ts";

const BACKA_WITHIN_MS = 30 * MINUTE_MS;

/** Several of the longest windows, since where one opens depends on those before it. */
const NEIGHBOURS_MS = 6 * HOUR_MS;

export interface Priced {
  station: Station;
  atMs: number;
  price: Price;
  business: boolean;
  byHand: boolean;
}

/** Without Backa's control points, and without the Backa stations that no control point made charge. */
export function withBackaRule<Passage extends Pick<Priced, "station" | "atMs" | "byHand">>(
  passages: Passage[],
): Passage[] {
  const kindOf = ({ station }: Passage): string => station.scheme === "goteborg" ? station.kind : "";
  const controls = passages.filter((passage) => kindOf(passage) === "backaControl");
  return passages.filter((passage) =>
    kindOf(passage) !== "backaControl" && (kindOf(passage) !== "backa" || passage.byHand ||
      controls.some(({ atMs }) => Math.abs(atMs - passage.atMs) <= BACKA_WITHIN_MS))
  );
}

/**
 * Each passage's part of the bill. Business passages get what they would have cost alone, and each private one
 * what it then adds to its day's charge, which is the taxable benefit of its driver. `byCount` shares a mixed day's
 * congestion tax equally among its charged passages instead. The passages must be in order.
 */
export function amountsOf(passages: readonly Priced[], split: TollSplit = "businessFirst"): number[] {
  const amounts = chargesOf(passages);
  for (const indexes of Map.groupBy(passages.keys(), (index) => poolOf(passages[index] as Priced)).values()) {
    const others = indexes.filter((index) => !passages[index]?.business);
    if (others.length === 0 || others.length === indexes.length) continue;
    let left = indexes.reduce((sum, index) => sum + (amounts[index] ?? 0), 0);
    const paying = others.filter((index) => passages[index]?.price.amount !== 0);
    if (split === "byCount" && paying.length > 0 && isCongestionTax(passages[paying[0] ?? 0])) {
      const business = indexes.filter((index) =>
        passages[index]?.business && passages[index].price.amount !== 0
      );
      if (business.length === 0) continue;
      // The private ones come first in a rounded running sum, so that their part is right to the öre.
      const upTo = (count: number): number => toCents(left * count / (paying.length + business.length));
      for (const [place, index] of [...paying, ...business].entries()) {
        amounts[index] = toCents(upTo(place + 1) - upTo(place));
      }
      continue;
    }
    const bill = left;
    const take = (index: number, wanted = 0): void => {
      const taken = Math.max(0, Math.min(wanted, left));
      amounts[index] = toCents(taken);
      left -= taken;
    };
    const business = indexes.filter((index) => passages[index]?.business);
    // With only a cap, each adds its own price until the bill is used up.
    if (indexes.every((index) => !passages[index]?.price.window)) {
      for (const index of [...business, ...paying]) take(index, passages[index]?.price.amount);
      continue;
    }
    const chargesWithout = chargesOfPool(passages, indexes);
    const alone = chargesWithout(paying);
    for (const index of business) take(index, alone[indexes.indexOf(index)]);
    for (const [place, index] of paying.entries()) {
      const later = paying.slice(place + 1);
      const cost = later.length > 0 ? chargesWithout(later).reduce((sum, charge) => sum + charge, 0) : bill;
      take(index, cost - (bill - left));
    }
  }
  return amounts;
}

/** What a day's passages would cost with some of them left out. An hour rule can reach over midnight. */
function chargesOfPool(passages: readonly Priced[], pool: number[]): (leftOut: number[]) => number[] {
  const [fromMs, toMs] = [passages[pool[0] ?? 0]?.atMs ?? 0, passages[pool.at(-1) ?? 0]?.atMs ?? 0];
  const first = countWhile(passages, ({ atMs }) => atMs < fromMs - NEIGHBOURS_MS);
  const near = passages.slice(first, countWhile(passages, ({ atMs }) => atMs <= toMs + NEIGHBOURS_MS));
  return (leftOut) => {
    const charges = chargesOf(near.map((passage, place) => leftOut.includes(first + place) ? null : passage));
    return pool.map((index) => charges[index - first] ?? 0);
  };
}

function isCongestionTax(passage?: Priced): boolean {
  return passage?.station.scheme === "stockholm" || passage?.station.scheme === "goteborg";
}

function poolOf({ station, price }: Priced): string {
  return station.scheme + price.day;
}

/** After hour rules and then daily caps. A null stands for a passage that is left out. */
function chargesOf(passages: readonly (Priced | null)[]): number[] {
  const charges = passages.map((passage) => passage?.price.amount ?? 0);
  const windows = new Map<string, { untilMinute: number; payer: number }>();
  for (const [index, passage] of passages.entries()) {
    const rule = passage?.price.window;
    if (!rule || passage.price.amount === 0) continue;
    const minute = Math.floor(passage.atMs / MINUTE_MS);
    const open = windows.get(rule.group);
    if (!open || minute >= open.untilMinute) {
      windows.set(rule.group, { untilMinute: minute + rule.minutes, payer: index });
    } else if (rule.charges === "dearest" && passage.price.amount > (charges[open.payer] ?? 0)) {
      charges[open.payer] = 0;
      open.payer = index;
    } else charges[index] = 0;
  }
  const paid = new Map<string, number>();
  for (const [index, passage] of passages.entries()) {
    if (!passage || passage.price.cap === Infinity) continue;
    const pool = poolOf(passage);
    const before = paid.get(pool) ?? 0;
    const charge = toCents(Math.max(0, Math.min(charges[index] ?? 0, passage.price.cap - before)));
    charges[index] = charge;
    paid.set(pool, before + charge);
  }
  return charges;
}
