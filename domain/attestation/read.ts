import { z } from "zod";
import {
  clearable,
  idInput,
  numeric,
  operation,
  pageOf,
  pagingInput,
  type Period,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import {
  addUp,
  asLogged,
  entriesOf,
  isBusiness,
  type LoggedTrip,
  type Totals,
  type TripDeps,
  type UnitEntry,
  type UnitUnexplained,
} from "@/domain/trips/mod.ts";
import { isGiven, isLockedOut, TRIP_TYPES, type Unit } from "@/domain/units/mod.ts";
import {
  type Company,
  companyOf,
  type Driver,
  driverIdsOf,
  findDriver,
  tripsAmong,
  tripsOf,
  withoutOdometer,
} from "./driver.ts";
import {
  eventsOf,
  isMonthOver,
  monthAt,
  type MonthEvent,
  monthInput,
  type MonthRef,
  type MonthStatus,
  monthsUpTo,
  NO_DRIVER_ID,
  periodOfMonths,
  statusOf,
} from "./month.ts";
import { type ClosingReadings, closingReadings } from "./readings.ts";

const MONTHS_IN_LIST = 12;
export const MONTHS_IN_OVERVIEW = 4;
/** Bounds how many trips are in memory together. */
const DRIVERS_READ_AT_ONCE = 50;

export interface MonthSummary {
  month: string;
  status: MonthStatus;
  /** Until then it cannot be submitted. */
  isOver: boolean;
  totals: Totals;
  /** How many business trips that can still change lack their purpose. */
  withoutPurpose: number;
  /** Oldest first. */
  events: MonthEvent[];
}

export interface MonthInFull extends MonthSummary {
  userId: string;
  userName: string | null;
  isSoleUser: boolean;
  trips: LoggedTrip[];
  /** In the units of those trips, whoever drove it. Until it is attested, also at the first reading after it. */
  unexplained: UnitUnexplained[];
  /** Units that nobody has read since their last trip of the month, each with what it should show now. */
  unread: ClosingReadings["unread"];
  /** Units whose odometer counts from zero, since nobody has given it. */
  withoutOdometer: Unit[];
}

export interface Overview {
  months: string[];
  /** How many rows there are, on all pages. */
  total: number;
  rows: {
    userId: string;
    userName: string | null;
    months: MonthSummary[];
    /** A gap, or a reading that nobody has explained. Looked for only when one month is asked about. */
    hasUnexplained?: boolean;
  }[];
}

export const driverInput = clearable(idInput).describe(
  `It is you when left out. \`${NO_DRIVER_ID}\` is the trips with no driver.`,
);

export const untilInput = clearable(monthInput).describe("The last month. It is this month when left out.");

export const getMonth = operation({
  access: "user",
  input: z.object({ userId: driverInput, month: monthInput }),
  async run(deps: TripDeps, actor, { userId, month }) {
    const company = await companyOf(deps.store, actor);
    const driver = await findDriver(deps.store, actor, company, userId ?? actor.userId);
    if (!driver.ok) return driver;
    const period = periodOfMonths(month, month, company.timeZone);
    const found = await entriesOf(deps, driver.value.units, period);
    const trips = tripsAmong(found.trips, driver.value);
    const units = [...new Set(trips.map(({ unit }) => unit))].filter(({ unitId }) => isGiven(actor, unitId));
    const unexplained = found.unexplained.filter(({ unit }) => units.includes(unit));
    const ref = { accountId: actor.accountId, userId: driver.value.userId, month };
    const summary = await summaryOf(deps, ref, trips, company.timeZone);
    const open = trips.filter(({ unit, entry }) => !entry.attested && units.includes(unit));
    const readings = await closingReadings(deps, open, period);
    return succeed<MonthInFull>({
      ...summary,
      totals: addUp(trips.map(({ entry }) => entry), unexplained),
      userId: ref.userId,
      userName: driver.value.name,
      isSoleUser: driver.value.isSoleUser,
      trips: await asLogged(deps, actor, trips),
      unexplained: [...unexplained, ...readings.unexplained],
      unread: readings.unread.filter(({ unit }) => !isLockedOut(actor, unit)),
      withoutOdometer: await withoutOdometer(deps.store, units),
    });
  },
});

/** Twelve months, oldest first. */
export const listMonths = operation({
  access: "user",
  input: z.object({ userId: driverInput, until: untilInput }),
  async run(deps: TripDeps, actor, { userId, until }) {
    const company = await companyOf(deps.store, actor);
    const { timeZone } = company;
    const driver = await findDriver(deps.store, actor, company, userId ?? actor.userId);
    if (!driver.ok) return driver;
    const months = monthsUpTo(until ?? monthAt(deps.clock.nowMs(), timeZone), MONTHS_IN_LIST);
    const trips = await tripsOf(deps, driver.value, periodOfMonths(months[0], months.at(-1) ?? "", timeZone));
    return succeed(await summariesOf(deps, { ...actor, timeZone }, driver.value, months, trips));
  },
});

/** Users by months. Those who have left and the trips with no driver are listed when they have any. */
export const readOverview = operation({
  access: "administrator",
  input: z.object({
    until: untilInput,
    months: numeric(z.int().min(1).max(MONTHS_IN_OVERVIEW).default(MONTHS_IN_OVERVIEW)).describe("How many."),
    ...pagingInput,
  }),
  async run(deps: TripDeps, actor, { until, months: count, ...paging }) {
    const company = await companyOf(deps.store, actor);
    const months = monthsUpTo(until ?? monthAt(deps.clock.nowMs(), company.timeZone), count);
    const userIds = await driverIdsOf(deps.store, actor, company);
    const waiting = pageOf(userIds, paging);
    const rows: Overview["rows"] = [];
    while (waiting.length > 0) {
      rows.push(...await rowsOf(deps, actor, company, waiting.splice(0, DRIVERS_READ_AT_ONCE), months));
    }
    return succeed<Overview>({ months, total: userIds.length, rows });
  },
});

export function hasChangedSinceSubmitted({ status, events, totals }: MonthSummary): boolean {
  const then = events.findLast(({ action }) => action === "submitted")?.byTypeM;
  return status === "submitted" && TRIP_TYPES.some((type) => then?.[type] !== totals.byTypeM[type]);
}

async function rowsOf(
  deps: TripDeps,
  actor: UserActor,
  company: Company,
  userIds: readonly string[],
  months: [string, ...string[]],
): Promise<Overview["rows"]> {
  const { timeZone } = company;
  const found = await Promise.all(userIds.map((userId) => findDriver(deps.store, actor, company, userId)));
  const drivers = found.flatMap((driver) => driver.ok ? driver.value : []);
  const units = [...new Set(drivers.flatMap(({ units }) => units))];
  const period = periodOfMonths(months[0], months.at(-1) ?? "", timeZone);
  const { trips, unexplained } = await entriesOf(deps, units, period);
  const rows = await Promise.all(drivers.map(async (driver) => {
    const driven = tripsAmong(trips, driver);
    const own = await summariesOf(deps, { ...actor, timeZone }, driver, months, driven);
    if (driver.user === null && own.every(({ status }) => status === "empty")) return [];
    const hasUnexplained = months.length === 1
      ? await isLeftUnexplained(deps, driven, unexplained, period)
      : undefined;
    return [{ userId: driver.userId, userName: driver.name, months: own, hasUnexplained }];
  }));
  return rows.flat();
}

async function isLeftUnexplained(
  deps: TripDeps,
  trips: readonly UnitEntry[],
  inMonth: readonly UnitUnexplained[],
  month: Period,
): Promise<boolean> {
  const open = trips.filter(({ entry }) => !entry.attested);
  if (open.some(({ entry }) => entry.gapBefore)) return true;
  const { unexplained: afterMonth } = await closingReadings(deps, open, month);
  return [...inMonth, ...afterMonth].some(({ unit, explanation }) =>
    !explanation && open.some((trip) => trip.unit === unit)
  );
}

function summariesOf(
  deps: TripDeps,
  { accountId, timeZone }: { accountId: string; timeZone: string },
  { userId }: Driver,
  months: readonly string[],
  trips: readonly UnitEntry[],
): Promise<MonthSummary[]> {
  return Promise.all(months.map((month) => {
    const { fromMs, untilMs } = periodOfMonths(month, month, timeZone);
    const ofMonth = trips.filter(({ entry }) => fromMs <= entry.startMs && entry.startMs < untilMs);
    return summaryOf(deps, { accountId, userId, month }, ofMonth, timeZone);
  }));
}

async function summaryOf(
  { store, clock }: TripDeps,
  ref: MonthRef,
  trips: readonly UnitEntry[],
  timeZone: string,
): Promise<MonthSummary> {
  const events = await eventsOf(store, ref);
  const entries = trips.map(({ entry }) => entry);
  const isOver = isMonthOver(ref.month, clock.nowMs(), timeZone);
  const withoutPurpose =
    entries.filter((entry) =>
      !entry.attested && !entry.toReview && isBusiness(entry) && !entry.purpose && !entry.kind
    ).length;
  return {
    month: ref.month,
    status: statusOf(events, entries),
    isOver,
    totals: addUp(entries),
    withoutPurpose,
    events,
  };
}
