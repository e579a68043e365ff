import { z } from "zod";
import {
  type Change,
  type Clock,
  commitInOrder,
  DAY_MS,
  idInput,
  listValues,
  newId,
  operation,
  pageOf,
  pagingInput,
  refuse,
  remove,
  type Store,
  succeed,
} from "@/domain/kernel/mod.ts";
import { keys, type Session, type SessionRef, type UserRef } from "./store.ts";

export const LIFETIME_DAYS = { login: 7, remembered: 90, trustedBrowser: 180, apiToken: 3650 };

/** A link that has expired says so for this long, before it is as unknown as any other. */
const KEEP_EXPIRED_MS = 7 * DAY_MS;

export interface SessionDeps {
  store: Store;
  clock: Clock;
}

export function newSession(
  { accountId, userId }: UserRef,
  traits: Pick<Session, "kind" | "label" | "remembered">,
  nowMs: number,
): Session {
  const days = LIFETIME_DAYS[traits.kind === "login" && traits.remembered ? "remembered" : traits.kind];
  return {
    ...traits,
    accountId,
    userId,
    sessionId: newId(),
    createdAtMs: nowMs,
    expiresAtMs: nowMs + days * DAY_MS,
  };
}

export async function liveSession({ store, clock }: SessionDeps, ref: SessionRef): Promise<Session | null> {
  const { value } = await store.get<Session>(keys.session(ref));
  return value && value.expiresAtMs > clock.nowMs() ? value : null;
}

/** Oldest first, for an account or for one user in it. */
export async function liveSessions({ store, clock }: SessionDeps, ...owner: string[]): Promise<Session[]> {
  const sessions = await listValues<Session>(store, { prefix: keys.sessions(...owner) });
  return sessions.filter(({ expiresAtMs }) => expiresAtMs > clock.nowMs()).sort((a, b) =>
    a.createdAtMs - b.createdAtMs
  );
}

export const logOut = operation({
  access: "signedIn",
  input: z.object({}),
  async run({ store }: SessionDeps, actor) {
    await commitInOrder(store, [{ writes: [remove(keys.session(actor))] }]);
    return succeed(null);
  },
});

/** The actor's own logins and trusted browsers. */
export const listSessions = operation({
  access: "signedIn",
  input: z.object(pagingInput),
  async run(deps: SessionDeps, actor, paging) {
    const sessions = (await liveSessions(deps, actor.accountId, actor.userId)).filter(({ kind }) =>
      kind !== "apiToken"
    );
    return succeed(
      pageOf(sessions, paging).map((session) => ({
        ...session,
        current: session.sessionId === actor.sessionId,
      })),
    );
  },
});

export const endSession = operation({
  access: "signedIn",
  input: z.object({ id: idInput }),
  async run(deps: SessionDeps, actor, { id }) {
    const session = await liveSession(deps, { ...actor, sessionId: id });
    if (!session) return refuse("notFound", "ItemNotFound");
    await commitInOrder(deps.store, [{ writes: [remove(keys.session(session))] }]);
    return succeed(null);
  },
});

/** Ends a user's logins and trusted browsers. API tokens stay, or a new password would stop every integration. */
export async function endLogins(deps: SessionDeps, user: UserRef, exceptSessionId?: string): Promise<void> {
  const sessions = await liveSessions(deps, user.accountId, user.userId);
  const ending = sessions.filter(({ kind, sessionId }) =>
    kind !== "apiToken" && sessionId !== exceptSessionId
  );
  await commitInOrder(deps.store, ending.map((session) => ({ writes: [remove(keys.session(session))] })));
}

/** Housekeeping only: expiry is always checked where the entries are read. */
export async function removeExpiredLogins({ store, clock }: SessionDeps): Promise<void> {
  const changes: Change[] = [];
  for (const prefix of [keys.sessions(), keys.attempts(), keys.pendingLogins(), keys.passwordLinks()]) {
    for await (const { key, value } of store.list<{ expiresAtMs: number }>({ prefix })) {
      if (value.expiresAtMs + KEEP_EXPIRED_MS <= clock.nowMs()) changes.push({ writes: [remove(key)] });
    }
  }
  await commitInOrder(store, changes);
}
