import type { ReactElement } from "react";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import type { Translate } from "@/adapters/i18n/mod.ts";
import { dateAt } from "@/domain/kernel/mod.ts";
import type { Retention, RetentionPreview } from "@/domain/retention/mod.ts";
import { FormDialog } from "../Dialog.tsx";
import { PasswordField, Select } from "../forms/Field.tsx";
import type { Form } from "../forms/form.ts";
import { PostForm } from "../forms/Forms.tsx";
import { Notice } from "../Notice.tsx";
import { Section } from "../Section.tsx";

const OFFERED_MONTHS = [1, 3, 6, 12, 24, 36, 60, 72, 84, 96, 120];
const LEGAL_ADVICE = { se: "KeepingTimeSweden", no: "KeepingTimeNorway", gb: "KeepingTimeBritain" } as const;

interface Props<Shown> {
  retention: Shown;
  form: Form;
  state: PortalState;
}

export function RetentionSection({ retention, form, state }: Props<Retention>): ReactElement {
  const { t } = state;
  const { changed, country, positionsBeforeMs, tripsBeforeMs } = retention;
  // The API can set other periods than those offered.
  const options = (chosen: number | null): [string, string][] =>
    [...new Set([...OFFERED_MONTHS, ...chosen ? [chosen] : []])].sort((a, b) => a - b).map((
      months,
    ) => [`${months}`, periodText(months, t)]);
  return (
    <Section heading={t("Retention")} advice={t("RetentionAdvice")}>
      <PostForm form={form} submit="ReviewRetention">
        <div class="columns">
          <Select
            name="positionMonths"
            label="KeepPositions"
            options={[["", t("AsLongAsTrips")], ...options(retention.positionMonths)]}
          />
          <Select
            name="tripMonths"
            label="KeepTrips"
            options={[["", t("KeptForEver")], ...options(retention.tripMonths)]}
          />
        </div>
        <small>{t(LEGAL_ADVICE[country])}</small>
        <Notice kind="info">
          {positionsBeforeMs === null
            ? <p>{t("NothingIsDeleted")}</p>
            : <p>{t("PositionsGoBefore", { day: dayText(positionsBeforeMs, state) })}</p>}
          {tripsBeforeMs !== null && <p>{t("TripsGoBefore", { day: dayText(tripsBeforeMs, state) })}</p>}
          {changed && <small>{changed.byName} · {formatOf(state).moment(changed.atMs, null)}</small>}
        </Notice>
      </PostForm>
    </Section>
  );
}

/** Says what the periods would delete, before they are saved. */
export function RetentionDialog(
  { retention, form, state, url }: Props<RetentionPreview> & { url: URL },
): ReactElement {
  const { t } = state;
  const { positionMonths, tripMonths, positionsBeforeMs, tripsBeforeMs, legalMonths, deletesMore } =
    retention;
  const atOnce = (affected: RetentionPreview["trips"]): string =>
    affected
      ? t("GoesAtOnce", { count: affected.units, day: dayText(affected.oldestMs, state) })
      : t("NothingThatOld");
  const kinds = [
    ["PositionsGoBefore", positionsBeforeMs, retention.positions, "WhatPositionsTake"],
    ["TripsGoBefore", tripsBeforeMs, retention.trips, "WhatTripsTake"],
  ] as const;
  const areTripsShort = tripMonths !== null && tripMonths < legalMonths;
  // Positions go by the day, so a January's need a year more.
  const areRoutesShort = positionMonths !== null && positionMonths < legalMonths + 12;
  return (
    <FormDialog
      form={form}
      url={url}
      heading={t(deletesMore ? "DeleteOldQuestion" : "SaveRetentionQuestion")}
      submit={deletesMore ? "SaveAndDelete" : "Save"}
      hidden={{ positionMonths: `${positionMonths ?? ""}`, tripMonths: `${tripMonths ?? ""}` }}
      danger={deletesMore}
      wide
    >
      {positionsBeforeMs === null && <p>{t("NothingIsDeleted")}</p>}
      {kinds.map(([heading, limitMs, affected, advice]) =>
        limitMs !== null && (
          <div key={heading}>
            <p>
              <strong>{t(heading, { day: dayText(limitMs, state) })}</strong>
            </p>
            <p>{atOnce(affected)}</p>
            <small>{t(advice)}</small>
          </div>
        )
      )}
      {(areTripsShort || areRoutesShort) && (
        <Notice kind="warning">
          <p>
            <strong>{t(areTripsShort ? "TripsShorterThanLaw" : "RoutesShorterThanLaw")}</strong>{" "}
            {t(LEGAL_ADVICE[retention.country])}
          </p>
          {tripMonths !== null && tripMonths < 12 && <p>{t("TaxYearInPart")}</p>}
        </Notice>
      )}
      {deletesMore && <p>{t("DeletingBeginsAtOnce")}</p>}
      {deletesMore && <PasswordField name="currentPassword" label="CurrentPassword" />}
    </FormDialog>
  );
}

function periodText(months: number, t: Translate): string {
  return months % 12 === 0 ? t("KeptYears", { count: months / 12 }) : t("KeptMonths", { count: months });
}

function dayText(atMs: number, state: PortalState): string {
  return formatOf(state).date(`${dateAt(atMs, state.actor.timeZone)}`);
}
