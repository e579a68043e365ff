import { submit, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf } from "@/adapters/http/page-state.ts";
import { unitHandlers, type UnitPage } from "@/adapters/http/unit-page.ts";
import { Badge } from "@/components/Badge.tsx";
import { EditLink, FormDialog, RemoveDialog, RemoveLink, rowInUrl } from "@/components/Dialog.tsx";
import { Icon } from "@/components/Icon.tsx";
import { distanceAsTyped } from "@/components/forms/distance-field.ts";
import { Field } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { backIn, withQuery } from "@/components/links.ts";
import { paged, Pager } from "@/components/Pager.tsx";
import { Section } from "@/components/Section.tsx";
import { momentAsTyped } from "@/components/forms/moment-field.ts";
import { backIcon } from "@/components/icons.ts";
import {
  ReadingFields,
  readingId,
  UnexplainedItem,
  withTypedReading,
} from "@/components/logbook/Readings.tsx";
import { UnitFrame } from "@/components/units/FleetPage.tsx";
import {
  addReading,
  explainReading,
  getOdometer,
  MAX_PURPOSE_LENGTH,
  MAX_SCALING,
  type OdometerBook,
  removeReading,
} from "@/domain/trips/mod.ts";

const READINGS_ON_A_PAGE = 30;

export const handler = unitHandlers<OdometerBook>({
  load: (ask) => ask(getOdometer),
  actions: {
    add: submitThen(
      addReading,
      (_, { url }) => withQuery(backIn(url) ?? url, { notice: "Saved" }),
      withTypedReading,
    ),
    edit: submit(addReading, "Saved", withTypedReading),
    explain: submit(explainReading, "Saved"),
    remove: submit(removeReading, "Removed"),
  },
});

export default definePortal.page<UnitPage<OdometerBook>>(function Odometer({ data, state, url }) {
  const { loaded: { unit, odometerM, readings, unexplained, removedTrips }, form } = data;
  const { t, actor, deps } = state;
  const format = formatOf(state);
  const values = { unit: actor.distanceUnit };
  const now = momentAsTyped(deps.clock.nowMs(), actor.timeZone);
  const back = backIn(url);
  const shown = paged(readings.filter(({ valueM }) => valueM !== null).reverse(), url, READINGS_ON_A_PAGE);
  const chosen = rowInUrl(url, readings.filter(({ stands }) => stands), readingId);
  const name = chosen && format.moment(chosen.atMs, null);
  const hidden = { at: chosen ? readingId(chosen) : "" };
  return (
    <UnitFrame unit={unit} state={state} url={url}>
      {back && (
        <div class="actions">
          <a class="button" href={back}>
            <Icon of={backIcon} />
            {t("Back")}
          </a>
        </div>
      )}
      {unexplained.length > 0 && (
        <Section heading={t("Unexplained")} advice={t("UnexplainedAdvice")}>
          {unexplained.toReversed().map((item) => (
            <UnexplainedItem key={item.atMs} item={{ ...item, unit }} back={back} state={state} />
          ))}
        </Section>
      )}
      <Section
        heading={t("AddReading")}
        advice={t("AddReadingAdvice", { percent: format.percent(100 * MAX_SCALING) })}
      >
        <p>{t("OdometerShouldShow", { distance: format.wholeDistance(odometerM) })}</p>
        <PostForm form={form("add", { at: now })} submit="Save">
          <ReadingFields state={state} />
        </PostForm>
      </Section>
      {shown.rows.length > 0 && (
        <Section heading={t("OdometerReadings")} advice={t("ReadingsKeptAdvice")}>
          <ul class="rows">
            {shown.rows.map((reading) => {
              const text = `${format.wholeDistance(reading.valueM ?? 0)} · ${
                format.moment(reading.atMs, null)
              }`;
              const row = { url, id: readingId(reading), name: text, t };
              return (
                <li key={reading}>
                  <span>
                    {reading.stands ? text : (
                      <>
                        <s>{text}</s> <Badge>{t("NoLongerCounts")}</Badge>
                      </>
                    )}
                    <small>{reading.userName} · {format.moment(reading.madeAtMs, null)}</small>
                  </span>
                  {reading.stands && (
                    <>
                      <EditLink {...row} />
                      <RemoveLink {...row} />
                    </>
                  )}
                </li>
              );
            })}
          </ul>
          <Pager of={shown} url={url} t={t} />
        </Section>
      )}
      {removedTrips.length > 0 && (
        <Section heading={t("RemovedTrips")}>
          <ul class="rows">
            {removedTrips.slice(-READINGS_ON_A_PAGE).map((trip) => (
              <li key={trip}>
                <span>
                  <s>{format.distance(trip.distanceM)} · {format.moment(trip.startMs, null)}</s>
                  <small>{trip.userName} · {format.moment(trip.removedAtMs, null)}</small>
                </span>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {chosen && (
        <>
          <FormDialog
            form={form("edit", { valueM: distanceAsTyped(chosen.valueM, actor.distanceUnit) })}
            url={url}
            heading={t("CorrectReading")}
            submit="Save"
            hidden={hidden}
          >
            <p>{name}</p>
            <Field name="valueM" label="OdometerIn" values={values} inputmode="decimal" />
          </FormDialog>
          <FormDialog
            form={form("explain", chosen)}
            url={url}
            heading={t("ExplainDistance")}
            submit="Save"
            hidden={hidden}
          >
            <p>{t("ExplainDistanceAdvice")}</p>
            <Field name="explanation" label="Reason" maxlength={MAX_PURPOSE_LENGTH} autofocus />
          </FormDialog>
        </>
      )}
      <RemoveDialog
        form={form("remove")}
        url={url}
        name={name}
        advice="RemoveReadingAdvice"
        hidden={hidden}
      />
    </UnitFrame>
  );
});
