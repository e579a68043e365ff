import { submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf } from "@/adapters/http/page-state.ts";
import { unitHandlers, type UnitPage } from "@/adapters/http/unit-page.ts";
import { PostForm } from "@/components/forms/Forms.tsx";
import { Section } from "@/components/Section.tsx";
import { UnitFrame } from "@/components/units/FleetPage.tsx";
import {
  loadUnitLists,
  unitInput,
  type UnitLists,
  unitValues,
  withMetersRequired,
} from "@/components/units/unit-form.ts";
import { UnitFields } from "@/components/units/UnitFields.tsx";
import { hasAccess } from "@/domain/kernel/mod.ts";
import { editUnit, listNameChanges, type NameChange } from "@/domain/units/mod.ts";

interface Data {
  lists: UnitLists;
  names: NameChange[];
}

export const handler = unitHandlers<Data>({
  load: async (ask) => ({ lists: await loadUnitLists(ask), names: await ask(listNameChanges) }),
  actions: { edit: submit(withMetersRequired(editUnit), "Saved", unitInput) },
});

export default definePortal.page<UnitPage<Data>>(
  function EditTerminal({ data: { loaded: { unit, lists, names }, form }, state, url }) {
    const { t, actor } = state;
    const format = formatOf(state);
    return (
      <UnitFrame unit={unit} state={state} url={url}>
        <PostForm
          form={form("edit", unitValues(unit, actor.distanceUnit))}
          class="stack long-form"
          submit="Save"
          hidden={{ shownOdometerM: unit.initialOdometerM }}
          readOnly={!hasAccess(actor, "editUnits")}
        >
          <UnitFields lists={lists} distanceUnit={actor.distanceUnit} />
        </PostForm>
        {names.length > 0 && (
          <Section heading={t("NameHistory")} advice={t("NameHistoryAdvice")}>
            <ul class="rows">
              {names.toReversed().map(({ atMs, from, to, byName }) => (
                <li key={atMs}>
                  <span>
                    {from} → {to}
                    <small>{format.moment(atMs, null)} · {byName}</small>
                  </span>
                </li>
              ))}
            </ul>
          </Section>
        )}
      </UnitFrame>
    );
  },
);
