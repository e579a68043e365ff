import { submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf } from "@/adapters/http/page-state.ts";
import { unitHandlers, type UnitPage } from "@/adapters/http/unit-page.ts";
import { Badge } from "@/components/Badge.tsx";
import { DialogLink, FormDialog } from "@/components/Dialog.tsx";
import { Facts } from "@/components/Facts.tsx";
import { Checkbox } from "@/components/forms/Checkbox.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { monthName } from "@/components/logbook/months.tsx";
import { Notice } from "@/components/Notice.tsx";
import { Section } from "@/components/Section.tsx";
import { UnitFrame } from "@/components/units/FleetPage.tsx";
import { monthInWords } from "@/domain/attestation/mod.ts";
import { getAutoplan, reportToAutoplan, setAutoplanAutomatic } from "@/domain/autoplan/mod.ts";
import { hasAccess, type ValueOf } from "@/domain/kernel/mod.ts";

type Data = ValueOf<typeof getAutoplan>;

export const handler = unitHandlers<Data>({
  load: (ask) => ask(getAutoplan),
  actions: {
    report: submit(reportToAutoplan, "AutoplanReported"),
    automatic: submit(setAutoplanAutomatic, "Saved"),
  },
});

export default definePortal.page<UnitPage<Data>>(function Autoplan({ data: { loaded, form }, state, url }) {
  const { unit, available, automatic, month, isOpen, kilometres, attempts } = loaded;
  const { t, actor } = state;
  const format = formatOf(state);
  const km = (value: number): string => `${format.count(value)} km`;
  const reported = attempts.find((attempt) => attempt.month === month && !attempt.failure);
  const figures = reported ?? kilometres;
  const obstacle = !available
    ? "AutoplanNotSetUp"
    : !unit.registrationNumber
    ? "AutoplanNeedsPlate"
    : !figures
    ? "AutoplanNoRecords"
    : !isOpen && "AutoplanOutsideWindow";
  const plateField = `${withQuery(PATHS.unit, { imei: unit.tracker.imei })}#edit-registrationNumber`;
  return (
    <UnitFrame unit={unit} state={state} url={new URL(PATHS.unitTax, url)}>
      <Section
        heading={t("AutoplanFor", { month: monthInWords(month, state.language) })}
        advice={t("AutoplanAdvice")}
      >
        {figures && (
          <Facts
            facts={[
              [t("Total"), km(figures.totalKm)],
              [t("AutoplanOdometer"), km(figures.odometerKm)],
              [t("Business"), km(figures.businessKm)],
              [t("AutoplanPrivate"), km(figures.privateKm)],
            ]}
          />
        )}
        {reported
          ? <Notice kind="success">{t("AutoplanAlreadyReported")}</Notice>
          : obstacle
          ? (
            <Notice kind="info">
              {t(obstacle)} {obstacle === "AutoplanNeedsPlate" && <a href={plateField}>{t("TaxFillIn")}</a>}
            </Notice>
          )
          : (
            <div class="actions">
              <DialogLink url={url} dialog="report">{t("AutoplanReportNow")}</DialogLink>
            </div>
          )}
      </Section>
      <Section heading={t("AutoplanAutomatic")} advice={t("AutoplanAutomaticAdvice")}>
        <PostForm
          form={form("automatic", { on: automatic })}
          submit="Save"
          readOnly={!hasAccess(actor, "editUnits")}
        >
          <Checkbox name="on">{t("AutoplanEveryMonth")}</Checkbox>
        </PostForm>
      </Section>
      {attempts.length > 0 && (
        <Section heading={t("AutoplanHistory")}>
          <ul class="rows">
            {attempts.toReversed().map(({ month, totalKm, atMs, byName, failure, registrationNumber }) => (
              <li key={month}>
                <span>
                  {monthName(month, state)} · {km(totalKm)}
                  <small>{byName ?? t("AutoplanAutomatic")} · {format.moment(atMs, null)}</small>
                  {failure && <small>{t(failure, { plate: registrationNumber })}</small>}
                </span>
                <Badge tone={failure ? "bad" : "good"}>
                  {t(failure ? "AutoplanFailed" : "AutoplanReported")}
                </Badge>
              </li>
            ))}
          </ul>
        </Section>
      )}
      <FormDialog form={form("report")} url={url} heading={t("AutoplanReportNow")} submit="Send">
        <p>{t("AutoplanOnlyOnce", { month: monthInWords(month, state.language) })}</p>
      </FormDialog>
    </UnitFrame>
  );
});
