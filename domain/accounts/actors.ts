// Who a request or a job is done for, as the store has them at that moment.
import {
  type Actor,
  DEFAULT_LANGUAGE,
  RIGHTS,
  type Store,
  type UserActor,
  VISITOR,
} from "@/domain/kernel/mod.ts";
import type { SessionDeps } from "./sessions.ts";
import { type Account, keys, type Session, type SessionRef, type User, type UserRef } from "./store.ts";
import { fullNameOf } from "./users.ts";

const STAFF_TIME_ZONE = "Europe/Stockholm";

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
  { id, name, kind, subsiteId, switches, usersMayAddPurposes, timeZone, distanceUnit }: Account,
): Omit<UserActor, "kind" | "userId" | "sessionId" | "name" | "language" | keyof User> & {
  accountId: string;
} {
  return {
    ...{ accountId: id, accountName: name, subsiteId, switches, timeZone, distanceUnit },
    inCompany: kind === "company",
    maySetSendInterval: switches.sendInterval,
    mayAddPurposes: usersMayAddPurposes,
  };
}
