import { z } from "zod";
import {
  clearable,
  given,
  idInput,
  joinRefusals,
  lowerCased,
  newId,
  operation,
  optionalFlag,
  type Outcome,
  parseInput,
  type Prepared,
  put,
  refuse,
  refuseField,
  remove,
  requiredText,
  type Store,
  succeed,
  transact,
  type UserActor,
  weeklyHoursInput,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { itemsOf, otherKindsOf } from "@/domain/lists/mod.ts";
import { TRIP_TYPES } from "@/domain/units/mod.ts";
import { isSeenBy, ruleToChange, scopeAfter, scopeInput } from "./access.ts";
import { keys } from "./book.ts";
import { creationTimeMs, openDraft, type PlaceEditDeps } from "./draft.ts";
import type { Place } from "./place.ts";
import { nameFromContent, withName } from "./rule-name.ts";
import type { Rule } from "./verdict.ts";

const MAX_RULES = 500;

/** Two places' names fit. */
export const MAX_RULE_NAME_LENGTH = 125;
const MAX_RULE_PURPOSE_LENGTH = 100;

const scheduleInput = {
  hours: clearable(weeklyHoursInput).describe("When the trip starts. Day 0 is Monday. Null for any time."),
  outsideHours: optionalFlag.describe("The rule holds at all other times instead."),
};

const ruleInput = z.object({
  id: clearable(idInput).describe("Left out for a new rule."),
  name: clearable(requiredText(MAX_RULE_NAME_LENGTH)).describe("Without one, it is named after its places."),
  startPlaceId: clearable(idInput).describe("Null for anywhere."),
  stopPlaceId: clearable(idInput).describe("Null for anywhere."),
  bothWays: optionalFlag,
  ...scheduleInput,
  type: lowerCased(z.enum(TRIP_TYPES)).optional().describe("Required for a new rule."),
  kindId: clearable(idInput).describe("One of the account's kinds, when the type is `other`."),
  purpose: clearable(requiredText(MAX_RULE_PURPOSE_LENGTH)),
  projectId: clearable(idInput),
  ...scopeInput,
});

export type RuleFields = { [Field in keyof typeof ruleInput.shape]?: unknown };

const BLANK_RULE = {
  startPlaceId: null,
  stopPlaceId: null,
  bothWays: false,
  hours: null,
  outsideHours: false,
  kindId: null,
  purpose: null,
  projectId: null,
};

/** With an id it changes that rule, and what is left out stays as it is. */
export const saveRule = operation({ access: "user", input: ruleInput, run: commitRule });

export const switchRule = operation({
  access: "user",
  input: z.object({ id: idInput, active: yesOrNo(z.boolean()) }),
  run: commitRule,
});

export const scheduleRule = operation({
  access: "user",
  input: z.object({ id: idInput, ...scheduleInput }),
  run: commitRule,
});

export const removeRule = operation({
  access: "user",
  input: z.object({ id: idInput }),
  run: (deps: PlaceEditDeps, actor, { id }) =>
    transact(deps.store, async () => {
      const { book, prepared } = await openDraft(deps, actor.accountId);
      const found = ruleToChange(book, actor, id);
      return found.ok ? prepared(null, [remove(keys.rule(actor.accountId, id))]) : found;
    }),
});

/**
 * A new or changed rule, checked but not committed. Call it inside `transact`. It may name `newPlaces`,
 * which `preparePlace` has made for the same commit.
 */
export async function prepareRule(
  deps: PlaceEditDeps,
  actor: UserActor,
  fields: RuleFields,
  newPlaces: readonly Place[] = [],
): Promise<Outcome<Prepared<Rule>>> {
  const input = parseInput(ruleInput, fields);
  if (!input.ok) return input;
  const { id, name, imeis, personal, active, ...details } = input.value;
  const { book, prepared } = await openDraft(deps, actor.accountId);
  const found = id ? ruleToChange(book, actor, id) : succeed(null);
  if (!found.ok) return found;
  const before = found.value;
  if (!before && book.rules.length >= MAX_RULES) return refuse("invalid", "TooManyRules", { max: MAX_RULES });
  const type = details.type ?? before?.type;
  if (!type) return refuseField("type", "Required");

  const places = [...book.places, ...newPlaces].filter((place) => isSeenBy(actor, place));
  const isAboutOwnPlace = places.some(({ id, ownerId }) =>
    ownerId !== null && (id === details.startPlaceId || id === details.stopPlaceId)
  );
  const scope = await scopeAfter(deps.store, actor, before, {
    imeis,
    active,
    personal: personal ?? ((!before && isAboutOwnPlace) || undefined),
  });
  if (!scope.ok) return scope;

  const rule: Rule = {
    ...before ?? { ...BLANK_RULE, id: newId(), createdAtMs: creationTimeMs(deps.clock, book.rules) },
    ...type !== "other" && { kindId: null },
    ...given(details),
    ...scope.value,
    type,
    name: chosenName(name, before, places),
  };
  rule.outsideHours &&= rule.hours !== null;
  const named = withName(rule, places);

  const checks = [
    checkPlace(rule, "startPlaceId", places),
    checkPlace(rule, "stopPlaceId", places),
    ...await checkListed(deps.store, actor, { ...details, type }),
    named.name === "" && !rule.startPlaceId && !rule.stopPlaceId
      ? refuseField("name", "SpecifyRuleName")
      : succeed(null),
  ];
  if (checks.some(({ ok }) => !ok)) return joinRefusals(...checks);
  return prepared(named, [put(keys.rule(actor.accountId, rule.id), rule)]);
}

async function commitRule(
  deps: PlaceEditDeps,
  actor: UserActor,
  fields: RuleFields,
): Promise<Outcome<{ id: string }>> {
  const saved = await transact(deps.store, () => prepareRule(deps, actor, fields));
  return saved.ok ? succeed({ id: saved.value.id }) : saved;
}

/** Empty unless a person has named it. A form sends back the name that was made for it, which is no choice. */
function chosenName(typed: string | null | undefined, before: Rule | null, places: Place[]): string {
  const name = (typed === undefined ? before?.name : typed) ?? "";
  return before && name === nameFromContent(before, places) ? "" : name;
}

function checkPlace(rule: Rule, field: "startPlaceId" | "stopPlaceId", places: Place[]): Outcome<null> {
  if (rule[field] === null) return succeed(null);
  const place = places.find(({ id }) => id === rule[field]);
  if (!place) return refuseField(field, "InvalidPlaceId");
  return rule.ownerId === null && place.ownerId !== null
    ? refuseField(field, "SharedRuleNeedsSharedPlace")
    : succeed(null);
}

/** Only what is given now: a kind or a project that has since been removed counts as none, and blocks nothing. */
async function checkListed(
  store: Store,
  { accountId }: UserActor,
  { type, kindId, projectId }: Pick<Rule, "type"> & Partial<Pick<Rule, "kindId" | "projectId">>,
): Promise<Outcome<null>[]> {
  const among = (items: { id: string }[], id: string, field: string): Outcome<null> =>
    items.some((item) => item.id === id) ? succeed(null) : refuseField(field, "ItemNotFound");
  const checks: Outcome<null>[] = [];
  if (kindId && type !== "other") checks.push(refuseField("kindId", "RuleKindOnlyForOther"));
  else if (kindId) checks.push(among(await otherKindsOf(store, accountId), kindId, "kindId"));
  if (projectId) checks.push(among(await itemsOf(store, accountId, "projects"), projectId, "projectId"));
  return checks;
}
