// Every change to a month's status goes through here.
import type { User } from "@/domain/accounts/mod.ts";
import {
  commitInOrder,
  type Outcome,
  type Period,
  refuse,
  refuseField,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { type MailTemplate, queueMail } from "@/domain/notifications/mod.ts";
import {
  addUp,
  assemble,
  attestWrites,
  type Edit,
  editBooks,
  type TripDeps,
  type UnitEntry,
} from "@/domain/trips/mod.ts";
import {
  type Company,
  companyOf,
  type Driver,
  findDriver,
  tripsAmong,
  tripsOf,
  withoutOdometer,
} from "./driver.ts";
import {
  eventsOf,
  eventsWrite,
  type MonthEvent,
  monthInWords,
  type MonthStatus,
  NO_DRIVER_ID,
  periodOfMonths,
  statusOf,
} from "./month.ts";

/** A month while nobody else can change its status. */
export interface HeldMonth {
  company: Company;
  driver: Driver;
  month: string;
  period: Period;
  status: MonthStatus;
  trips: UnitEntry[];
  /** Changes its trips as they are under their units' locks. */
  changeTrips(change: (edit: Edit, trip: UnitEntry) => void): Promise<void>;
}

export interface Deed extends Pick<MonthEvent, "action"> {
  note?: string | null;
  withoutDriver?: boolean;
  mail?: { template: MailTemplate; to: (User | null)[] };
}

/** The trips change first and the month's log last, so doing it again mends what a crash cut short. */
export async function changeMonth(
  deps: TripDeps,
  actor: UserActor,
  which: { userId?: string | null; month: string; company?: Company },
  decide: (held: HeldMonth) => Outcome<Deed> | Promise<Outcome<Deed>>,
): Promise<Outcome<Pick<Deed, "action">>> {
  const { store, clock, locks } = deps;
  const company = which.company ?? await companyOf(store, actor);
  const found = await findDriver(store, actor, company, which.userId ?? actor.userId);
  if (!found.ok) return found;
  const [driver, { month }] = [found.value, which];
  const ref = { accountId: actor.accountId, userId: driver.userId, month };
  const period = periodOfMonths(month, month, company.timeZone);

  return locks.hold([Object.values(ref).join(" ")], async () => {
    const [events, trips] = await Promise.all([eventsOf(store, ref), tripsOf(deps, driver, period)]);
    const entries = trips.map(({ entry }) => entry);
    const units = [...new Set(trips.map(({ unit }) => unit))];
    const changeTrips: HeldMonth["changeTrips"] = async (change) => {
      await editBooks(deps, actor, units, async (edit) => {
        for (const unit of units) {
          const current = (await assemble(deps, unit, period)).entries.map((entry) => ({ unit, entry }));
          for (const trip of tripsAmong(current, driver)) change(edit, trip);
        }
        return succeed(null);
      });
    };
    const deed = await decide({
      company,
      driver,
      month,
      period,
      status: statusOf(events, entries),
      trips,
      changeTrips,
    });
    if (!deed.ok) return deed;

    const { action, note = null, withoutDriver = false, mail } = deed.value;
    const by = { atMs: clock.nowMs(), userId: actor.userId, userName: actor.name };
    const event: MonthEvent = { action, note, withoutDriver, ...by, byTypeM: addUp(entries).byTypeM };
    const mails = (mail?.to ?? []).flatMap((user) =>
      mail && user && user.userId !== actor.userId
        ? queueMail(clock, {
          template: mail.template,
          to: user.email,
          language: user.language,
          subsiteId: actor.subsiteId,
          values: { name: actor.name, month: monthInWords(month, user.language), message: note ?? "" },
          path: `/user/create-triplog/month?month=${month}&user=${driver.userId}`,
        })
        : []
    );
    await commitInOrder(store, [{ writes: [eventsWrite(ref, [...events, event]), ...mails] }]);
    return succeed({ action });
  });
}

export function whyNotReady(
  { clock }: TripDeps,
  { period, status, trips }: HeldMonth,
): Outcome<never> | null {
  if (period.untilMs > clock.nowMs()) return refuseField("month", "MonthNotOver");
  if (status === "attested") return refuse("invalid", "AlreadyAttested");
  if (status === "empty") return refuse("invalid", "MonthHasNoTrips");
  return trips.some(({ entry }) => entry.ongoing) ? refuse("invalid", "MonthHasOngoingTrip") : null;
}

export async function freeze(
  { store }: TripDeps,
  { driver, month, changeTrips }: HeldMonth,
  deed: Deed,
): Promise<Deed> {
  const ofUserId = driver.userId === NO_DRIVER_ID ? null : driver.userId;
  const fromZero = await withoutOdometer(store, driver.units);
  await changeTrips((edit, { unit, entry }) => {
    if (entry.attested) return;
    edit.write(unit, ...attestWrites(unit, entry, { month, ofUserId, fromZero: fromZero.includes(unit) }));
    edit.decide(unit, entry, { event: "attested" });
  });
  return deed;
}
