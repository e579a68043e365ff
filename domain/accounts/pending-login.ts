// A login whose password was right and whose code is still to come. It is found by a secret that only
// that attempt was given, so a user's id alone reaches nothing.
import {
  type Clock,
  digestOf,
  type Language,
  MINUTE_MS,
  newSecret,
  type Prepared,
  put,
  type Write,
} from "@/domain/kernel/mod.ts";
import { queueMail } from "@/domain/notifications/mod.ts";
import { credentialStamp } from "./password.ts";
import { keys, type User, type UserRef } from "./store.ts";

const CODE_MINUTES = 10;
const PENDING_MS = 30 * MINUTE_MS;

export interface Challenge {
  userId: string;
  pendingToken: string;
}

export interface PendingLogin extends UserRef {
  stamp: string;
  subsiteId: number;
  remembered: boolean;
  label: string;
  code: string;
  codeExpiresAtMs: number;
  wrongCodes: number;
  resends: number;
  expiresAtMs: number;
}

export async function prepareChallenge(
  clock: Clock,
  user: User,
  browser: Pick<PendingLogin, "subsiteId" | "remembered" | "label">,
): Promise<Prepared<Challenge>> {
  const pendingToken = newSecret();
  const pending: PendingLogin = {
    ...browser,
    ...newCode(clock),
    accountId: user.accountId,
    userId: user.userId,
    stamp: await credentialStamp(user),
    wrongCodes: 0,
    resends: 0,
    expiresAtMs: clock.nowMs() + PENDING_MS,
  };
  const writes = [
    put(keys.pendingLogins(await digestOf(pendingToken)), pending),
    codeMail(clock, user, pending),
  ];
  return { result: { userId: user.userId, pendingToken }, changes: [{ writes }] };
}

export function newCode(clock: Clock): Pick<PendingLogin, "code" | "codeExpiresAtMs"> {
  const [random = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return {
    code: String(random % 1_000_000n).padStart(6, "0"),
    codeExpiresAtMs: clock.nowMs() + CODE_MINUTES * MINUTE_MS,
  };
}

export function codeMail(
  clock: Clock,
  user: User,
  { code, subsiteId }: PendingLogin,
  language: Language = user.language,
): Write {
  return queueMail(clock, {
    to: user.email,
    language,
    subsiteId,
    template: "LoginCode",
    values: { code, minutes: CODE_MINUTES },
  });
}
