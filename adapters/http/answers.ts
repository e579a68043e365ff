// How a route turns an outcome into an answer.
import { problemText, type Translate } from "@/adapters/i18n/mod.ts";
import { HttpError } from "@/adapters/web/mod.ts";
import type { Outcome, Refusal } from "@/domain/kernel/mod.ts";
import { STATUS_OF } from "./status.ts";

/** For refusals that no form can mend: they become the error page. */
export function valueOrErrorPage<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new HttpError(STATUS_OF[outcome.reason], { cause: outcome });
  return outcome.value;
}

/** For the routes that islands fetch from. */
export function jsonAnswer<T>(outcome: Outcome<T>, t: Translate, present: (value: T) => unknown): Response {
  if (outcome.ok) return Response.json(present(outcome.value));
  return Response.json({ message: refusalText(outcome, t) }, { status: STATUS_OF[outcome.reason] });
}

export function refusalText({ problems }: Refusal, t: Translate): string {
  return [...new Set(problems.map((problem) => problemText(t, problem)))].join(" ");
}
