import { z } from "zod";
import { findUser } from "@/domain/accounts/mod.ts";
import { believedDriveOf, type LookoutDeps } from "@/domain/alarm-rules/mod.ts";
import { type Alarm, newAlarm, raisingWrites, storedAlarm } from "@/domain/alarms/mod.ts";
import { BY_ALARM, carryOut, type CommandDeps, Queue } from "@/domain/commands/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  type Change,
  HOUR_MS,
  operation,
  pointOf,
  refuse,
  requiredText,
  succeed,
  tenureAt,
  transact,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { queueMail } from "@/domain/notifications/mod.ts";
import { foldsInCustody } from "@/domain/trips/mod.ts";
import { changeUnit, storedUnit, type Unit, unitChange } from "@/domain/units/mod.ts";
import { prepareReportEnd } from "./file.ts";
import { allLinks, linkRemoval } from "./links.ts";
import { findManaged, findStolen, knownReporting, logged, type TheftDeps, withKnownTheft } from "./store.ts";

export const REVEAL_HOURS = 72;
export const MAX_REASON_LENGTH = 300;

const THEFT_LIMIT = { kind: "reportingLimit", on: true, movingS: 5 * 60, stationaryS: 30 * 60 } as const;

/** A Scout lives on its battery, and reports seldom unless it is asked to. */
const SCOUT_LIMIT = { kind: "reportingLimit", on: true, movingS: 3600, stationaryS: 3600 } as const;

const input = z.object({ imei: imeiInput });

/** Anyone who sees a unit can report it stolen. It reveals nothing that is private. */
export const startTheftMode = operation({
  access: "user",
  input,
  run: (deps: TheftDeps & LookoutDeps, actor, { imei }) =>
    carryOut(deps, actor, { imei }, async (unit, queue) => {
      if (unit.theft?.startedBy) return succeed({});
      const { userId, name } = actor;
      const atMs = deps.clock.nowMs();
      const fix = (await believedDriveOf(deps, unit))?.fix;
      const alarm = newAlarm(deps.clock, unit, {
        type: "theft",
        atMs,
        position: fix ? pointOf(fix) : null,
        positionAtMs: fix?.atMs,
        byName: name,
      });
      return succeed({
        unit: {
          ...unit,
          theft: {
            sinceMs: atMs,
            leftZoneAtMs: unit.theft?.sinceMs,
            startedBy: { userId, name },
            alarmId: alarm.id,
            reveal: null,
          },
        },
        orders: queue.ifAble(unit, THEFT_LIMIT),
        changes: [
          { writes: raisingWrites(alarm) },
          logged(unit, { atMs, deed: "started", byName: name, note: null }),
        ],
      });
    }),
});

/** It restores the tracker's reporting, also after a Scout's zone alarm, and ends lifted privacy and the police's links. */
export const endTheftMode = operation({
  access: "user",
  input,
  async run(deps: TheftDeps, actor, { imei }) {
    const found = await findManaged(deps, actor, imei);
    if (!found.ok) return found;
    // What a private trip has started is not there for this actor, so ending it must neither work nor tell.
    const isKnown = (await withKnownTheft(deps, actor, found.value)).theft !== undefined;
    const known = await knownReporting(deps, actor, found.value);
    return await carryOut(deps, actor, found.value, async (unit, queue) => {
      if (unit.theft && !isKnown) return succeed({});
      const limit = (isKnown || known) ? queue.setting("reportingLimit").latest?.order : null;
      const orders = limit?.on ? [{ ...limit, on: false }] : [];
      if (!unit.theft) return succeed({ orders });
      const atMs = deps.clock.nowMs();
      const report = await prepareReportEnd(deps.store, unit, atMs);
      const entry = logged(unit, { atMs, deed: "ended", byName: actor.name, note: report.result });
      const links = { writes: (await allLinks(deps, unit)).flatMap(linkRemoval) };
      return succeed({
        unit: { ...unit, theft: undefined },
        orders,
        changes: [entry, links, ...report.changes],
      });
    });
  },
});

/** Asking again before it has lapsed renews it. */
export const liftPrivacy = operation({
  access: "administrator",
  input: input.extend({ reason: requiredText(MAX_REASON_LENGTH, "SpecifyTheftReason") }),
  async run(deps: TheftDeps, actor, { imei, reason }) {
    const found = await findStolen(deps, actor, imei);
    if (!found.ok) return found;
    const lifted = await changeUnit(deps.store, actor, imei, async (unit) => {
      if (!unit.theft) return refuse("invalid", "NotInTheftMode");
      const atMs = deps.clock.nowMs();
      const standing = unit.theft.reveal && atMs < unit.theft.reveal.untilMs ? unit.theft.reveal : null;
      const reveal = { fromMs: standing?.fromMs ?? atMs, untilMs: atMs + REVEAL_HOURS * HOUR_MS };
      return succeed({
        unit: { ...unit, theft: { ...unit.theft, reveal } },
        changes: [
          logged(unit, { atMs, deed: "revealed", byName: actor.name, note: reason }),
          await tellDrivers(deps, actor, unit, reason),
        ],
      });
    });
    return lifted.ok ? succeed(null) : lifted;
  },
});

/** Starts theft mode for a flagged zone, and quickens a Scout for any. Doing it twice changes nothing. */
export async function reactToZoneAlarm(deps: CommandDeps, alarm: Alarm): Promise<void> {
  const { store, clock, lines } = deps;
  await transact(store, async () => {
    const entry = await storedUnit(store, alarm);
    const unit = entry.value;
    const nothing = succeed({ result: null, changes: [] });
    if (unit?.theft && alarm.startsTheft) {
      // An owner who tripped the zone may have left theft mode on, and the next alarm must repeat too.
      const former = await storedAlarm(store, { accountId: unit.accountId, alarmId: unit.theft.alarmId });
      if (!former?.acknowledged || former.atMs >= alarm.atMs) return nothing;
      const theft = { ...unit.theft, alarmId: alarm.id };
      return succeed({ result: null, changes: [unitChange({ ...unit, theft }, entry)] });
    }
    if (!unit || unit.theft || !(alarm.startsTheft || /scout/i.test(unit.tracker.model ?? ""))) {
      return nothing;
    }
    const queue = await Queue.of(store, unit, clock.nowMs());
    if (!alarm.startsTheft && queue.setting("reportingLimit").latest?.order.on) return nothing;
    queue.add(unit, queue.ifAble(unit, alarm.startsTheft ? THEFT_LIMIT : SCOUT_LIMIT), BY_ALARM);
    const theft = { sinceMs: alarm.atMs, startedBy: null, alarmId: alarm.id, reveal: null };
    const started = [
      unitChange({ ...unit, theft }, entry),
      logged(unit, { atMs: alarm.atMs, deed: "started", byName: null, note: alarm.geofence?.name ?? null }),
    ];
    return succeed({ result: null, changes: [queue.change(), ...alarm.startsTheft ? started : []] });
  });
  lines.wake(alarm);
}

/** The holder, and whoever else the logbook says has the unit. */
async function tellDrivers(deps: TheftDeps, actor: UserActor, unit: Unit, reason: string): Promise<Change> {
  const { store, clock } = deps;
  const [fold] = await foldsInCustody(deps, [unit]);
  const custody = fold?.custody;
  const ids = new Set([
    tenureAt(unit.holders, clock.nowMs())?.userId,
    custody?.driverId,
    custody?.checkIn?.driverId,
  ]);
  const users = await Promise.all(
    [...ids].flatMap((userId) => userId ? findUser(store, { accountId: unit.accountId, userId }) : []),
  );
  return {
    writes: users.flatMap((user) =>
      user.ok
        ? queueMail(clock, {
          ...{ to: user.value.value.email, language: user.value.value.language, subsiteId: actor.subsiteId },
          template: "PrivacyLifted",
          values: { unit: unit.name, name: actor.name, hours: REVEAL_HOURS, message: reason },
        })
        : []
    ),
  };
}
