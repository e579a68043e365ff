import { z } from "zod";
import {
  lowerCased,
  newId,
  type Outcome,
  type Prepared,
  put,
  refuseField,
  says,
  type Store,
  succeed,
} from "@/domain/kernel/mod.ts";
import { keys, type User, type UserRef } from "./store.ts";

export const MAX_EMAIL_LENGTH = 254;

export const emailInput: z.ZodType<string> = lowerCased(
  z.string(says("SpecifyValidEmail"))
    .max(MAX_EMAIL_LENGTH, says("TooLong"))
    .regex(/^[^\s@"<>,;]+@[^\s@"<>,;.]+(\.[^\s@"<>,;.]+)+$/, says("EnterValidEmail")),
);

export async function prepareUser(
  store: Store,
  draft: Omit<User, "userId">,
): Promise<Outcome<Prepared<User>>> {
  const login = await store.get<UserRef>(keys.userByLogin(draft.email));
  if (login.value) return refuseField("email", "EmailInUse");
  const ref: UserRef = { accountId: draft.accountId, userId: newId() };
  const user: User = { ...draft, ...ref };
  return succeed({
    result: user,
    changes: [{ checks: [login], writes: [put(keys.user(ref), user), put(login.key, ref)] }],
  });
}

export async function findUserByLogin(store: Store, username: string): Promise<User | null> {
  const { value: ref } = await store.get<UserRef>(keys.userByLogin(username));
  return ref && (await store.get<User>(keys.user(ref))).value;
}
