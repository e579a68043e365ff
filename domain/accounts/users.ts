import { z } from "zod";
import {
  type Change,
  emailInput,
  joinRefusals,
  listValues,
  newId,
  operation,
  type Outcome,
  type ProblemKey,
  put,
  refuse,
  refuseField,
  remove,
  type SignedInActor,
  type Store,
  succeed,
} from "@/domain/kernel/mod.ts";
import { keys, type User, type UserRef } from "./store.ts";

type Essential = "accountId" | "firstName" | "lastName" | "email" | "language" | "createdAtMs";

export function newUser(fields: Pick<User, Essential> & Partial<User>): User {
  return {
    userId: newId(),
    shortName: null,
    employeeNumber: null,
    phone: null,
    passwordHash: null,
    twoFactor: false,
    administrator: false,
    role: null,
    liveMap: true,
    rights: ["seeReports"],
    unitIds: [],
    departmentId: null,
    viewHours: null,
    ...fields,
  };
}

export function fullNameOf({ firstName, lastName }: Pick<User, "firstName" | "lastName">): string {
  return `${firstName} ${lastName}`.trim();
}

export function splitName(fullName: string): Pick<User, "firstName" | "lastName"> {
  const words = fullName.split(/\s+/);
  return { lastName: words.length > 1 ? words.pop() ?? "" : "", firstName: words.join(" ") };
}

export async function findUser(store: Store, ref: UserRef): Promise<Outcome<Deno.KvEntry<User>>> {
  const entry = await store.get<User>(keys.user(ref));
  return entry.versionstamp === null ? refuse("notFound", "UserNotFound") : succeed(entry);
}

export async function findUserByLogin(store: Store, username: string): Promise<User | null> {
  const { value: ref } = await store.get<UserRef>(keys.userByLogin(username));
  return ref && (await store.get<User>(keys.user(ref))).value;
}

/** Oldest first. */
export async function usersOf(store: Store, accountId: string): Promise<User[]> {
  const users = await listValues<User>(store, { prefix: keys.users(accountId) });
  return users.sort((a, b) => a.createdAtMs - b.createdAtMs || (a.email < b.email ? -1 : 1));
}

export function removedUserIds(store: Store, accountId: string): Promise<string[]> {
  return Array.fromAsync(
    store.list({ prefix: keys.removedUsers(accountId) }),
    ({ key }) => String(key.at(-1)),
  );
}

/** What is kept of someone who has been removed. */
export async function findRemovedUser(
  store: Store,
  ref: UserRef,
): Promise<Pick<User, "firstName" | "lastName" | "employeeNumber"> | null> {
  return (await store.get<User>(keys.removedUser(ref))).value;
}

/** By user id, with those who have been removed. */
export async function namesOfUsers(
  store: Store,
  accountId: string,
  userIds: readonly string[],
): Promise<Map<string, string>> {
  const names = await Promise.all([...new Set(userIds)].map(async (userId) => {
    const ref = { accountId, userId };
    const [user, removed] = await store.getMany<[User, User]>([keys.user(ref), keys.removedUser(ref)]);
    const named = user.value ?? removed.value;
    return [userId, named ? fullNameOf(named) : ""] as const;
  }));
  return new Map(names);
}

export const validateEmail = operation({
  access: "anyone",
  input: z.object({ email: emailInput }),
  async run({ store }: { store: Store }, _actor, { email }) {
    return await findUserByLogin(store, email) ? refuseField("email", "EmailInUse") : succeed(null);
  },
});

/** Stores a new user, or a changed one with the entry that it was made from, and keeps the indexes true. */
export async function prepareUser(
  store: Store,
  user: User,
  before?: Deno.KvEntry<User>,
): Promise<Outcome<Change[]>> {
  const changes: Change[] = [{ checks: before ? [before] : [], writes: [put(keys.user(user), user)] }];
  const refusals: Outcome<unknown>[] = [];
  const ref: UserRef = { accountId: user.accountId, userId: user.userId };
  const former = before ? uniqueKeysOf(before.value) : [];
  for (const [index, { field, value, key, taken }] of uniqueKeysOf(user).entries()) {
    const old = former[index];
    if (old?.value === value) continue;
    if (old?.key) changes.push({ writes: [remove(old.key)] });
    if (!key) continue;
    const entry = await store.get<UserRef>(key);
    if (entry.value) refusals.push(refuseField(field, taken));
    changes.push({ checks: [entry], writes: [put(key, ref)] });
  }
  if (refusals.length > 0) return joinRefusals(...refusals);
  if (!before || !isInCharge(before.value) || isInCharge(user)) return succeed(changes);
  const handover = await prepareHandover(store, user);
  return handover.ok ? succeed([...changes, handover.value]) : handover;
}

/** With the user gone, their sessions and tokens sign nobody in. Their trips belong to the units, and stay. */
export async function prepareRemoval(
  store: Store,
  actor: SignedInActor,
  userId: string,
): Promise<Outcome<{ user: User; changes: Change[] }>> {
  if (userId === actor.userId) return refuse("invalid", "CannotDeleteSelf");
  const found = await findUser(store, { accountId: actor.accountId, userId });
  if (!found.ok) return found;
  const user = found.value.value;
  const { firstName, lastName, employeeNumber } = user;
  const changes: Change[] = [{
    checks: [found.value],
    writes: [
      remove(keys.user(user)),
      put(keys.removedUser(user), { firstName, lastName, employeeNumber }),
      ...uniqueKeysOf(user).flatMap(({ key }) => key ? remove(key) : []),
    ],
  }];
  if (!isInCharge(user)) return succeed({ user, changes });
  const handover = await prepareHandover(store, user);
  return handover.ok ? succeed({ user, changes: [...changes, handover.value] }) : handover;
}

/** An administrator, or among the staff an operator, who can log in. */
function isInCharge({ administrator, role, passwordHash }: User): boolean {
  return (administrator || role === "operator") && passwordHash !== null;
}

async function prepareHandover(store: Store, leaving: User): Promise<Outcome<Change>> {
  const version = await store.get(keys.administratorsVersion(leaving.accountId));
  const others = (await usersOf(store, leaving.accountId)).filter(({ userId }) => userId !== leaving.userId);
  if (!others.some(isInCharge)) return refuse("invalid", "LastAdministrator");
  return succeed({ checks: [version], writes: [put(version.key, null)] });
}

function uniqueKeysOf(
  user: User,
): { field: string; value: string | null; key: Deno.KvKey | null; taken: ProblemKey }[] {
  const { accountId, email, shortName, employeeNumber } = user;
  return [
    { field: "email", value: email, key: keys.userByLogin(email), taken: "EmailInUse" },
    {
      field: "shortName",
      value: shortName,
      key: shortName ? keys.userByLogin(shortName) : null,
      taken: "UsernameExists",
    },
    {
      field: "employeeNumber",
      value: employeeNumber,
      key: employeeNumber ? keys.userByEmployeeNumber(accountId, employeeNumber) : null,
      taken: "EmployeeNumberInUse",
    },
  ];
}
