import { z } from "zod";
import {
  commitInOrder,
  digestOf,
  idInput,
  languageInput,
  newSecret,
  operation,
  optionalFlag,
  type Outcome,
  put,
  refuse,
  refuseField,
  remove,
  requiredText,
  succeed,
  type Write,
} from "@/domain/kernel/mod.ts";
import { findAccount } from "./account.ts";
import { countAttempt } from "./attempts.ts";
import type { LoginDeps, SignIn } from "./login.ts";
import { credentialStamp } from "./password.ts";
import { type Challenge, codeMail, newCode, type PendingLogin } from "./pending-login.ts";
import { newSession } from "./sessions.ts";
import { keys, type User } from "./store.ts";
import { findUser } from "./users.ts";

const MAX_WRONG_CODES = 5;
const MAX_RESENDS = 5;

const challengeInput = { userId: idInput, pendingToken: requiredText(100) };

/** Sends the same code again while it holds, since the first mail may yet arrive. The count of tries stays. */
export const resendLoginCode = operation({
  access: "anyone",
  input: z.object({ ...challengeInput, language: languageInput }),
  run: (deps: LoginDeps, _actor, input) =>
    withPending(deps, input, async ({ key, pending, user }) => {
      if (pending.resends >= MAX_RESENDS) return refuse("tooMany", "InvalidEmail2FA");
      const fresh = newCode(deps.clock);
      const code = pending.codeExpiresAtMs > deps.clock.nowMs() ? pending.code : fresh.code;
      const resent: PendingLogin = { ...pending, ...fresh, code, resends: pending.resends + 1 };
      await commitInOrder(deps.store, [{
        writes: [put(key, resent), codeMail(deps.clock, user, resent, input.language)],
      }]);
      return succeed(null);
    }),
});

export const verifyLoginCode = operation({
  access: "anyone",
  input: z.object({
    ...challengeInput,
    code: requiredText(20, "Invalid2FACode"),
    trustBrowser: optionalFlag,
  }),
  run: (deps: LoginDeps, _actor, input) =>
    withPending<SignIn & { trustToken: string | null }>(deps, input, async ({ key, pending, user }) => {
      const { store, clock } = deps;
      // Counted for the user too, or whoever has the password could go on guessing with new logins.
      const attempt = await countAttempt(deps, "code", user.userId);
      if (attempt.blocked) return refuse("tooMany", "LoginLocked");
      if (pending.codeExpiresAtMs <= clock.nowMs()) return refuseField("code", "Code2FAExpired");
      // JSON drops the leading zeros of a code that is sent as a number.
      if (input.code.replaceAll(/\s/g, "").padStart(6, "0") !== pending.code) {
        const wrongCodes = pending.wrongCodes + 1;
        const usedUp = wrongCodes >= MAX_WRONG_CODES;
        await commitInOrder(store, [{
          writes: [attempt.count, usedUp ? remove(key) : put(key, { ...pending, wrongCodes })],
        }]);
        return usedUp
          ? refuse("unauthenticated", "LoginNoLongerPending")
          : refuseField("code", "Invalid2FACode");
      }

      const { remembered, label } = pending;
      const session = newSession(user, { kind: "login", remembered, label }, clock.nowMs());
      const writes: Write[] = [remove(key), attempt.reset, put(keys.session(session), session)];
      const trustToken = input.trustBrowser ? newSecret() : null;
      if (trustToken) {
        const trust = {
          ...newSession(user, { kind: "trustedBrowser", remembered, label }, clock.nowMs()),
          sessionId: await digestOf(trustToken),
        };
        writes.push(put(keys.session(trust), trust));
      }
      await commitInOrder(store, [{ writes }]);
      return succeed({ user, account: await findAccount(store, user.accountId), session, trustToken });
    }),
});

export const cancelLogin = operation({
  access: "anyone",
  input: z.object(challengeInput),
  run: (deps: LoginDeps, _actor, input) =>
    withPending(deps, input, async ({ key }) => {
      await commitInOrder(deps.store, [{ writes: [remove(key)] }]);
      return succeed(null);
    }),
});

function withPending<T>(
  { store, clock, locks }: LoginDeps,
  { userId, pendingToken }: Challenge,
  work: (found: { key: Deno.KvKey; pending: PendingLogin; user: User }) => Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  return locks.hold([`code ${userId}`], async () => {
    const { key, value: pending } = await store.get<PendingLogin>(
      keys.pendingLogins(await digestOf(pendingToken)),
    );
    const found = pending?.userId === userId && pending.expiresAtMs > clock.nowMs() &&
      await findUser(store, pending);
    if (!pending || !found || !found.ok || await credentialStamp(found.value.value) !== pending.stamp) {
      return refuse("unauthenticated", "LoginNoLongerPending");
    }
    return await work({ key, pending, user: found.value.value });
  });
}
