// Deletes what a closed account has left. Its users and units go last, since they tell what to look for,
// so after a crash it all simply starts again.
import { everyAccount, unlockLogin, type User, usersOf } from "@/domain/accounts/mod.ts";
import { AUDIT_LOG, type AuditEntry, blankSubjects } from "@/domain/audit/mod.ts";
import { releaseTrackersOf } from "@/domain/devices/mod.ts";
import type { ImportDeps } from "@/domain/history/mod.ts";
import { commitInOrder, refuse, remove, STAFF_ACCOUNT_ID } from "@/domain/kernel/mod.ts";
import type { PictureDeps } from "@/domain/theft/mod.ts";
import { everyUnit, type Unit } from "@/domain/units/mod.ts";
import { type Quarry, sweep } from "./sweep.ts";

const ERASURES = "erasures";

export type ErasureDeps = ImportDeps & PictureDeps;

/** What the audit log may call the account. */
export interface Erasure {
  name: string;
  identityNumber: string | null;
}

export function erasureKey(accountId: string): Deno.KvKey {
  return [ERASURES, accountId];
}

export async function finishErasures(deps: ErasureDeps, stop: AbortSignal): Promise<void> {
  for await (const { key } of deps.store.list({ prefix: [ERASURES] })) {
    await finishErasure(deps, String(key[1]), stop);
  }
}

export function finishErasure(deps: ErasureDeps, accountId: string, stop?: AbortSignal): Promise<void> {
  const { store, clock, locks } = deps;
  return locks.hold([`erasure ${accountId}`], async () => {
    const { key, value: erasure } = await store.get<Erasure>(erasureKey(accountId));
    if (!erasure) return;
    const users = await usersOf(store, accountId);
    const units = await Array.fromAsync(everyUnit(store, accountId), ({ value }) => value);
    const others = await Array.fromAsync(everyAccount(store), ({ value: { id, name } }) => ({ id, name }));

    await releaseTrackersOf(store, accountId, units.map(({ tracker }) => tracker.imei), clock.nowMs());
    for (const unit of units) deps.lines.uninstalled(unit);
    await endImports(deps, accountId);
    await commitInOrder(store, users.map((user) => ({ writes: unlockLogin(user) })));
    const isNameShared = others.some(({ name }) => name === erasure.name);
    await blankSubjects(store, mentions({ ...erasure, isNameShared }, users, units));

    const quarry: Quarry = {
      accountId,
      ids: new Set([accountId, ...users.map(({ userId }) => userId), ...units.map(({ unitId }) => unitId)]),
      emails: new Set(users.map(({ email }) => email)),
      otherAccountIds: new Set([STAFF_ACCOUNT_ID, ...others.map(({ id }) => id)]),
    };
    for (const spared of [["users", "units"], []]) {
      // Work that was under way may write behind a sweep, so it goes on until one finds nothing.
      do await forget(deps, quarry.ids); while (
        await sweep(store, quarry, [ERASURES, AUDIT_LOG, ...spared], stop) > 0
      );
      if (stop?.aborted) return;
    }
    await deps.pictures.removeAll(accountId);
    await commitInOrder(store, [{ writes: [remove(key)] }]);
  });
}

async function endImports({ imports }: ErasureDeps, accountId: string): Promise<void> {
  const own = [...imports.values()].filter(({ unit }) => unit.accountId === accountId);
  for (const { id, phase, ended } of own) {
    imports.delete(id);
    if (phase === "waiting") ended.resolve(refuse("notFound", "AccountNotFound"));
  }
  await Promise.allSettled(own.map(({ ended }) => ended.promise));
}

/** All that is kept in memory for an account or a unit is in a map of `deps`, by its id. */
function forget(deps: ErasureDeps, ids: ReadonlySet<string>): Promise<void> {
  return deps.locks.hold([...ids], () => {
    for (const kept of Object.values(deps)) {
      if (kept instanceof Map) { for (const id of ids) kept.delete(id); }
    }
    const looks = deps.looksNoted.ids;
    for (const look of looks) if (look.split(" ").some((part) => ids.has(part))) looks.delete(look);
    return Promise.resolve();
  });
}

function mentions(
  { name, identityNumber, isNameShared }: Erasure & { isNameShared: boolean },
  users: User[],
  units: Unit[],
): (entry: AuditEntry) => boolean {
  const own = new Set([identityNumber, ...users.map(({ email }) => email)]);
  const imeis = new Set(units.map(({ tracker }) => tracker.imei));
  return ({ action, subject }) => {
    if (action.startsWith("AuditStaff") || action.startsWith("AuditSubsite")) return false;
    const words = subject.toLowerCase().split(/[\s():,]+/);
    const isNamed = subject === name || subject.startsWith(`${name}: `) || subject.startsWith(`${name} (`);
    return (isNamed && !isNameShared) ||
      words.some((word) => own.has(word) || (action === "AuditUnitUnlocked" && imeis.has(word)));
  };
}
