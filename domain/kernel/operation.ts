import type { z } from "zod";
import type { Actor, SignedInActor, StaffActor, UserActor } from "./actor.ts";
import { type MessageValues, type Outcome, type Problem, refuse, succeed } from "./outcome.ts";
import { isProblemKey, type ProblemKey } from "./problem-keys/mod.ts";

/** `support` and `reseller` let operators in too. */
export type Access = keyof typeof ADMITS;

const ADMITS = {
  anyone: () => true,
  signedIn: (actor: Actor) => actor.kind !== "visitor",
  user: (actor: Actor) => actor.kind === "user",
  liveMap: (actor: Actor) => actor.kind === "user" && actor.liveMap,
  carSchedule: (actor: Actor) => actor.kind === "user" && actor.switches.carSchedule,
  editUnits: (actor: Actor) => actor.kind === "user" && actor.rights.includes("editUnits"),
  editZones: (actor: Actor) => actor.kind === "user" && actor.rights.includes("editZones"),
  seeReports: (actor: Actor) => actor.kind === "user" && actor.rights.includes("seeReports"),
  administrator: (actor: Actor) => actor.kind === "user" && actor.administrator,
  operator: (actor: Actor) => actor.kind === "staff" && actor.role === "operator",
  support: (actor: Actor) => actor.kind === "staff" && actor.role !== "reseller",
  reseller: (actor: Actor) => actor.kind === "staff" && actor.role !== "support",
};

type ActorWith<A extends Access> = A extends "anyone" ? Actor
  : A extends "signedIn" ? SignedInActor
  : A extends "user" | "liveMap" | "carSchedule" | "editUnits" | "editZones" | "seeReports" | "administrator"
    ? UserActor
  : StaffActor;

/** Something a person can ask for. Pages, the API and `admin` all call the same one with raw input. */
export interface Operation<Deps, Output, Schema extends z.ZodObject = z.ZodObject> {
  (deps: Deps, actor: Actor, input: { [Field in keyof Schema["shape"]]?: unknown }): Promise<Outcome<Output>>;
  access: Access;
  input: Schema;
}

/** What an operation gives when it succeeds. */
export type ValueOf<Call> = Call extends (...args: never) => Promise<Outcome<infer Value>> ? Value : never;

interface OperationDefinition<Deps, Output, Schema extends z.ZodObject, A extends Access> {
  access: A;
  input: Schema;
  run(deps: Deps, actor: ActorWith<A>, input: z.output<Schema>): Promise<Outcome<Output>>;
}

/** Thrown by a port whose queue is full. The operation that called it is refused. */
export class Overloaded extends Error {}

export function operation<Deps, Output, Schema extends z.ZodObject, A extends Access>(
  { access, input, run }: OperationDefinition<Deps, Output, Schema, A>,
): Operation<Deps, Output, Schema> {
  async function call(deps: Deps, actor: Actor, raw: object): Promise<Outcome<Output>> {
    if (!hasAccess(actor, access)) {
      return actor.kind === "visitor"
        ? refuse("unauthenticated", "Unauthenticated")
        : refuse("forbidden", "NotAllowed");
    }
    const parsed = parseInput(input, raw);
    try {
      return parsed.ok ? await run(deps, actor as ActorWith<A>, parsed.value) : parsed;
    } catch (cause) {
      if (cause instanceof Overloaded) return refuse("tooMany", "TooManyRequests");
      throw cause;
    }
  }
  return Object.assign(call, { access, input });
}

export function hasAccess(actor: Actor, access: Access): boolean {
  return ADMITS[access](actor);
}

export function parseInput<Schema extends z.ZodObject>(
  schema: Schema,
  raw: object,
): Outcome<z.output<Schema>> {
  const parsed = schema.safeParse(raw, { reportInput: true });
  return parsed.success
    ? succeed(parsed.data)
    : { ok: false, reason: "invalid", problems: problemsOf(parsed.error.issues) };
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
