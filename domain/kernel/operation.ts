import type { z } from "zod";
import type { Actor, UserActor } from "./actor.ts";
import { type MessageValues, type Outcome, type Problem, type Refusal, refuse } from "./outcome.ts";
import { isProblemKey, type ProblemKey } from "./problem-keys.ts";

export type Access = "anyone" | "user" | "administrator" | "operator";

type ActorWith<A extends Access> = A extends "user" | "administrator" ? UserActor : Actor;

/** Something a person can ask for. Pages, the API and `admin` all call the same one with raw input. */
export interface Operation<Deps, Output, Schema extends z.ZodObject = z.ZodObject> {
  (deps: Deps, actor: Actor, input: { [Field in keyof Schema["shape"]]?: unknown }): Promise<Outcome<Output>>;
  access: Access;
  input: Schema;
}

interface OperationDefinition<Deps, Output, Schema extends z.ZodObject, A extends Access> {
  access: A;
  input: Schema;
  run(deps: Deps, actor: ActorWith<A>, input: z.output<Schema>): Promise<Outcome<Output>>;
}

export function operation<Deps, Output, Schema extends z.ZodObject, A extends Access>(
  { access, input, run }: OperationDefinition<Deps, Output, Schema, A>,
): Operation<Deps, Output, Schema> {
  async function call(deps: Deps, actor: Actor, raw: object): Promise<Outcome<Output>> {
    const denial = deny(access, actor);
    if (denial) return denial;
    const parsed = input.safeParse(raw, { reportInput: true });
    if (!parsed.success) return { ok: false, reason: "invalid", problems: problemsOf(parsed.error.issues) };
    return await run(deps, actor as ActorWith<A>, parsed.data);
  }
  return Object.assign(call, { access, input });
}

function deny(access: Access, actor: Actor): Refusal | null {
  if (access === "anyone") return null;
  if (actor.kind === "visitor") return refuse("unauthenticated", "Unauthenticated");
  const allowed = access === "operator"
    ? actor.kind === "operator"
    : actor.kind === "user" && (access === "user" || actor.administrator);
  return allowed ? null : refuse("forbidden", "NotAllowed");
}

/** The first problem of each field; the later ones mostly follow from it. */
function problemsOf(issues: readonly z.core.$ZodIssue[]): Problem[] {
  const byField = new Map<string, Problem>();
  for (const issue of issues) {
    const field = String(issue.path[0]);
    const key = isProblemKey(issue.message) ? issue.message : generalKey(issue);
    if (!byField.has(field)) byField.set(field, { field, key, values: valuesOf(issue) });
  }
  return [...byField.values()];
}

function generalKey(issue: z.core.$ZodIssue): ProblemKey {
  if (issue.input === undefined || issue.input === "") return "Required";
  switch (issue.code) {
    case "too_big":
      return issue.origin === "string" ? "TooLong" : issue.origin === "array" ? "TooManyItems" : "TooBig";
    case "too_small":
      return issue.origin === "number" ? "TooSmall" : "Required";
    case "invalid_value":
      return "ChooseOneOf";
    case "invalid_type":
      return issue.expected === "int"
        ? "InvalidWholeNumber"
        : issue.expected === "number"
        ? "InvalidNumber"
        : "InvalidValue";
    default:
      return "InvalidValue";
  }
}

function valuesOf(issue: z.core.$ZodIssue): MessageValues {
  if (issue.code === "too_big") return { max: Number(issue.maximum) };
  if (issue.code === "too_small") return { min: Number(issue.minimum) };
  if (issue.code === "invalid_value") return { options: issue.values.join(", ") };
  return typeof issue.input === "string" && issue.code === "invalid_format"
    ? { length: issue.input.length }
    : {};
}
