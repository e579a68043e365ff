import type { ProblemKey } from "./problem-keys/mod.ts";

export type MessageValues = Record<string, string | number>;

export interface Problem {
  key: ProblemKey;
  /** The input field at fault, by its name in the operation's schema. */
  field?: string;
  values?: MessageValues;
}

export type RefusalReason = "invalid" | "unauthenticated" | "forbidden" | "notFound" | "tooLarge" | "tooMany";

export interface Refusal {
  ok: false;
  reason: RefusalReason;
  problems: Problem[];
}

/** Refusals are returned. A thrown error means a bug or an outage. */
export type Outcome<T> = { ok: true; value: T } | Refusal;

export function succeed<T>(value: T): Outcome<T> {
  return { ok: true, value };
}

export function refuse(reason: RefusalReason, key: ProblemKey, values?: MessageValues): Refusal {
  return { ok: false, reason, problems: [{ key, values }] };
}

export function refuseField(field: string, key: ProblemKey, values?: MessageValues): Refusal {
  return { ok: false, reason: "invalid", problems: [{ key, field, values }] };
}

/** One refusal with all the bad input, so that a form can show it at once. Any other kind of refusal stands alone. */
export function joinRefusals(...outcomes: Outcome<unknown>[]): Refusal {
  const refusals = outcomes.filter((outcome) => !outcome.ok);
  return refusals.find(({ reason }) => reason !== "invalid") ??
    { ok: false, reason: "invalid", problems: refusals.flatMap(({ problems }) => problems) };
}
