import { z } from "zod";
import { imeiInput } from "@/domain/devices/mod.ts";
import { GEOFENCE_RADIUS_M } from "@/domain/geofences/mod.ts";
import {
  clearable,
  dateAt,
  dayInput,
  isTimeZone,
  latInput,
  lonInput,
  numeric,
  operation,
  optionalText,
  type Outcome,
  pageOf,
  pagingInput,
  put,
  refuse,
  refuseField,
  says,
  succeed,
  transact,
  type UserActor,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { searchAddresses } from "@/domain/places/mod.ts";
import type { TripDeps } from "@/domain/trips/mod.ts";
import { findUnit, type Unit, visibleUnits } from "@/domain/units/mod.ts";
import { nextCheck, type SafeHome, safeHomeKey } from "./check.ts";
import { MAX_WEEKS, nextCheckMs, weeksInput } from "./schedule.ts";

export const MAX_HOME_ADDRESS_LENGTH = 50;

const UNSET: SafeHome = { on: false, home: null, schedule: null, version: 0 };
const SWITCHED_OFF = refuse("forbidden", "SafeHomeSwitchedOff");

export interface ListedSafeHome extends SafeHome {
  unit: Unit;
  nextCheckAtMs: number | null;
}

export const listSafeHomes = operation({
  access: "administrator",
  input: z.object(pagingInput),
  async run({ store, clock }: TripDeps, actor, paging) {
    if (!actor.switches.safeReturnHome) return SWITCHED_OFF;
    const units = (await visibleUnits(store, actor)).filter(({ archivedAtMs }) => archivedAtMs === null);
    return succeed(
      await Promise.all(
        pageOf(units, paging).map(async (unit): Promise<ListedSafeHome> => {
          const safeHome = (await store.get<SafeHome>(safeHomeKey(unit))).value ?? UNSET;
          const { on, schedule } = safeHome;
          return {
            ...safeHome,
            unit,
            nextCheckAtMs: on && schedule ? nextCheckMs(schedule, clock.nowMs()) : null,
          };
        }),
      ),
    );
  },
});

export const switchSafeHome = operation({
  access: "administrator",
  input: z.object({ imei: imeiInput, status: yesOrNo(z.boolean()) }),
  run: (deps: TripDeps, actor, { imei, status: on }) =>
    changeSafeHome(
      deps,
      actor,
      imei,
      ({ home, schedule }) =>
        on && !(home && schedule) ? refuse("invalid", "SafeHomeEnableMsg") : succeed({ on }),
    ),
});

/** A position counts as a found address. Without one, the address is looked up. */
export const setHome = operation({
  access: "administrator",
  input: z.object({
    imei: imeiInput,
    radiusM: numeric(
      z.int().min(GEOFENCE_RADIUS_M.min, says("RadiusLessThan300")).max(
        GEOFENCE_RADIUS_M.max,
        says("RadiusTooLarge"),
      )
        .default(GEOFENCE_RADIUS_M.min),
    ),
    lat: clearable(latInput),
    lon: clearable(lonInput),
    address: optionalText(MAX_HOME_ADDRESS_LENGTH),
  }),
  async run(deps: TripDeps, actor, { imei, radiusM, lat, lon, address }) {
    const pinned = typeof lat === "number" && typeof lon === "number" ? { lat, lon } : null;
    const found = pinned || !address ? null : await searchAddresses(deps, actor, { q: address });
    const centre = pinned ?? (found?.ok ? found.value[0] : undefined);
    return await changeSafeHome(deps, actor, imei, () => {
      if (!centre) return refuseField("address", "SafeReturnHomeAddrEmpty");
      const named = address ?? deps.gazetteer.describe(centre).text.slice(0, MAX_HOME_ADDRESS_LENGTH);
      return succeed({ home: { lat: centre.lat, lon: centre.lon, radiusM, address: named } });
    });
  },
});

export const scheduleSafeHome = operation({
  access: "administrator",
  input: z.object({
    imei: imeiInput,
    schedule: weeksInput.describe("For each week, a list of `day` and `time`."),
    frequency: numeric(z.int().min(1).max(MAX_WEEKS).optional()).optional()
      .describe("After how many weeks it repeats. Weeks that are left out have no checks."),
    startDate: clearable(dayInput).describe("Today, when left out."),
    timeZone: optionalText(50),
  }),
  run: (
    deps: TripDeps,
    actor,
    { imei, schedule, frequency = schedule.length, startDate, timeZone = actor.timeZone },
  ) =>
    changeSafeHome(deps, actor, imei, () => {
      if (!isTimeZone(timeZone)) return refuseField("timeZone", "InvalidTimeZone", { name: timeZone });
      const weeks = Array.from({ length: frequency }, (_, week) => schedule[week] ?? []);
      if (weeks.flat().length === 0) return refuseField("schedule", "SelectCheckDay");
      return succeed({
        schedule: { weeks, timeZone, startDate: startDate ?? `${dateAt(deps.clock.nowMs(), timeZone)}` },
      });
    }),
});

async function changeSafeHome(
  { store, clock }: TripDeps,
  actor: UserActor,
  imei: string,
  edit: (before: SafeHome) => Outcome<Partial<SafeHome>>,
): Promise<Outcome<null>> {
  if (!actor.switches.safeReturnHome) return SWITCHED_OFF;
  const unit = await findUnit(store, actor, imei);
  if (!unit.ok) return unit;
  return await transact(store, async () => {
    const entry = await store.get<SafeHome>(safeHomeKey(unit.value));
    const before = entry.value ?? UNSET;
    const edited = edit(before);
    if (!edited.ok) return edited;
    const after = { ...before, ...edited.value, version: before.version + 1 };
    const writes = [put(entry.key, after), ...nextCheck(unit.value, after, clock.nowMs())];
    return succeed({ result: null, changes: [{ checks: [entry], writes }] });
  });
}
