import { asker } from "@/adapters/http/answers.ts";
import type { Fields } from "@/adapters/http/body.ts";
import { formHandlers, type FormPage } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import { submitUndoably } from "@/adapters/http/undoable.ts";
import { Select, TextArea } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { LogbookDetail } from "@/components/logbook/LogbookPage.tsx";
import {
  SuggestingField,
  type TripLists,
  tripListsOf,
  typeOptions,
  withTypeChoice,
} from "@/components/logbook/TripFields.tsx";
import { itemOptions } from "@/components/options.ts";
import { Section } from "@/components/Section.tsx";
import { editTrips, MAX_NOTE_LENGTH } from "@/domain/trips/mod.ts";

/** A blank choice keeps what each trip has, so "none" needs a value of its own. */
const CLEARED = "-";

export const handler = formHandlers<PortalState, TripLists>({
  title: "EditTrips",
  load: ({ state }) => tripListsOf(asker(state)),
  actions: {
    edit: submitUndoably(
      editTrips,
      (fields, { url }) => ({ ...withTypeChoice(filledIn(fields)), ids: idsIn(url) }),
      logOf,
    ),
  },
});

export default definePortal.page<FormPage<TripLists>>(
  function EditTrips({ data: { loaded, form }, state, url }) {
    const { t } = state;
    const keep = ["", t("KeepAsItIs")] as const;
    const heading = <h2>{t("TripCount", { count: idsIn(url).length })}</h2>;
    return (
      <LogbookDetail state={state} url={url} back={logOf(url)} heading={heading}>
        <Section heading={t("Details")} advice={t("EditTripsAdvice")}>
          <PostForm form={form("edit")} submit="Save">
            <div class="columns">
              <Select name="type" label="TripType" options={[keep, ...typeOptions(loaded.kinds, t)]} />
              <Select
                name="driverId"
                label="Driver"
                options={[keep, [CLEARED, t("NoDriver")], ...itemOptions(loaded.drivers)]}
              />
              <SuggestingField name="purpose" label="Purpose" suggestions={loaded.purposes} />
              <SuggestingField name="visited" label="Visited" suggestions={[]} />
              <Select
                name="projectId"
                label="Project"
                options={[keep, [CLEARED, t("NoneNeuter")], ...itemOptions(loaded.projects)]}
              />
            </div>
            <TextArea name="note" label="Note" rows={2} maxlength={MAX_NOTE_LENGTH} />
          </PostForm>
        </Section>
      </LogbookDetail>
    );
  },
);

function idsIn(url: URL): string[] {
  return url.searchParams.get("ids")?.split(",").filter(Boolean) ?? [];
}

/** The search that the trips were chosen from. */
function logOf({ search }: URL): string {
  return withQuery(PATHS.tripLog + search, { ids: null });
}

function filledIn(fields: Fields): Fields {
  const filled = Object.entries(fields).filter(([, value]) => String(value).trim() !== "");
  return Object.fromEntries(filled.map(([name, value]) => [name, value === CLEARED ? null : value]));
}
