import type { ProblemKey } from "./problem-keys.ts";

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

/** One refusal with the problems of all that failed, so that a form can show them at once. */
export function joinRefusals(...outcomes: Outcome<unknown>[]): Refusal {
  const problems = outcomes.flatMap((outcome) => outcome.ok ? [] : outcome.problems);
  return { ok: false, reason: "invalid", problems };
}
