import type { Store, UnitRef } from "@/domain/kernel/mod.ts";
import type { Meters } from "@/domain/trips/mod.ts";

/** A day, with what the meters read on it. */
export interface Milestone extends Meters {
  day: string;
}

/** Work that recurs. It is due when the first of its intervals runs out. */
export interface ServiceInterval {
  id: string;
  name: string;
  everyM: number | null;
  everyHours: number | null;
  everyMonths: number | null;
  /** What it counts from until the history has a later entry for it. */
  start: Milestone;
}

export interface ServiceEntry extends Milestone {
  id: string;
  kind: "service" | "inspection";
  /** The interval that it starts anew, if any. */
  intervalId: string | null;
  name: string | null;
  note: string | null;
  byName: string;
}

/** A unit's intervals and history share an entry, since what is due follows from both. */
export interface ServiceBook {
  intervals: ServiceInterval[];
  /** In order of day. */
  history: ServiceEntry[];
}

export const EMPTY_BOOK: ServiceBook = { intervals: [], history: [] };

export const keys = {
  books: (accountId: string): Deno.KvKey => ["serviceBooks", accountId],
  book: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["serviceBooks", accountId, unitId],
};

export async function bookOf(store: Store, unit: UnitRef): Promise<ServiceBook> {
  return (await store.get<ServiceBook>(keys.book(unit))).value ?? EMPTY_BOOK;
}
