import { asker } from "@/adapters/http/answers.ts";
import type { Fields } from "@/adapters/http/body.ts";
import { formHandlers, type FormPage, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import type { Context } from "@/adapters/web/mod.ts";
import { EmptyState } from "@/components/EmptyState.tsx";
import { Checkbox, Choices } from "@/components/forms/Checkbox.tsx";
import { Select } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { listIcon } from "@/components/icons.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { Notice } from "@/components/Notice.tsx";
import { itemOptions } from "@/components/options.ts";
import { Section } from "@/components/Section.tsx";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { IntervalFields } from "@/components/units/IntervalFields.tsx";
import { userOptions } from "@/components/units/Tenures.tsx";
import { unitFilterOf } from "@/components/units/unit-filter.ts";
import { loadUnitLists, type UnitLists } from "@/components/units/unit-form.ts";
import { startBulkTask } from "@/domain/bulk/mod.ts";
import { type FeatureProfile, listProfiles } from "@/domain/hardware/mod.ts";
import { type ListedUnit, listUnits, OUTPUT_NUMBERS, shareUnits } from "@/domain/units/mod.ts";
import { type ListedUser, listUsers } from "@/domain/workflows/mod.ts";

const UNITS_NAMED = 12;

interface Data {
  units: ListedUnit[];
  lists: UnitLists;
  profiles: FeatureProfile[];
  /** Those who do not see every unit already. */
  users: ListedUser[];
}

/** Those that were ticked in the list, or all that its filter finds. */
async function chosenUnits({ url, state }: Context<PortalState>): Promise<ListedUnit[]> {
  const units = await asker(state)(listUnits, unitFilterOf(url));
  const ticked = url.searchParams.getAll("imei");
  return url.searchParams.has("all") ? units : units.filter(({ tracker }) => ticked.includes(tracker.imei));
}

async function withChosenUnits(fields: Fields, ctx: Context<PortalState>): Promise<Fields> {
  return { ...fields, imeis: (await chosenUnits(ctx)).map(({ tracker }) => tracker.imei) };
}

export const handler = formHandlers<PortalState, Data>({
  title: "NewBulkTask",
  load: async (ctx) => ({
    units: await chosenUnits(ctx),
    lists: await loadUnitLists(asker(ctx.state)),
    profiles: await asker(ctx.state)(listProfiles),
    users: (await asker(ctx.state)(listUsers)).filter(({ administrator }) => !administrator),
  }),
  actions: {
    start: submitThen(startBulkTask, ({ id }) => `${PATHS.bulkTasks}/${id}`, withChosenUnits),
    share: submitThen(shareUnits, () => withQuery(PATHS.units, { notice: "Saved" }), withChosenUnits),
  },
});

export default definePortal.page<FormPage<Data>>(
  function NewBulkTask({ data: { loaded: { units, lists, profiles, users }, form }, state: { t, actor } }) {
    if (units.length === 0) {
      return (
        <EmptyState icon={listIcon} heading={t("SelectUnit")} advice={t("BulkTasksAdvice")}>
          <a class="button button-primary" href={PATHS.units}>{t("ChooseUnits")}</a>
        </EmptyState>
      );
    }
    const kinds = ([
      ["profile", "FeatureProfile", profiles.length > 0],
      ["sendInterval", "SendInterval", actor.maySetSendInterval],
      ["department", "Department", lists.departments.length > 0],
      ["tag", "Tag", lists.tags.length > 0],
      ["output", "Output", true],
    ] as const).filter(([, , isOffered]) => isOffered);
    const names = units.slice(0, UNITS_NAMED).map(({ name }) => name).join(", ") +
      (units.length > UNITS_NAMED ? ", …" : "");
    return (
      <div class="page page-narrow">
        <Stylesheet of="fleet" />
        <PostForm form={form("start", { kind: kinds[0]?.[0], interval: 30 })} submit="StartTask">
          <Section heading={t("UnitCount", { count: units.length })} advice={names}>
            <Choices
              name="kind"
              label="WhatToApply"
              type="radio"
              options={kinds.map(([kind, label]) => [kind, t(label)])}
            />
            <div class="columns when-chosen when-profile">
              <Select name="profileId" label="FeatureProfile" options={itemOptions(profiles)} />
            </div>
            <div class="when-chosen when-sendInterval">
              <IntervalFields />
            </div>
            <div class="columns when-chosen when-department">
              <Select name="departmentId" label="Department" options={itemOptions(lists.departments)} />
            </div>
            <div class="columns when-chosen when-tag">
              <Select name="tagId" label="Tag" options={itemOptions(lists.tags)} />
            </div>
            <div class="when-chosen when-department when-tag">
              <Checkbox name="remove">{t("TakeAwayInstead")}</Checkbox>
            </div>
            <div class="stack when-chosen when-output">
              <div class="pair">
                <Select
                  name="output"
                  label="Output"
                  options={OUTPUT_NUMBERS.map((output) => [output, `DOUT${output}`])}
                />
                <Select name="on" label="State" options={[["0", t("Off")], ["1", t("On")]]} />
              </div>
              <Notice kind="warning">{t("BulkOutputWarning")}</Notice>
            </div>
          </Section>
        </PostForm>
        {users.length > 0 && (
          <Section heading={t("GiveAccess")} advice={t("GiveAccessAdvice")}>
            <PostForm form={form("share")} submit="GiveAccess">
              <Checkbox name="allUsers">{t("AllUsers")}</Checkbox>
              <Choices
                name="userIds"
                label="ChosenUsers"
                type="checkbox"
                options={userOptions(users)}
              />
            </PostForm>
          </Section>
        )}
      </div>
    );
  },
);
