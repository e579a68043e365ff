import { z } from "zod";
import {
  type Actor,
  type Change,
  type Clock,
  commitInOrder,
  DAY_MS,
  newId,
  operation,
  remove,
  type Store,
  succeed,
  VISITOR,
} from "@/domain/kernel/mod.ts";
import { type Account, keys, type Session, type User, type UserRef } from "./store.ts";

const SESSION_MS = 7 * DAY_MS;
const REMEMBERED_SESSION_MS = 90 * DAY_MS;

interface SessionDeps {
  store: Store;
  clock: Clock;
}

export function newSession({ accountId, userId }: UserRef, remembered: boolean, nowMs: number): Session {
  const expiresAtMs = nowMs + (remembered ? REMEMBERED_SESSION_MS : SESSION_MS);
  return { accountId, userId, sessionId: newId(), remembered, createdAtMs: nowMs, expiresAtMs };
}

/** Read afresh for every request, so that an ended session or changed access counts at once. */
export async function actorOfSession(
  { store, clock }: SessionDeps,
  ref: UserRef & { sessionId: string },
): Promise<Actor> {
  const [{ value: session }, { value: user }, { value: account }] = await store.getMany<
    [Session, User, Account]
  >([
    keys.session(ref),
    keys.user(ref),
    keys.account(ref.accountId),
  ]);
  if (!session || !user || !account || session.expiresAtMs <= clock.nowMs()) return VISITOR;
  return {
    kind: "user",
    accountId: account.id,
    userId: user.userId,
    sessionId: session.sessionId,
    name: `${user.firstName} ${user.lastName}`,
    accountName: account.name,
    administrator: user.administrator,
    unitIds: user.unitIds,
    timeZone: account.timeZone,
    distanceUnit: account.distanceUnit,
  };
}

export const logOut = operation({
  access: "user",
  input: z.object({}),
  async run({ store }: SessionDeps, actor) {
    await commitInOrder(store, [{ writes: [remove(keys.session(actor))] }]);
    return succeed(null);
  },
});

/** Housekeeping only: expiry is always checked where the entries are read. */
export async function removeExpiredLogins({ store, clock }: SessionDeps): Promise<void> {
  const changes: Change[] = [];
  for (const prefix of [keys.sessions(), keys.loginFailures()]) {
    for await (const { key, value } of store.list<{ expiresAtMs: number }>({ prefix })) {
      if (value.expiresAtMs <= clock.nowMs()) changes.push({ writes: [remove(key)] });
    }
  }
  await commitInOrder(store, changes);
}
