import { z } from "zod";
import {
  type Clock,
  commitInOrder,
  HOUR_MS,
  type Locks,
  lowerCased,
  operation,
  type Outcome,
  put,
  refuse,
  remove,
  says,
  type Store,
  succeed,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { MAX_PASSWORD_LENGTH, type PasswordHasher } from "./password.ts";
import { newSession } from "./sessions.ts";
import { keys, type LoginFailures, type Session, type User } from "./store.ts";
import { findUserByLogin, MAX_EMAIL_LENGTH } from "./users.ts";

const MAX_FAILURES = 5;
const LOCKOUT_MS = HOUR_MS;

interface LoginDeps {
  store: Store;
  clock: Clock;
  locks: Locks;
  passwords: PasswordHasher;
}

const credentialsInput = z.object({
  username: lowerCased(z.string(says("SpecifyUsername")).max(MAX_EMAIL_LENGTH, says("TooLong"))),
  password: z.string(says("SpecifyPassword"))
    .min(1, says("SpecifyPassword"))
    .max(MAX_PASSWORD_LENGTH, says("TooLong")),
  rememberMe: yesOrNo(z.boolean().default(false)),
});

export const logIn = operation({
  access: "anyone",
  input: credentialsInput,
  // One attempt at a time for a name, or a burst of guesses would all start from the same count.
  run: (deps: LoginDeps, _actor, input) =>
    deps.locks.hold([`login ${input.username}`], () => attempt(deps, input)),
});

/** Unknown names are counted and locked like real ones, so the answer never tells which exist. */
async function attempt(
  { store, clock, passwords }: LoginDeps,
  { username, password, rememberMe }: z.output<typeof credentialsInput>,
): Promise<Outcome<{ user: User; session: Session }>> {
  const { key, value: earlier } = await store.get<LoginFailures>(keys.failuresByLogin(username));
  const failures = earlier && earlier.expiresAtMs > clock.nowMs() ? earlier.count : 0;
  if (failures >= MAX_FAILURES) return refuse("tooMany", "LoginLocked");

  const user = await findUserByLogin(store, username);
  if (await passwords.verify(password, user?.passwordHash ?? null) && user) {
    const session = newSession(user, rememberMe, clock.nowMs());
    await commitInOrder(store, [{ writes: [put(keys.session(session), session), remove(key)] }]);
    return succeed({ user, session });
  }

  const counted: LoginFailures = { count: failures + 1, expiresAtMs: clock.nowMs() + LOCKOUT_MS };
  await commitInOrder(store, [{ writes: [put(key, counted)] }]);
  return counted.count < MAX_FAILURES
    ? refuse("unauthenticated", "WrongLogin", { count: MAX_FAILURES - counted.count })
    : refuse("tooMany", "LoginLocked");
}
