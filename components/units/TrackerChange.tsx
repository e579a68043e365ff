import type { ReactElement } from "react";
import type { FormPage } from "@/adapters/http/form-page.ts";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { hasImei } from "@/domain/devices/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { DialogLink, FormDialog } from "../Dialog.tsx";
import { Checkbox } from "../forms/Checkbox.tsx";
import { Field } from "../forms/Field.tsx";
import { Notice } from "../Notice.tsx";
import { Section } from "../Section.tsx";
import { trackerText } from "./labels.ts";
import { TrackerFields } from "./TrackerFields.tsx";

interface TrackerChangeProps {
  unit: Unit;
  /** Once the tracker has left the unit, nothing here can restore the engine. */
  engineCut: boolean;
  state: PortalState;
  url: URL;
  form: FormPage<unknown>["form"];
}

/** Replacing the tracker and archiving the unit, with the trackers that it has had. */
export function TrackerChange({ unit, engineCut, state, url, form }: TrackerChangeProps): ReactElement {
  const { t } = state;
  const format = formatOf(state);
  const archived = unit.archivedAtMs !== null;
  const replace = archived ? "FitTracker" : "ReplaceTracker";
  const keep = hasImei(unit.tracker.protocol) && (
    <>
      {engineCut && <Notice kind="warning">{t("RestoreEngineFirst")}</Notice>}
      <Checkbox name="keepTracker" hint="KeepTrackerHint">{t("KeepTracker")}</Checkbox>
    </>
  );
  return (
    <Section
      heading={t(archived ? "Archived" : "ReplaceOrArchive")}
      advice={t(archived ? "ArchivedAdvice" : "ReplaceOrArchiveAdvice")}
    >
      <div class="actions">
        <DialogLink url={url} dialog="replace">{t(replace)}</DialogLink>
        {unit.tracker.protocol !== "phone" && (
          <DialogLink url={url} dialog="phone">{t("UsePhone")}</DialogLink>
        )}
        {!archived && <DialogLink url={url} dialog="archive">{t("ArchiveUnit")}</DialogLink>}
      </div>
      {unit.formerTrackers.length > 0 && (
        <div>
          <h3>{t("FormerTrackers")}</h3>
          <ul class="rows">
            {unit.formerTrackers.toReversed().map((tracker) => (
              <li key={tracker.untilMs}>
                <span>{trackerText(tracker, t)} {tracker.model}</span>
                <small>{t("UntilTime", { time: format.moment(tracker.untilMs, null) })}</small>
              </li>
            ))}
          </ul>
        </div>
      )}
      <FormDialog form={form("replace")} url={url} heading={t(replace)} submit={replace} wide>
        <p>{t("ReplaceTrackerAdvice")}</p>
        <TrackerFields imeiName="newImei" />
        <div class="columns">
          <Field name="fittedOn" label="FittedOn" hint="FittedOnHint" type="date" />
        </div>
        {keep}
      </FormDialog>
      <FormDialog form={form("phone")} url={url} heading={t("UsePhone")} submit="UsePhone">
        <p>{t("UsePhoneAdvice")}</p>
        {keep}
      </FormDialog>
      <FormDialog
        form={form("archive", { keepTracker: true })}
        url={url}
        heading={t("ArchiveQuestion", { name: unit.name })}
        submit="ArchiveUnit"
        danger
      >
        <p>{t("ArchiveAdvice")}</p>
        {keep}
      </FormDialog>
    </Section>
  );
}
