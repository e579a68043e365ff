import { z } from "zod";
import {
  type Actor,
  type Change,
  type Clock,
  commitInOrder,
  DAY_MS,
  DEFAULT_LANGUAGE,
  idInput,
  listValues,
  newId,
  operation,
  pageOf,
  pagingInput,
  refuse,
  remove,
  RIGHTS,
  type Store,
  succeed,
  type UserActor,
  VISITOR,
} from "@/domain/kernel/mod.ts";
import { type Account, keys, type Session, type SessionRef, type User, type UserRef } from "./store.ts";
import { fullNameOf } from "./users.ts";

export const LIFETIME_DAYS = { login: 7, remembered: 90, trustedBrowser: 180, apiToken: 3650 };
const STAFF_TIME_ZONE = "Europe/Stockholm";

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

/** Read afresh for every request, so that an ended session or changed access counts at once. */
export async function actorOfSession({ store, clock }: SessionDeps, ref: SessionRef): Promise<Actor> {
  const [{ value: session }, { value: user }, { value: account }] = await store.getMany<
    [Session, User, Account]
  >([
    keys.session(ref),
    keys.user(ref),
    keys.account(ref.accountId),
  ]);
  if (!session || !user || session.kind === "trustedBrowser" || session.expiresAtMs <= clock.nowMs()) {
    return VISITOR;
  }
  return actorOf(user, account, session.sessionId);
}

/** For work that a user has started and that goes on without them. It is done with their access as it is now. */
export async function actorOfUser(store: Store, ref: UserRef): Promise<Actor> {
  const [{ value: user }, { value: account }] = await store.getMany<[User, Account]>([
    keys.user(ref),
    keys.account(ref.accountId),
  ]);
  return user ? actorOf(user, account, "background") : VISITOR;
}

/** For someone without a login who is sent a unit's alarms. They may know no more than a colleague who is not its driver. */
export function outsiderActor(
  account: Account,
  { id, name, unitIds }: { id: string; name: string; unitIds: readonly string[] },
): UserActor {
  return {
    ...{ kind: "user", userId: id, name, unitIds, sessionId: "background", language: DEFAULT_LANGUAGE },
    ...{ administrator: false, rights: [], viewHours: null, liveMap: account.switches.liveMap },
    ...fromAccount(account),
  };
}

function actorOf(user: User, account: Account | null, sessionId: string): Actor {
  const { accountId, userId, language, role, administrator, viewHours } = user;
  const signedIn = { accountId, userId, language, sessionId, name: fullNameOf(user) };
  if (!account) return role ? { ...signedIn, kind: "staff", role, timeZone: STAFF_TIME_ZONE } : VISITOR;
  const { timeZone } = account;
  return {
    ...signedIn,
    kind: "user",
    ...fromAccount(account),
    administrator,
    rights: administrator ? RIGHTS : user.rights,
    unitIds: user.unitIds,
    viewHours: administrator && viewHours ? { hours: viewHours, timeZone } : null,
    liveMap: user.liveMap && account.switches.liveMap,
  };
}

function fromAccount(
  { id, name, subsiteId, switches, usersMayAddPurposes, timeZone, distanceUnit }: Account,
): Omit<UserActor, "kind" | "userId" | "sessionId" | "name" | "language" | keyof User> & {
  accountId: string;
} {
  return {
    ...{ accountId: id, accountName: name, subsiteId, switches, timeZone, distanceUnit },
    maySetSendInterval: switches.sendInterval,
    mayAddPurposes: usersMayAddPurposes,
  };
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
