// The access lock keeps everyone but the locker out of a benefit or private car, administrators included.
import { z } from "zod";
import { findAccount, findUser } from "@/domain/accounts/mod.ts";
import { audited } from "@/domain/audit/mod.ts";
import { findInstallation, imeiInput } from "@/domain/devices/mod.ts";
import {
  type Change,
  listPage,
  operation,
  pagingInput,
  put,
  refuse,
  type SignedInActor,
  succeed,
  transact,
} from "@/domain/kernel/mod.ts";
import { queueMail } from "@/domain/notifications/mod.ts";
import { findUnit, storedUnit } from "./access.ts";
import type { UnitDeps } from "./add.ts";
import { changeUnit } from "./edit.ts";
import { keys, type Unit, unitChange } from "./unit.ts";

export interface LockLogEntry {
  atMs: number;
  locked: boolean;
  byName: string;
  bySupport: boolean;
}

const input = z.object({ imei: imeiInput });

export function isLockable({ benefit, privateCar }: Unit): boolean {
  return benefit !== null || privateCar;
}

export const lockUnit = operation({
  access: "user",
  input,
  run: (deps: UnitDeps, actor, { imei }) =>
    changeUnit(deps.store, actor, imei, async (before) => {
      if (before.lock) return succeed({ unit: before });
      if (!isLockable(before)) return refuse("invalid", "OnlyBenefitCarsLock");
      const unit = { ...before, lock: { userId: actor.userId, name: actor.name, atMs: deps.clock.nowMs() } };
      return succeed({ unit, changes: [await loggedAndMailed(deps, actor, unit, actor.userId)] });
    }),
});

/** Nobody but the locker finds a locked unit, and the others are told who that is. */
export const unlockUnit = operation({
  access: "user",
  input,
  run: (deps: UnitDeps, actor, { imei }) =>
    changeUnit(deps.store, actor, imei, async (before) => {
      const unit = { ...before, lock: null };
      return succeed({
        unit,
        changes: before.lock ? [await loggedAndMailed(deps, actor, unit, actor.userId)] : [],
      });
    }),
});

export const unlockUnitAsSupport = operation({
  access: "support",
  input,
  run: (deps: UnitDeps, actor, { imei }) =>
    transact(deps.store, async () => {
      const installation = await findInstallation(deps.store, imei);
      const entry = installation && await storedUnit(deps.store, installation);
      if (!entry?.value) return refuse("notFound", "UnitNotFound");
      const { lock, name } = entry.value;
      if (!lock) return succeed({ result: null, changes: [] });
      const unit = { ...entry.value, lock: null };
      const changes = [
        unitChange(unit, entry),
        await loggedAndMailed(deps, actor, unit, lock.userId),
        { writes: [audited(deps.clock, actor, "AuditUnitUnlocked", `${name} (${imei})`)] },
      ];
      return succeed({ result: null, changes });
    }),
});

/** Those who are locked out may read it too. */
export const listLockLog = operation({
  access: "user",
  input: input.extend(pagingInput),
  async run({ store }: UnitDeps, actor, { imei, ...paging }) {
    const unit = await findUnit(store, actor, imei, { evenIfLocked: true });
    if (!unit.ok) return unit;
    return succeed(await listPage<LockLogEntry>(store, { prefix: keys.lockLog(unit.value) }, paging));
  },
});

async function loggedAndMailed(
  { store, clock }: UnitDeps,
  actor: SignedInActor,
  unit: Unit,
  lockerId: string,
): Promise<Change> {
  const locked = unit.lock !== null;
  const entry: LockLogEntry = {
    atMs: clock.nowMs(),
    locked,
    byName: actor.name,
    bySupport: actor.kind === "staff",
  };
  // The process's timer keeps entries of the same millisecond in order.
  const writes = [put([...keys.lockLog(unit), entry.atMs, performance.now()], entry)];
  const locker = await findUser(store, { accountId: unit.accountId, userId: lockerId });
  const account = await findAccount(store, unit.accountId);
  if (locker.ok && account) {
    writes.push(queueMail(clock, {
      to: locker.value.value.email,
      language: locker.value.value.language,
      subsiteId: account.subsiteId,
      template: locked ? "UnitLocked" : entry.bySupport ? "UnitUnlockedBySupport" : "UnitUnlocked",
      values: { unit: unit.name, name: actor.name },
    }));
  }
  return { writes };
}
