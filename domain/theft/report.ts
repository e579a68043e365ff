import { z } from "zod";
import { findAccount } from "@/domain/accounts/mod.ts";
import { believedDriveOf, believedUntilMs, type LookoutDeps } from "@/domain/alarm-rules/mod.ts";
import { knownById } from "@/domain/alarms/mod.ts";
import { abilitiesOf, imeiInput } from "@/domain/devices/mod.ts";
import { DAY_MS, listValues, operation, succeed, type UserActor } from "@/domain/kernel/mod.ts";
import { readRecords } from "@/domain/tracking/mod.ts";
import { believableFixes, MAX_DAYS_ON_MAP, type RoutePoint } from "@/domain/trips/mod.ts";
import { findUnit, type Unit } from "@/domain/units/mod.ts";
import { fileOf, forNewTheft, type TheftFile } from "./file.ts";
import { liveLinks, type PoliceLink } from "./links.ts";
import {
  keys,
  knownReporting,
  mayKnowOf,
  mayManage,
  type Reporting,
  type TheftDeps,
  type TheftLogEntry,
  withKnownTheft,
} from "./store.ts";

const MAX_POINTS_IN_TRAIL = 1000;
const MAX_LOG_ENTRIES = 50;

export interface TheftReport extends TheftFile {
  /** Its `theft` is there only if the actor may know of it. */
  unit: Unit;
  /** Stands for the owner until the report names one. */
  account: { name: string; phone: string | null };
  position: (RoutePoint & { address: string }) | null;
  /** It has a position, which the actor may not know. */
  isHidden: boolean;
}

export interface TheftState {
  mayManage: boolean;
  /** The theft alarm, while nobody has acknowledged it. */
  openAlarmId: string | null;
  canQuicken: boolean;
  reporting: Reporting | null;
  links: PoliceLink[];
  /** Newest first. */
  log: TheftLogEntry[];
}

type ReportDeps = TheftDeps & LookoutDeps;

const input = z.object({ imei: imeiInput });

export const getTheftReport = operation({
  access: "user",
  input,
  async run(deps: ReportDeps, actor, { imei }) {
    const found = await findUnit(deps.store, actor, imei);
    if (!found.ok) return found;
    const unit = await withKnownTheft(deps, actor, found.value);
    const file = await fileOf(deps.store, unit);
    const fix = (await believedDriveOf(deps, unit))?.fix;
    const [known] = fix && actor.liveMap ? await deps.siftPositions(actor, found.value, [fix]) : [];
    const account = await findAccount(deps.store, actor.accountId);
    return succeed<TheftReport>({
      ...unit.theft ? forNewTheft(file) : file,
      unit,
      account: { name: actor.accountName, phone: account?.companyPhone ?? account?.phone ?? null },
      isHidden: Boolean(fix) && !known,
      position: known
        ? {
          lat: known.lat,
          lon: known.lon,
          atMs: known.atMs,
          speedKmh: known.speedKmh,
          address: deps.gazetteer.describe(known).text,
        }
        : null,
    });
  },
});

export const getTheftState = operation({
  access: "user",
  input,
  async run(deps: TheftDeps, actor, { imei }) {
    const { store, clock } = deps;
    const found = await findUnit(store, actor, imei);
    if (!found.ok) return found;
    const unit = found.value;
    const { theft } = await withKnownTheft(deps, actor, unit);
    const [alarm] = theft ? await knownById(deps, actor, [theft.alarmId]) : [];
    const log = await listValues<TheftLogEntry>(store, { prefix: keys.log(unit) }, {
      reverse: true,
      limit: MAX_LOG_ENTRIES,
    });
    const isKnown = await Promise.all(
      log.map(({ byName, atMs }) => byName !== null || mayKnowOf(deps, actor, unit, atMs)),
    );
    return succeed<TheftState>({
      mayManage: mayManage(actor, unit, clock),
      openAlarmId: alarm && !alarm.acknowledged ? alarm.id : null,
      canQuicken: abilitiesOf(unit.tracker).parameters,
      reporting: await knownReporting(deps, actor, unit),
      links: theft ? await liveLinks(deps, unit) : [],
      log: log.filter((_, index) => isKnown[index]),
    });
  },
});

/** Every position since the theft, whatever the ignition says. It is empty when theft mode is off. */
export const getTheftTrail = operation({
  access: "liveMap",
  input,
  async run(deps: ReportDeps, actor, { imei }) {
    const unit = await findUnit(deps.store, actor, imei);
    return unit.ok ? succeed(await trailOf(deps, actor, unit.value)) : unit;
  },
});

async function trailOf(deps: ReportDeps, actor: UserActor, unit: Unit): Promise<RoutePoint[]> {
  const { theft } = await withKnownTheft(deps, actor, unit);
  if (!theft) return [];
  const nowMs = deps.clock.nowMs();
  const stolenAtMs = forNewTheft(await fileOf(deps.store, unit)).theft.stolenAtMs ?? Infinity;
  const startedAtMs = theft.leftZoneAtMs ?? theft.sinceMs;
  // A report that was filled in long before is about another theft.
  const sinceMs = startedAtMs - stolenAtMs < MAX_DAYS_ON_MAP * DAY_MS
    ? Math.min(startedAtMs, stolenAtMs)
    : startedAtMs;
  const period = {
    fromMs: Math.max(sinceMs, nowMs - MAX_DAYS_ON_MAP * DAY_MS),
    untilMs: Math.min(nowMs + DAY_MS, believedUntilMs(deps, unit)),
  };
  const points = await deps.siftPositions(
    actor,
    unit,
    believableFixes(await readRecords(deps.store, unit, period)),
  );
  const stride = Math.ceil(points.length / MAX_POINTS_IN_TRAIL);
  return points.filter((_, index) => index % stride === 0 || index === points.length - 1);
}
