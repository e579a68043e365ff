// What the demo's drivers and administrator have done with their trips. The last days are left to the visitor.
import type { Deps } from "@/adapters/server/deps.ts";
import { logOut } from "@/domain/accounts/mod.ts";
import { attestMonth, returnMonth, submitMonth } from "@/domain/attestation/mod.ts";
import { type Actor, dateAt, DAY_MS, HOUR_MS } from "@/domain/kernel/mod.ts";
import {
  addAwayPeriod,
  addReading,
  addTrip,
  checkIn,
  editTrips,
  listDrivers,
  listTrips,
  type LoggedTrip,
} from "@/domain/trips/mod.ts";
import type { TripType } from "@/domain/units/mod.ts";
import { DEPOT, emailOf, TIME_ZONE } from "./company.ts";
import { done } from "./done.ts";
import { actorOf } from "./seed-people.ts";
import type { SimulatedVehicle } from "./vehicle.ts";

const UNREVIEWED_MS = 2.5 * DAY_MS;
const PURPOSES = ["Customer visit", "Service call", "Site inspection", "Quote and measuring"];

/** A dashboard reads a little more than GPS does. */
const DASHBOARD_RATIO = 1.012;

/** Logged in, by first name. */
export type Drivers = ReadonlyMap<string, Actor>;

export async function logInDrivers(deps: Deps, vehicles: SimulatedVehicle[]): Promise<Drivers> {
  const names = vehicles.flatMap(({ facts }) => facts.driver ?? []);
  return new Map(
    await Promise.all(names.map(async (name) => [name, await actorOf(deps, emailOf(name))] as const)),
  );
}

/** Before the history. The vans' drivers checked in once, long ago, while a benefit car has its holder. */
export async function seedCheckIns(
  deps: Deps,
  drivers: Drivers,
  vehicles: SimulatedVehicle[],
): Promise<void> {
  const longAgo = { ...deps, clock: { nowMs: () => deps.clock.nowMs() - 120 * DAY_MS } };
  for (const { imei, facts } of vehicles) {
    const driver = drivers.get(facts.driver ?? "");
    if (driver && !facts.benefit) done(await checkIn(longAgo, driver, { imei }));
  }
}

export async function reviewTrips(
  deps: Deps,
  actor: Actor,
  { imei, facts }: SimulatedVehicle,
  { typeByStartMs, endMs }: { typeByStartMs: ReadonlyMap<number, TripType>; endMs: number },
): Promise<void> {
  const today = dateAt(endMs, TIME_ZONE);
  const search = { imeis: [imei], from: `${today.subtract({ months: 4 })}`, to: `${today}`, limit: -1 };
  const trips = done(await listTrips(deps, actor, search)).filter(({ startMs }) =>
    startMs < endMs - UNREVIEWED_MS
  );
  // The administrator takes the pool car, and the one who has not yet logged in drives the rest.
  const borrower = facts.home === DEPOT ? "Alva" : "Noah";
  const driverId = done(await listDrivers(deps, actor, {})).find(({ name }) => name.startsWith(borrower))?.id;

  const editOf = (trip: LoggedTrip): string => {
    const type = trip.toReview ? typeByStartMs.get(trip.startMs) ?? "business" : trip.type;
    const purpose = type === "private" || trip.purpose
      ? undefined
      : PURPOSES[Math.round(trip.distanceM / 1000) % PURPOSES.length];
    return JSON.stringify({
      ...trip.toReview && { type },
      ...trip.driverId === null && { driverId },
      ...trip.gapBefore && trip.startMs < endMs - 7 * DAY_MS && { gapNote: "Tracker unplugged for service" },
      purpose,
    });
  };
  for (const [edit, alike] of Map.groupBy(trips, editOf)) {
    done(await editTrips(deps, actor, { ids: alike.map(({ id }) => id), ...JSON.parse(edit) }));
  }
  if (facts.odometerKm > 0) await readOdometer(deps, actor, imei, trips, facts.home === DEPOT);
}

/** A reading after the last trip of each month. The pool car's last one finds more than its trips. */
async function readOdometer(
  deps: Deps,
  actor: Actor,
  imei: string,
  trips: LoggedTrip[],
  isPoolCar: boolean,
): Promise<void> {
  const firstM = trips[0]?.odometerStartM ?? 0;
  const shownAfter = ({ odometerStopM }: LoggedTrip): number =>
    Math.round((firstM + (odometerStopM - firstM) * DASHBOARD_RATIO) / 1000) * 1000;
  const read = async (trip: LoggedTrip, extraM = 0): Promise<unknown> =>
    done(
      await addReading(deps, actor, {
        imei,
        at: new Date(trip.stopMs + 60_000).toISOString(),
        valueM: shownAfter(trip) + extraM,
      }),
    );
  const months = Map.groupBy(trips, ({ startMs }) => dateAt(startMs, TIME_ZONE).month);
  const [earlier, last] = [trips.at(-8), trips.at(-1)];
  for (const ofMonth of [...months.values()].slice(0, -1)) {
    const trip = ofMonth.at(-1);
    if (trip && ofMonth.length > 10 && trip.startMs < (earlier?.startMs ?? 0)) await read(trip);
  }
  if (!isPoolCar || !earlier || !last) return;
  await read(earlier);
  await read(last, 42_000);
}

/** Older months are attested, and the last one is in a different state for each driver. */
export async function closeMonths(
  deps: Deps,
  administrator: Actor,
  drivers: Drivers,
  vehicles: SimulatedVehicle[],
): Promise<void> {
  const nowMs = deps.clock.nowMs();
  const today = dateAt(nowMs, TIME_ZONE);
  const monthBefore = (months: number): string => `${today.toPlainYearMonth().subtract({ months })}`;
  await seedRareDeeds(deps, drivers, vehicles);
  const everyone = done(await listDrivers(deps, administrator, {}));
  for (const { id: userId, name } of everyone) {
    const [firstName = ""] = name.split(" ");
    const driver = drivers.get(firstName);
    for (const months of [3, 2, 1]) {
      const month = monthBefore(months);
      if (months === 1 && (!driver || firstName === "Omar")) continue;
      // Some have no trips in a month, and are then refused.
      if (driver) await submitMonth(deps, driver, { month, confirmAll: true });
      if (months === 1 && firstName === "Erik") continue;
      if (months === 1 && firstName === "Sara") {
        done(
          await returnMonth(deps, administrator, {
            userId,
            month,
            note: "Add whom you visited in the second week",
          }),
        );
      } else {
        const note = firstName === "Noah" ? "Has not logged in yet" : null;
        await attestMonth(deps, administrator, { userId, month, note });
      }
    }
  }
  for (const driver of drivers.values()) done(await logOut(deps, driver, {}));
}

async function seedRareDeeds(deps: Deps, drivers: Drivers, vehicles: SimulatedVehicle[]): Promise<void> {
  const today = dateAt(deps.clock.nowMs(), TIME_ZONE);
  for (const { imei, facts } of vehicles) {
    const driver = drivers.get(facts.driver ?? "");
    if (!driver) continue;
    if (facts.benefit) {
      const days = { from: `${today.add({ days: 21 })}`, to: `${today.add({ days: 34 })}` };
      done(await addAwayPeriod(deps, driver, { imei, kind: "holiday", ...days }));
    } else if (facts.driver === "Omar") {
      const startMs = today.subtract({ days: 2 }).toZonedDateTime({ timeZone: TIME_ZONE, plainTime: "23:00" })
        .epochMilliseconds;
      const [startAt, stopAt] = [startMs, startMs + HOUR_MS / 2].map((atMs) => new Date(atMs).toISOString());
      const way = { startAddress: "Jakobsberg", stopAddress: "Jakobsberg", distanceM: 8400 };
      done(
        await addTrip(deps, driver, {
          imei,
          startAt,
          stopAt,
          ...way,
          type: "business",
          purpose: "Night call-out",
        }),
      );
    }
  }
}
