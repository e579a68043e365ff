// What a person can take with them. Nothing is read until it is asked for, and then a month or a day at a time.
import { z } from "zod";
import { findAccount, outsiderActor } from "@/domain/accounts/mod.ts";
import { periodOfMonths } from "@/domain/attestation/mod.ts";
import { audited } from "@/domain/audit/mod.ts";
import {
  clearable,
  commitInOrder,
  dateAt,
  DAY_MS,
  idInput,
  numeric,
  operation,
  OPERATOR,
  type Outcome,
  type Period,
  refuse,
  RIGHTS,
  succeed,
  type UserActor,
  utcDayOf,
} from "@/domain/kernel/mod.ts";
import { findSubsite, type SiteDeps } from "@/domain/sites/mod.ts";
import { firstDayWithRecordsMs, nextTurn, readDays, type TrackerRecord } from "@/domain/tracking/mod.ts";
import {
  assemble,
  firstTripMs,
  foldsOf,
  type Route,
  routesOf,
  siftPositions,
  type TripDeps,
  type TripWithHistory,
  unitsDrivenBy,
  withHistories,
} from "@/domain/trips/mod.ts";
import { isLockedOut, knownUnits, type Unit } from "@/domain/units/mod.ts";

export interface ExportedUnit {
  unit: Unit;
  trips(): AsyncIterable<TripWithHistory[]>;
  routes(): AsyncIterable<Route[]>;
  /** Also between trips, which takes the right to the live map. Null without it. */
  records: (() => AsyncIterable<TrackerRecord[]>) | null;
}

export interface DataExport {
  of: "account" | "ownTrips";
  year: number | null;
  /** The months in which there can be anything, oldest first. */
  months: Temporal.PlainYearMonth[];
  units: ExportedUnit[];
  /** How many someone else has locked. */
  lockedUnits: number;
}

const input = z.object({
  year: clearable(numeric(z.int().min(2010).max(2099))).describe(
    "Only that year's history. Leave it out for all.",
  ),
});

export const exportAccount = operation({
  access: "administrator",
  input,
  run: async (deps: TripDeps, actor, { year = null }) =>
    collect(deps, actor, { of: "account", year }, await knownUnits(deps.store, actor)),
});

/**
 * What an administrator who has driven nothing would get, and that reader. Staff who log in see no trips, so it
 * is only for whoever can run `admin`, who could take a backup anyway.
 */
export const exportForOperator = operation({
  access: "operator",
  input: input.extend({ accountId: idInput }),
  async run(
    deps: TripDeps & SiteDeps,
    actor,
    { accountId, year },
  ): Promise<Outcome<{ data: DataExport; reader: UserActor }>> {
    if (actor.userId !== OPERATOR.userId) return refuse("forbidden", "NotAllowed");
    const account = await findAccount(deps.store, accountId);
    if (!account) return refuse("notFound", "AccountNotFound");
    const { brand } = await findSubsite(deps, account.subsiteId);
    const outsider = outsiderActor(account, { id: actor.userId, name: brand, unitIds: [] });
    const reader: UserActor = { ...outsider, administrator: true, rights: RIGHTS };
    await commitInOrder(deps.store, [{
      writes: [audited(deps.clock, actor, "AuditAccountExported", account.name)],
    }]);
    const data = await exportAccount(deps, reader, { year });
    return data.ok ? succeed({ data: data.value, reader }) : data;
  },
});

export const exportOwnTrips = operation({
  access: "user",
  input,
  async run(deps: TripDeps, actor, { year = null }) {
    const units = await unitsDrivenBy(deps.store, actor, await knownUnits(deps.store, actor));
    return collect(deps, actor, { of: "ownTrips", year }, units);
  },
});

async function collect(
  deps: TripDeps,
  actor: UserActor,
  { of, year }: Pick<DataExport, "of" | "year">,
  known: Unit[],
): Promise<Outcome<DataExport>> {
  const { store, clock } = deps;
  const account = await findAccount(store, actor.accountId);
  if (!account) return refuse("notFound", "AccountNotFound");
  // Records may be dated up to a day ahead.
  const monthsFrom = (fromMs: number): Temporal.PlainYearMonth[] =>
    monthsOf({ fromMs, untilMs: clock.nowMs() + DAY_MS }, actor.timeZone).filter((month) =>
      month.year === (year ?? month.year)
    );
  const units: ExportedUnit[] = [];
  let oldestMs = account.createdAtMs;
  for (const unit of known.filter((unit) => !isLockedOut(actor, unit))) {
    const firstMs = Math.min(
      await firstTripMs(store, unit),
      await firstDayWithRecordsMs(store, unit) ?? clock.nowMs(),
    );
    oldestMs = Math.min(oldestMs, firstMs);
    units.push(
      exportedUnit(
        deps,
        actor,
        unit,
        of,
        () => monthsFrom(firstMs).map((month) => periodOfMonths(`${month}`, `${month}`, actor.timeZone)),
      ),
    );
  }
  return succeed({ of, year, units, months: monthsFrom(oldestMs), lockedUnits: known.length - units.length });
}

function exportedUnit(
  deps: TripDeps,
  actor: UserActor,
  unit: Unit,
  of: DataExport["of"],
  periods: () => Period[],
): ExportedUnit {
  async function* byMonth(): AsyncGenerator<Parameters<typeof withHistories>[2]> {
    for (const period of periods()) {
      await foldsOf(deps, [unit]);
      const book = await assemble(deps, unit, period);
      const entries = book.entries.filter(({ driverId }) => of === "account" || driverId === actor.userId);
      if (entries.length > 0) yield entries.map((entry) => ({ unit, entry, book }));
      await nextTurn();
    }
  }
  async function* records(): AsyncGenerator<TrackerRecord[]> {
    for (const period of periods()) {
      for await (const ofDay of readDays(deps.store, unit, period)) {
        yield await siftPositions(deps, actor, unit, ofDay);
      }
    }
  }
  return {
    unit,
    async *trips() {
      for await (const found of byMonth()) yield await withHistories(deps, actor, found);
    },
    async *routes() {
      for await (const found of byMonth()) {
        for (const ofDay of Map.groupBy(found, ({ entry }) => utcDayOf(entry.startMs)).values()) {
          yield await routesOf(deps, actor, ofDay, Infinity);
        }
      }
    },
    records: of === "account" && actor.liveMap ? records : null,
  };
}

function monthsOf({ fromMs, untilMs }: Period, timeZone: string): Temporal.PlainYearMonth[] {
  const [first, last] = [dateAt(fromMs, timeZone), dateAt(untilMs, timeZone)];
  const length = (last.year - first.year) * 12 + last.month - first.month + 1;
  return Array.from({ length }, (_, months) => first.toPlainYearMonth().add({ months }));
}
