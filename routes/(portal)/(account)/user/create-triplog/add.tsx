import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import { Choices } from "@/components/forms/Checkbox.tsx";
import { typedAsMetres } from "@/components/forms/distance-field.ts";
import { Field, Select, TextArea } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { backIn, PATHS, withQuery } from "@/components/links.ts";
import { LogbookDetail } from "@/components/logbook/LogbookPage.tsx";
import {
  ProjectField,
  SuggestingField,
  type TripLists,
  tripListsOf,
  typeOptions,
  withTypeChoice,
} from "@/components/logbook/TripFields.tsx";
import { tripPath } from "@/components/logbook/words.ts";
import { NoUnits } from "@/components/NoUnits.tsx";
import { itemOptions, unitOptions } from "@/components/options.ts";
import { Section } from "@/components/Section.tsx";
import { MAX_ADDRESS_LENGTH } from "@/domain/places/mod.ts";
import { addTrip, MAX_NOTE_LENGTH } from "@/domain/trips/mod.ts";
import { type Unit, visibleUnits } from "@/domain/units/mod.ts";

interface Data {
  units: Unit[];
  lists: TripLists;
}

export const handler = formHandlers<PortalState, Data>({
  title: "AddTrip",
  load: async ({ state }) => ({
    units: await visibleUnits(state.deps.store, state.actor),
    lists: await tripListsOf(asker(state)),
  }),
  actions: {
    add: submitThen(
      addTrip,
      ({ id }, { url }) => withQuery(backIn(url) ?? tripPath(id), { notice: "TripAdded" }),
      (fields, { state }) => ({
        ...withTypeChoice(fields),
        distanceM: typedAsMetres(fields.distanceM, state.actor.distanceUnit),
      }),
    ),
  },
});

export default definePortal.page<FormPage<Data>>(function AddTrip({ data: { loaded, form }, state, url }) {
  const { units, lists } = loaded;
  const { t, actor } = state;
  if (units.length === 0) return <NoUnits t={t} />;
  // A gap or an unexplained distance links here with what it knows.
  const values = { type: "business", driverId: actor.userId, ...Object.fromEntries(url.searchParams) };
  const back = backIn(url) ?? withQuery(PATHS.tripLog, { imei: url.searchParams.get("imei") });
  return (
    <LogbookDetail state={state} url={url} back={back} heading={<h2>{t("MissedTrip")}</h2>}>
      <Section heading={t("Details")} advice={t("AddTripAdvice")}>
        <PostForm form={form("add", values)} submit="AddTrip">
          <div class="columns">
            <Select name="imei" label="Unit" options={unitOptions(units)} />
            <Select name="driverId" label="Driver" options={itemOptions(lists.drivers)} />
            <Field name="startAt" label="StartTime" type="datetime-local" />
            <Field name="stopAt" label="StopTime" type="datetime-local" />
            <Field name="startAddress" label="StartAddress" maxlength={MAX_ADDRESS_LENGTH} />
            <Field name="stopAddress" label="StopAddress" maxlength={MAX_ADDRESS_LENGTH} />
            <Field
              name="distanceM"
              label="DistanceIn"
              values={{ unit: actor.distanceUnit }}
              inputmode="decimal"
            />
          </div>
          <Choices name="type" label="TripType" type="radio" options={typeOptions(lists.kinds, t)} />
          <div class="columns">
            <SuggestingField name="purpose" label="Purpose" suggestions={lists.purposes} />
            <SuggestingField name="visited" label="Visited" suggestions={[]} />
            <ProjectField projects={lists.projects} />
          </div>
          <TextArea name="note" label="Note" rows={2} maxlength={MAX_NOTE_LENGTH} />
        </PostForm>
      </Section>
    </LogbookDetail>
  );
});
