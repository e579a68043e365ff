// Adding, changing and removing a rule, for the pages that list rules.
import type { ReactElement } from "react";
import { asker } from "@/adapters/http/answers.ts";
import type { Fields } from "@/adapters/http/body.ts";
import { type Action, type FormPage, submit, submitThen } from "@/adapters/http/form-page.ts";
import type { PortalState } from "@/adapters/http/page-state.ts";
import { type ListItem, listItems, listOtherKinds } from "@/domain/lists/mod.ts";
import {
  type ListedPlace,
  type ListedRule,
  listPlaces,
  listRules,
  MAX_RULE_NAME_LENGTH,
  mayShare,
  removeRule,
  saveRule,
  switchRule,
} from "@/domain/places/mod.ts";
import { type Unit, visibleUnits } from "@/domain/units/mod.ts";
import { FormDialog, RemoveDialog, rowInUrl } from "../Dialog.tsx";
import { Checkbox } from "../forms/Checkbox.tsx";
import { Field, type Options, Select } from "../forms/Field.tsx";
import { readWeeklyHours, WeeklyHoursField, weeklyHoursValues } from "../forms/WeeklyHoursField.tsx";
import {
  ProjectField,
  SuggestingField,
  typeChoiceOf,
  typeOptions,
  withTypeChoice,
} from "../logbook/TripFields.tsx";
import { itemOptions, optionsOf } from "../options.ts";
import { savedRuleUrl } from "./RuleItem.tsx";
import { PersonalField, scopeValues, UnitsField } from "./scope.tsx";

export interface RuleData {
  rules: ListedRule[];
  places: ListedPlace[];
  units: Unit[];
  kinds: ListItem[];
  projects: ListItem[];
  purposes: ListItem[];
}

const WHEN_LABELS = {
  always: "RuleAnyTime",
  within: "RuleWithinHours",
  outside: "RuleOutsideHours",
} as const;

const save: Action<PortalState> = submitThen(saveRule, ({ id }, { url }) => savedRuleUrl(url, id), ruleInput);

export const RULE_ACTIONS: Record<string, Action<PortalState>> = {
  add: save,
  edit: save,
  switch: submit(switchRule, "Saved"),
  remove: submit(removeRule, "Removed"),
};

/** With `placeId`, only the rules that name that place. */
export async function loadRuleData(state: PortalState, placeId?: string): Promise<RuleData> {
  const ask = asker(state);
  return {
    rules: await ask(listRules, { placeId }),
    places: await ask(listPlaces),
    units: await visibleUnits(state.deps.store, state.actor),
    kinds: await ask(listOtherKinds),
    projects: await ask(listItems, { kind: "projects" }),
    purposes: await ask(listItems, { kind: "purposes" }),
  };
}

interface RuleDialogsProps {
  page: FormPage<RuleData>;
  /** A new rule starts as one about trips to it. */
  place?: ListedPlace;
  state: PortalState;
  url: URL;
}

export function RuleDialogs({ page: { loaded, form }, place, state, url }: RuleDialogsProps): ReactElement {
  const { t } = state;
  const chosen = rowInUrl(url, loaded.rules.filter(({ editable }) => editable), ({ id }) => id);
  const blank = {
    stopPlaceId: place?.id,
    personal: place?.personal,
    // A personal rule holds for a trip with no driver only in the units that it names.
    imeis: place?.personal ? place.units.map(({ imei }) => imei) : [],
    type: place?.kind === "home" ? "private" : "business",
    ...weeklyHoursValues("hours", null),
  };
  return (
    <>
      <FormDialog form={form("add", blank)} url={url} heading={t("AddPlaceRule")} submit="Save" wide>
        <RuleFields data={loaded} state={state} />
      </FormDialog>
      {chosen && (
        <FormDialog
          form={form("edit", ruleValues(chosen))}
          url={url}
          heading={t("EditItem", { name: chosen.name })}
          submit="Save"
          hidden={{ id: chosen.id }}
          wide
        >
          <RuleFields data={loaded} rule={chosen} state={state} />
        </FormDialog>
      )}
      <RemoveDialog form={form("remove")} url={url} name={chosen?.name} advice="RemoveRuleAdvice" />
    </>
  );
}

function RuleFields(
  { data: { places, units, kinds, projects, purposes }, rule, state: { t, actor } }: {
    data: RuleData;
    rule?: ListedRule;
    state: PortalState;
  },
): ReactElement {
  const placeOptions: Options = [
    ["", t("RuleAnywhere")],
    ...itemOptions(
      places.map(({ id, name, personal }) => ({ id, name: personal ? `${name} (${t("OnlyYou")})` : name })),
    ),
  ];
  return (
    <>
      <fieldset class="rule-part">
        <legend>{t("RuleWhichTrips")}</legend>
        <div class="rule-fields">
          <Select name="startPlaceId" label="RuleStartsAt" options={placeOptions} />
          <Select name="stopPlaceId" label="RuleStopsAt" options={placeOptions} />
        </div>
        <Checkbox name="bothWays">{t("RuleBothWays")}</Checkbox>
        <div class="rule-fields">
          <Select name="when" label="RuleWhen" options={optionsOf(t, WHEN_LABELS)} />
        </div>
        <div class="rule-hours">
          <WeeklyHoursField name="hours" label="RuleHours" />
        </div>
      </fieldset>
      <fieldset class="rule-part">
        <legend>{t("RuleWhatTheyGet")}</legend>
        <div class="rule-fields">
          <Select name="type" label="TripType" options={typeOptions(kinds, t)} />
          <SuggestingField name="purpose" label="Purpose" suggestions={purposes.map(({ name }) => name)} />
          <ProjectField projects={projects} />
          <Field name="name" label="RuleName" hint="RuleNameHint" maxlength={MAX_RULE_NAME_LENGTH} />
        </div>
      </fieldset>
      <fieldset class="rule-part">
        <legend>{t("RuleForWhom")}</legend>
        <PersonalField mayShare={mayShare(actor)} />
        <UnitsField units={units} of={rule} />
      </fieldset>
    </>
  );
}

function ruleValues(rule: ListedRule): object {
  const { type, kindId, hours, outsideHours } = rule;
  return {
    ...rule,
    ...scopeValues(rule),
    type: typeChoiceOf(type, kindId),
    when: !hours ? "always" : outsideHours ? "outside" : "within",
    ...weeklyHoursValues("hours", hours),
  };
}

function ruleInput(fields: Fields): Fields {
  const timed = fields.when === "within" || fields.when === "outside";
  return {
    ...withTypeChoice(fields),
    hours: timed ? readWeeklyHours("hours", fields) : null,
    outsideHours: fields.when === "outside",
  };
}
