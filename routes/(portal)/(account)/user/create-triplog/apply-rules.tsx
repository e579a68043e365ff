import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState, todayOf } from "@/adapters/http/page-state.ts";
import type { Context } from "@/adapters/web/mod.ts";
import { Field } from "@/components/forms/Field.tsx";
import { type Form, formOf } from "@/components/forms/form.ts";
import { ActionProblems, FilterForm, PostForm } from "@/components/forms/Forms.tsx";
import { ProblemSummary } from "@/components/forms/ProblemSummary.tsx";
import { asBack, backIn, PATHS } from "@/components/links.ts";
import { LogbookDetail } from "@/components/logbook/LogbookPage.tsx";
import { typeText } from "@/components/logbook/words.ts";
import { paged, Pager } from "@/components/Pager.tsx";
import { Table } from "@/components/Table.tsx";
import { submitUndoably } from "@/adapters/http/undoable.ts";
import { TripCell } from "@/components/logbook/TripCell.tsx";
import { listRules } from "@/domain/places/mod.ts";
import { applyRules, previewRules, type RulePreview, undoEdit } from "@/domain/trips/mod.ts";

const TRIPS_ON_A_PAGE = 50;

interface Data extends RulePreview {
  filter: Form;
  ruleName: string | undefined;
}

export const handler = formHandlers<PortalState, Data>({
  title: "RuleApplyToEarlier",
  async load(ctx) {
    const { deps, actor, t } = ctx.state;
    const search = ruleSearchOf(ctx);
    const preview = await previewRules(deps, actor, search);
    return {
      ...preview.ok ? preview.value : { changes: [], total: 0 },
      filter: formOf(t, search, preview.ok ? undefined : preview),
      ruleName: (await asker(ctx.state)(listRules)).find(({ id }) => id === search.ruleId)?.name,
    };
  },
  actions: {
    apply: submitUndoably(applyRules, (_fields, ctx) => ruleSearchOf(ctx)),
    undo: submit(undoEdit, "Undone"),
  },
});

export default definePortal.page<FormPage<Data>>(function ApplyRules({ data: { loaded, form }, state, url }) {
  const { changes, total, filter, ruleName } = loaded;
  const { t } = state;
  const shown = paged(changes, url, TRIPS_ON_A_PAGE);
  const here = asBack(url);
  const heading = (
    <div>
      <h2>{ruleName ?? t("PlaceRules")}</h2>
      <p>{t("ApplyRulesAdvice")}</p>
    </div>
  );
  return (
    <LogbookDetail state={state} url={url} back={backIn(url) ?? PATHS.rules} heading={heading}>
      <ProblemSummary form={filter} />
      <ActionProblems form={form} actions={["apply", "undo"]} />
      <FilterForm form={filter}>
        {["rule", "imei", "back"].flatMap((name) =>
          url.searchParams.getAll(name).map((value) => (
            <input key={value} type="hidden" name={name} value={value} />
          ))
        )}
        <Field name="from" type="date" label="From" />
        <Field name="to" type="date" label="To" />
        <button class="button" type="submit">{t("Show")}</button>
      </FilterForm>
      {total > 0 && (
        <PostForm form={{ ...form("apply"), problems: [] }} class="lead">
          <p>{t("RulesWouldChange", { count: total })}</p>
          <button class="button button-primary" type="submit">
            {t("ChangeTrips", { count: changes.length })}
          </button>
        </PostForm>
      )}
      <Table
        caption={t("RuleApplyToEarlier")}
        rows={shown.rows}
        whenEmpty={t("RulesChangeNothing")}
        columns={[
          {
            heading: t("Trip"),
            cell: ({ trip }) => <TripCell trip={trip} back={here} state={state} />,
          },
          { heading: t("Now"), cell: ({ trip }) => trip.toReview ? t("ToReview") : typeText(trip, t) },
          {
            heading: t("Becomes"),
            cell: ({ ruling }) => [typeText(ruling, t), ruling.purpose].filter(Boolean).join(" · "),
          },
        ]}
      />
      <Pager of={shown} url={url} t={t} />
    </LogbookDetail>
  );
});

function ruleSearchOf(
  { url: { searchParams }, state }: Context<PortalState>,
): Record<string, string | string[] | null> {
  const today = todayOf(state);
  return {
    ruleId: searchParams.get("rule"),
    imeis: searchParams.getAll("imei"),
    from: searchParams.get("from") ?? `${today.with({ day: 1 }).subtract({ months: 2 })}`,
    to: searchParams.get("to") ?? `${today}`,
  };
}
