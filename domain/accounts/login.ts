import { z } from "zod";
import {
  type Clock,
  commitInOrder,
  digestOf,
  type Locks,
  lowerCased,
  MAX_EMAIL_LENGTH,
  operation,
  optionalText,
  type Outcome,
  put,
  refuse,
  says,
  type Store,
  succeed,
  typed,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { subsiteIdInput } from "@/domain/sites/mod.ts";
import { findAccount } from "./account.ts";
import { countAttempt } from "./attempts.ts";
import { type PasswordHasher, passwordInput } from "./password.ts";
import { type Challenge, prepareChallenge } from "./pending-login.ts";
import { liveSession, newSession } from "./sessions.ts";
import { type Account, keys, type Session, type User } from "./store.ts";
import { findUserByLogin } from "./users.ts";

const MAX_USER_AGENT_LENGTH = 300;

export interface LoginDeps {
  store: Store;
  clock: Clock;
  locks: Locks;
  passwords: PasswordHasher;
}

export interface SignIn {
  user: User;
  /** Null for staff. */
  account: Account | null;
  session: Session;
}

/** With two-factor there is no session until the code is verified. */
export type LoginResult = SignIn | { challenge: Challenge };

const credentialsInput = z.object({
  username: lowerCased(z.string(says("SpecifyUsername")).max(MAX_EMAIL_LENGTH, says("TooLong"))),
  password: passwordInput,
  subsiteId: subsiteIdInput,
  rememberMe: yesOrNo(z.boolean().default(false)),
  trustToken: optionalText(100).describe("From an earlier `auth/2fa/verify-code` with `trust_browser`."),
  userAgent: typed(z.string().default(""), (text) => text.slice(0, MAX_USER_AGENT_LENGTH)).describe(
    "Names the session in its owner's list.",
  ),
});

export const logIn = operation({
  access: "anyone",
  input: credentialsInput,
  async run(
    deps: LoginDeps,
    _actor,
    { username, password, subsiteId, rememberMe, trustToken, userAgent },
  ): Promise<Outcome<LoginResult>> {
    const { store, clock } = deps;
    const checked = await checkPassword(deps, username, password);
    if (!checked.ok) return checked;
    const user = checked.value;
    const account = await findAccount(store, user.accountId);
    if (account && account.subsiteId !== subsiteId) return refuse("unauthenticated", "InvalidUserSubsite");

    const browser = { remembered: rememberMe, label: userAgent };
    const trusted = trustToken && await liveSession(deps, { ...user, sessionId: await digestOf(trustToken) });
    if (user.twoFactor && (!trusted || trusted.kind !== "trustedBrowser")) {
      const { result: challenge, changes } = await prepareChallenge(clock, user, { ...browser, subsiteId });
      await commitInOrder(store, changes);
      return succeed({ challenge });
    }
    const session = newSession(user, { kind: "login", ...browser }, clock.nowMs());
    await commitInOrder(store, [{ writes: [put(keys.session(session), session)] }]);
    return succeed({ user, account, session });
  },
});

/** Unknown names are counted and locked like real ones, so the answer never tells which exist. */
export function checkPassword(deps: LoginDeps, username: string, password: string): Promise<Outcome<User>> {
  // One attempt at a time for a name, or a burst of guesses would all start from the same count.
  return deps.locks.hold([`login ${username}`], async () => {
    const attempt = await countAttempt(deps, "password", username);
    if (attempt.blocked) return refuse("tooMany", "LoginLocked");
    const user = await findUserByLogin(deps.store, username);
    const right = await deps.passwords.verify(password, user?.passwordHash ?? null);
    await commitInOrder(deps.store, [{ writes: [right ? attempt.reset : attempt.count] }]);
    if (right && user) return succeed(user);
    return attempt.left > 0
      ? refuse("unauthenticated", "WrongLogin", { count: attempt.left })
      : refuse("tooMany", "LoginLocked");
  });
}
