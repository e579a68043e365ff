// Resets and invitations are the same thing: a mailed link that lets its holder set a user's password once.
import { z } from "zod";
import {
  type Change,
  type Clock,
  commitInOrder,
  DAY_MS,
  digestOf,
  emailInput,
  HOUR_MS,
  type Language,
  languageInput,
  newSecret,
  operation,
  type Outcome,
  put,
  refuseField,
  remove,
  requiredText,
  succeed,
  transact,
} from "@/domain/kernel/mod.ts";
import { queueMail } from "@/domain/notifications/mod.ts";
import { findAccount } from "./account.ts";
import { countAttempt, unlockLogin } from "./attempts.ts";
import type { LoginDeps } from "./login.ts";
import { credentialStamp, passwordsMatch, repeatedPasswordInput } from "./password.ts";
import { endLogins, type SessionDeps } from "./sessions.ts";
import { keys, type User, type UserRef } from "./store.ts";
import { findUser, findUserByLogin } from "./users.ts";

const LIFETIME_MS = { PasswordReset: HOUR_MS, Invitation: 7 * DAY_MS };

interface PasswordLink extends UserRef {
  stamp: string;
  expiresAtMs: number;
}

const codeInput = requiredText(100, "InvalidResetCode");

/** The answer is the same for every address. The link leads to the user's own subsite, wherever it was asked for. */
export const forgotPassword = operation({
  access: "anyone",
  input: z.object({ email: emailInput, language: languageInput }),
  run: (deps: LoginDeps, _actor, { email, language }) =>
    deps.locks.hold([`reset ${email}`], async () => {
      const attempt = await countAttempt(deps, "resetMail", email);
      if (attempt.blocked) return succeed(null);
      const user = await findUserByLogin(deps.store, email);
      const subsiteId = user && (await findAccount(deps.store, user.accountId))?.subsiteId || 0;
      const link = user &&
        await prepareLink(deps.clock, user, { template: "PasswordReset", subsiteId, language, values: {} });
      await commitInOrder(deps.store, [{ writes: [attempt.count, ...link?.change.writes ?? []] }]);
      return succeed(null);
    }),
});

export function prepareInvitation(
  clock: Clock,
  user: User,
  { subsiteId, ...values }: { subsiteId: number; inviter: string; organisation: string },
): Promise<{ path: string; change: Change }> {
  return prepareLink(clock, user, { template: "Invitation", subsiteId, values });
}

/** Lets the page say that a link is dead before anyone types a password into it. */
export const checkPasswordLink = operation({
  access: "anyone",
  input: z.object({ code: codeInput }),
  async run(deps: SessionDeps, _actor, { code }) {
    const found = await findLink(deps, code);
    if (!found.ok) return found;
    const { email, passwordHash } = found.value.user.value;
    return succeed({ email, invitation: passwordHash === null });
  },
});

export const resetPassword = operation({
  access: "anyone",
  input: z.object({
    code: codeInput,
    ...repeatedPasswordInput,
  })
    .check(passwordsMatch()),
  async run(deps: LoginDeps, _actor, { code, password }) {
    const live = await findLink(deps, code);
    if (!live.ok) return live;
    const passwordHash = await deps.passwords.hash(password);
    const reset = await transact(deps.store, async () => {
      const found = await findLink(deps, code);
      if (!found.ok) return found;
      const { link, user } = found.value;
      const writes = [
        remove(link),
        put(user.key, { ...user.value, passwordHash }),
        ...unlockLogin(user.value),
      ];
      return succeed({ result: user.value, changes: [{ checks: [user], writes }] });
    });
    if (!reset.ok) return reset;
    await endLogins(deps, reset.value);
    return succeed(null);
  },
});

async function prepareLink(
  clock: Clock,
  user: User,
  mail: {
    template: keyof typeof LIFETIME_MS;
    subsiteId: number;
    language?: Language;
    values: Record<string, string>;
  },
): Promise<{ path: string; change: Change }> {
  const code = newSecret();
  const path = `/user/reset-password?_c=${code}`;
  const { accountId, userId, email, firstName } = user;
  const link: PasswordLink = {
    accountId,
    userId,
    stamp: await credentialStamp(user),
    expiresAtMs: clock.nowMs() + LIFETIME_MS[mail.template],
  };
  const letter = {
    ...mail,
    to: email,
    path,
    language: mail.language ?? user.language,
    values: { ...mail.values, name: firstName },
  };
  return {
    path,
    change: { writes: [put(keys.passwordLinks(await digestOf(code)), link), queueMail(clock, letter)] },
  };
}

async function findLink(
  { store, clock }: SessionDeps,
  code: string,
): Promise<Outcome<{ link: Deno.KvKey; user: Deno.KvEntry<User> }>> {
  const { key, value: link } = await store.get<PasswordLink>(keys.passwordLinks(await digestOf(code)));
  const user = link && await findUser(store, link);
  if (!user?.ok || await credentialStamp(user.value.value) !== link?.stamp) {
    return refuseField("code", "InvalidResetCode");
  }
  return link.expiresAtMs > clock.nowMs()
    ? succeed({ link: key, user: user.value })
    : refuseField("code", "ResetLinkExpired");
}
