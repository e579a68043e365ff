// Counters of things that may happen only so often. Each lapses an hour after it was last counted.
import { type Clock, HOUR_MS, put, remove, type Store, type Write } from "@/domain/kernel/mod.ts";
import { keys, type User } from "./store.ts";

const LIMITS = { password: 5, code: 15, resetMail: 5, invitationMail: 5, supportMail: 10 };

interface Counter {
  count: number;
  expiresAtMs: number;
}

export interface Attempt {
  /** The limit was reached before this attempt, which must then be refused. */
  blocked: boolean;
  /** How many remain once this one is counted. */
  left: number;
  count: Write;
  reset: Write;
}

export async function countAttempt(
  { store, clock }: { store: Store; clock: Clock },
  what: keyof typeof LIMITS,
  who: string,
): Promise<Attempt> {
  const { key, value } = await store.get<Counter>(keys.attempts(what, who));
  const earlier = value && value.expiresAtMs > clock.nowMs() ? value.count : 0;
  return {
    blocked: earlier >= LIMITS[what],
    left: LIMITS[what] - earlier - 1,
    count: put(key, { count: earlier + 1, expiresAtMs: clock.nowMs() + HOUR_MS } satisfies Counter),
    reset: remove(key),
  };
}

export async function isLocked(deps: { store: Store; clock: Clock }, user: User): Promise<boolean> {
  const attempts = await Promise.all(countersOf(user).map(([what, who]) => countAttempt(deps, what, who)));
  return attempts.some(({ blocked }) => blocked);
}

export function unlockLogin(user: User): Write[] {
  return countersOf(user).map((counter) => remove(keys.attempts(...counter)));
}

function countersOf({ email, shortName, userId }: User): [keyof typeof LIMITS, string][] {
  return [["password", email], ["password", shortName ?? email], ["code", userId]];
}
