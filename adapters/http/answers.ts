// How a route turns an outcome into an answer.
import { problemText, type Translate } from "@/adapters/i18n/mod.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import { HttpError } from "@/adapters/web/mod.ts";
import type { Actor, Outcome, Refusal } from "@/domain/kernel/mod.ts";
import type { Fields } from "./body.ts";
import type { PageState } from "./page-state.ts";
import { STATUS_OF } from "./status.ts";

/** For refusals that no form can mend: they become the error page. */
export function valueOrErrorPage<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new HttpError(STATUS_OF[outcome.reason], { cause: outcome });
  return outcome.value;
}

/** Calls a reading operation. A refusal becomes the error page. */
export type Ask = <Value>(
  operation: (deps: Deps, actor: Actor, input: Fields) => Promise<Outcome<Value>>,
  input?: Fields,
) => Promise<Value>;

/** Lists come whole, unless the input says otherwise. */
export function asker({ deps, actor }: PageState, shared: Fields = {}): Ask {
  return async (operation, input) =>
    valueOrErrorPage(await operation(deps, actor, { limit: -1, ...shared, ...input }));
}

/** For the routes that islands fetch from. */
export function jsonAnswer<T>(outcome: Outcome<T>, t: Translate, present: (value: T) => unknown): Response {
  if (outcome.ok) return Response.json(present(outcome.value));
  return Response.json({ message: refusalText(outcome, t) }, { status: STATUS_OF[outcome.reason] });
}

export function refusalText({ problems }: Refusal, t: Translate): string {
  return [...new Set(problems.map((problem) => problemText(t, problem)))].join(" ");
}
