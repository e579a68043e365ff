import type { Fields } from "@/adapters/http/body.ts";
import { submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { unitHandlers, type UnitPage } from "@/adapters/http/unit-page.ts";
import {
  DialogLink,
  EditLink,
  FormDialog,
  RemoveDialog,
  RemoveLink,
  rowInUrl,
  RowLink,
} from "@/components/Dialog.tsx";
import { Facts } from "@/components/Facts.tsx";
import { distanceAsTyped, typedAsMetres } from "@/components/forms/distance-field.ts";
import { Field, TextArea } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { removeIcon } from "@/components/icons.ts";
import { Section } from "@/components/Section.tsx";
import { UnitFrame } from "@/components/units/FleetPage.tsx";
import { DueBadge, dueName, dueText } from "@/components/units/service.tsx";
import { hasAccess } from "@/domain/kernel/mod.ts";
import {
  type Due,
  getService,
  logService,
  removeServiceEntry,
  removeServiceInterval,
  saveServiceInterval,
  type UnitService,
} from "@/domain/service/mod.ts";
import { editUnit } from "@/domain/units/mod.ts";

const INSPECTION = "inspection";

function inMetres(fields: Fields, { state: { actor: { distanceUnit } } }: { state: PortalState }): Fields {
  return {
    ...fields,
    everyM: typedAsMetres(fields.everyM, distanceUnit),
    odometerM: typedAsMetres(fields.odometerM, distanceUnit),
  };
}

export const handler = unitHandlers<UnitService>({
  load: (ask) => ask(getService),
  actions: {
    add: submit(saveServiceInterval, "Saved", inMetres),
    edit: submit(saveServiceInterval, "Saved", inMetres),
    remove: submit(removeServiceInterval, "Removed"),
    log: submit(logService, "Saved", inMetres),
    removeEntry: submit(removeServiceEntry, "Removed"),
    inspection: submit(
      editUnit,
      "Saved",
      ({ imei, inspectionMonths, nextInspection }) => ({ imei, inspectionMonths, nextInspection }),
    ),
  },
});

export default definePortal.page<UnitPage<UnitService>>(
  function Service({ data: { loaded, form }, state, url }) {
    const { unit, now, due, history } = loaded;
    const { t, actor } = state;
    const format = formatOf(state);
    const mayEdit = hasAccess(actor, "editUnits");
    const idOf = ({ interval }: Due): string => interval?.id ?? INSPECTION;
    const chosen = rowInUrl(url, due, idOf);
    const interval = chosen?.interval;
    const entry = rowInUrl(url, history, ({ id }) => id);
    const values = { unit: actor.distanceUnit };
    const typed = <T extends { odometerM: number }>(milestone: T): object => ({
      ...milestone,
      odometerM: distanceAsTyped(milestone.odometerM, actor.distanceUnit),
    });
    const milestoneFields = (
      <div class="columns">
        <Field name="day" label="Day" type="date" />
        <Field name="odometerM" label="OdometerIn" values={values} inputmode="decimal" />
        <Field name="operatingHours" label="OperatingHours" inputmode="decimal" />
      </div>
    );
    const intervalFields = (
      <>
        <Field name="name" label="Name" hint="ServiceNameHint" maxlength={50} autofocus />
        <div class="columns">
          <Field name="everyM" label="EveryDistance" values={values} inputmode="numeric" />
          <Field name="everyHours" label="EveryHours" inputmode="numeric" />
          <Field name="everyMonths" label="EveryMonths" inputmode="numeric" />
        </div>
        <h3>{t("CountedFrom")}</h3>
        {milestoneFields}
      </>
    );
    return (
      <UnitFrame unit={unit} state={state} url={url}>
        <Section heading={t("Meters")} advice={t("MetersAdvice")}>
          <Facts
            facts={[[t("Odometer"), format.wholeDistance(now.odometerM)], [
              t("OperatingHours"),
              format.hours(now.operatingHours),
            ]]}
          />
        </Section>
        <Section heading={t("ServiceIntervals")} advice={t("ServiceIntervalsAdvice")}>
          {due.length === 0 && <p>{t("NoServiceIntervals")}</p>}
          <ul class="rows">
            {due.map((one) => (
              <li key={idOf(one)} class="output">
                <span>
                  <strong>{dueName(one, t)}</strong> <DueBadge due={one} t={t} />
                  <small>{dueText(one, format, t)}</small>
                </span>
                {mayEdit && (
                  <div class="actions">
                    <DialogLink url={url} dialog="log" id={idOf(one)}>
                      {t("MarkAsDone")}
                      <span class="visually-hidden">: {dueName(one, t)}</span>
                    </DialogLink>
                    {one.interval && <EditLink url={url} id={idOf(one)} name={one.interval.name} t={t} />}
                    {one.interval && <RemoveLink url={url} id={idOf(one)} name={one.interval.name} t={t} />}
                  </div>
                )}
              </li>
            ))}
          </ul>
          {mayEdit && (
            <div class="actions">
              <DialogLink url={url} dialog="add">{t("AddServiceInterval")}</DialogLink>
            </div>
          )}
        </Section>
        {mayEdit && (
          <Section heading={t("Inspection")} advice={t("InspectionAdvice")}>
            <PostForm form={form("inspection", unit)} submit="Save">
              <div class="columns">
                <Field name="nextInspection" label="NextInspection" type="date" />
                <Field name="inspectionMonths" label="InspectionPeriod" inputmode="numeric" />
              </div>
            </PostForm>
          </Section>
        )}
        <Section heading={t("ServiceHistory")}>
          {history.length === 0 && <p>{t("NoServiceHistory")}</p>}
          <ul class="rows">
            {history.toReversed().map(({ id, name, day, odometerM, operatingHours, note, byName }) => (
              <li key={id}>
                <span>
                  {name ?? t("Inspection")}
                  <small>
                    {[format.date(day), format.wholeDistance(odometerM), format.hours(operatingHours), byName]
                      .join(" · ")}
                  </small>
                  {note && <small>{note}</small>}
                </span>
                {mayEdit && (
                  <RowLink
                    url={url}
                    dialog="removeEntry"
                    id={id}
                    icon={removeIcon}
                    label={t("RemoveItem", { name: name ?? t("Inspection") })}
                  />
                )}
              </li>
            ))}
          </ul>
          {mayEdit && (
            <div class="actions">
              <DialogLink url={url} dialog="log">{t("LogOtherWork")}</DialogLink>
            </div>
          )}
        </Section>

        <FormDialog
          form={form("add", typed(now))}
          url={url}
          heading={t("AddServiceInterval")}
          submit="Add"
          wide
        >
          {intervalFields}
        </FormDialog>
        {interval && (
          <FormDialog
            form={form("edit", {
              ...interval,
              ...typed(interval.start),
              everyM: distanceAsTyped(interval.everyM, actor.distanceUnit),
            })}
            url={url}
            heading={interval.name}
            submit="Save"
            hidden={{ id: interval.id }}
            wide
          >
            {intervalFields}
          </FormDialog>
        )}
        <FormDialog
          form={form("log", typed(now))}
          url={url}
          heading={chosen ? dueName(chosen, t) : t("LogOtherWork")}
          submit="Save"
          hidden={interval ? { intervalId: interval.id } : chosen && { kind: INSPECTION }}
          wide
        >
          {!chosen && <Field name="name" label="WorkDone" maxlength={50} autofocus />}
          {milestoneFields}
          <TextArea name="note" label="Note" maxlength={200} />
        </FormDialog>
        <RemoveDialog form={form("remove")} url={url} name={interval?.name} advice="RemoveIntervalAdvice" />
        <RemoveDialog
          form={form("removeEntry")}
          url={url}
          name={entry && (entry.name ?? t("Inspection"))}
          advice="RemoveEntryAdvice"
        />
      </UnitFrame>
    );
  },
);
