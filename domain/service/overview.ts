import { z } from "zod";
import { imeiInput } from "@/domain/devices/mod.ts";
import { operation, optionalFlag, pageOf, pagingInput, succeed } from "@/domain/kernel/mod.ts";
import { metersOf, type TripDeps } from "@/domain/trips/mod.ts";
import { findUnit, type Unit, visibleUnits } from "@/domain/units/mod.ts";
import { milestoneNow } from "./book.ts";
import { byUrgency, type Due, dueOf } from "./due.ts";
import { bookOf, EMPTY_BOOK, keys, type Milestone, type ServiceBook, type ServiceEntry } from "./store.ts";

export interface UnitService {
  now: Milestone;
  due: Due[];
  history: ServiceEntry[];
}

export interface DueOnUnit extends Due {
  imei: string;
  unitName: string;
  registrationNumber: string | null;
}

export const getService = operation({
  access: "user",
  input: z.object({ imei: imeiInput }),
  async run(deps: TripDeps, actor, { imei }) {
    const unit = await findUnit(deps.store, actor, imei);
    if (!unit.ok) return unit;
    const book = await bookOf(deps.store, unit.value);
    const now = await milestoneNow(deps, actor, unit.value);
    return succeed<UnitService>({ now, due: dueOf(unit.value, book, now), history: book.history });
  },
});

/** The most urgent first. */
export const listServiceDue = operation({
  access: "user",
  input: z.object({ all: optionalFlag.describe("Also what is not due soon."), ...pagingInput }),
  async run(deps: TripDeps, actor, { all, ...paging }) {
    const entries = await Array.fromAsync(
      deps.store.list<ServiceBook>({ prefix: keys.books(actor.accountId) }),
    );
    const books = new Map(entries.map(({ key, value }) => [key.at(-1), value]));
    const due = await Promise.all((await visibleUnits(deps.store, actor)).map(async (unit) => {
      const book = books.get(unit.unitId) ?? EMPTY_BOOK;
      if (unit.archivedAtMs !== null || (book.intervals.length === 0 && !unit.nextInspection)) return [];
      const { name: unitName, registrationNumber, tracker: { imei } } = unit;
      return dueOf(unit, book, await milestoneNow(deps, actor, unit))
        .map((one): DueOnUnit => ({ ...one, imei, unitName, registrationNumber }));
    }));
    return succeed(pageOf(due.flat().filter(({ state }) => all || state !== "ok").sort(byUrgency), paging));
  },
});

/** For the server's own rounds. */
export async function dueNow(deps: TripDeps, unit: Unit, day: string): Promise<Due[]> {
  const book = await bookOf(deps.store, unit);
  // The meters are costly to read, and an inspection goes by its date alone.
  const meters = book.intervals.length > 0 ? await metersOf(deps, unit) : { odometerM: 0, operatingHours: 0 };
  return dueOf(unit, book, { day, ...meters });
}
