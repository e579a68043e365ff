import type { ReactElement } from "react";
import { submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState, todayOf } from "@/adapters/http/page-state.ts";
import { unitHandlers, type UnitPage } from "@/adapters/http/unit-page.ts";
import { EditLink, FormDialog, rowInUrl } from "@/components/Dialog.tsx";
import { Notice } from "@/components/Notice.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { Section } from "@/components/Section.tsx";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { amountsIn } from "@/components/tax/amounts.ts";
import { BenefitWorking } from "@/components/tax/BenefitWorking.tsx";
import { FactFields, PAYER_LABELS, TermsFields } from "@/components/tax/FactFields.tsx";
import { ForecastLimits } from "@/components/tax/Forecast.tsx";
import { GroundsNotice, RatesUsed } from "@/components/tax/Grounds.tsx";
import { allowanceRateText } from "@/components/tax/rate-words.ts";
import { SumTable } from "@/components/tax/Working.tsx";
import { CAUTION_TEXTS, pricesPath } from "@/components/tax/words.ts";
import { UnitFrame } from "@/components/units/FleetPage.tsx";
import { namesOfUsers } from "@/domain/accounts/mod.ts";
import { monthInWords } from "@/domain/attestation/mod.ts";
import { hasAccess, type ValueOf } from "@/domain/kernel/mod.ts";
import { taxYearOf } from "@/domain/rates/mod.ts";
import {
  forecastTaxYear,
  getTaxFacts,
  listBenefits,
  listMileage,
  setHolderTerms,
  setTaxFacts,
} from "@/domain/tax/mod.ts";

interface Data {
  facts: ValueOf<typeof getTaxFacts>;
  benefits: ValueOf<typeof listBenefits>;
  mileage: ValueOf<typeof listMileage>;
  forecast: ValueOf<typeof forecastTaxYear>;
  names: Map<string, string>;
}

type Props = UnitPage<Data> & { state: PortalState; url: URL };

export const handler = unitHandlers<Data>({
  async load(ask, { tracker, holders }, { state }) {
    const [imeis, to] = [[tracker.imei], `${todayOf(state)}`];
    const benefits = await ask(listBenefits, { imeis, from: to, to });
    const [facts, mileage, forecast, names] = await Promise.all([
      ask(getTaxFacts),
      ask(listMileage, { imeis, from: taxYearOf(benefits.country, to).from, to }),
      ask(forecastTaxYear, { imeis }),
      namesOfUsers(state.deps.store, state.actor.accountId, holders.map(({ userId }) => userId)),
    ]);
    return { facts, benefits, mileage, forecast, names };
  },
  actions: { facts: submit(setTaxFacts, "Saved"), edit: submit(setHolderTerms, "Saved") },
});

export default definePortal.page<UnitPage<Data>>(function Tax({ data, state, url }) {
  const { loaded: { unit, facts, benefits, forecast }, form } = data;
  const { t, actor } = state;
  const props = { ...data, state, url };
  return (
    <UnitFrame unit={unit} state={state} url={url}>
      <Stylesheet of="tax" />
      <BenefitValue {...props} />
      {forecast.rows.length > 0 && (
        <Section heading={t("TaxForecast", { year: forecast.taxYear })} advice={t("TaxForecastAdvice")}>
          {forecast.rows.map((row) => (
            <div key={row} class="stack">
              <h3>{row.driverName ?? t("NoDriver")}</h3>
              <ForecastLimits forecast={row} state={state} />
            </div>
          ))}
        </Section>
      )}
      <Mileage {...props} />
      <Terms {...props} />
      <Section heading={t("TaxFacts")} advice={t("TaxFactsAdvice")}>
        <PostForm
          form={form("facts", { ...facts, meetsRde2: `${facts.meetsRde2 ?? ""}` })}
          submit="Save"
          readOnly={!actor.administrator}
        >
          <FactFields unit={unit} country={benefits.country} />
        </PostForm>
      </Section>
      <Section heading={t("Autoplan")} advice={t("AutoplanSummary")}>
        <div class="actions">
          <a class="button" href={withQuery(`${PATHS.unit}/autoplan`, { imei: unit.tracker.imei })}>
            {t("AutoplanOpen")}
          </a>
        </div>
      </Section>
    </UnitFrame>
  );
});

function BenefitValue({ loaded: { unit, benefits }, state, url }: Props): ReactElement {
  const { t, actor } = state;
  const { rows, currency, cautions, grounds } = benefits;
  const prices = pricesPath(unit.tracker.imei);
  return (
    <Section heading={t("TaxBenefitValue")} advice={t("TaxEstimateAdvice")}>
      <GroundsNotice grounds={grounds} state={state} url={url} />
      {cautions.map(({ kind, driverId, driverName }) => (
        <Notice key={kind + driverId} kind="warning">
          {t(CAUTION_TEXTS[kind])} {driverName ?? t("NoDriver")}
        </Notice>
      ))}
      {rows.map((row) => <BenefitWorking key={row} benefit={row} currency={currency} state={state} />)}
      {rows.length === 0 && <p>{t(unit.benefit ? "TaxNoBenefitThisMonth" : "TaxNoBenefitCar")}</p>}
      <RatesUsed grounds={grounds} state={state} />
      {hasAccess(actor, "editUnits") && (
        <div class="actions">
          <a class="button" href={prices}>{t(unit.benefit ? "TaxChangePrices" : "TaxMakeBenefitCar")}</a>
        </div>
      )}
    </Section>
  );
}

function Mileage({ loaded: { mileage, forecast }, state, url }: Props): ReactElement | null {
  const { rows, currency, amount, taxFreeAmount, grounds } = mileage;
  if (rows.length === 0) return null;
  const { t, language } = state;
  const amounts = amountsIn(language);
  const lines = rows.map((row) => {
    const rate = allowanceRateText(row, amounts, t) ?? "?";
    return {
      label: `${monthInWords(row.month, state.language)} · ${row.driverName ?? t("NoDriver")}`,
      detail: `${formatOf(state).distance(row.distanceM)} × ${rate}`,
      amount: amounts.money(row.amount, currency),
    };
  });
  const total = { label: t("Total"), amount: amounts.money(amount, currency), isSum: true };
  const taxFree = { label: t("TaxOfWhichTaxFree"), amount: amounts.money(taxFreeAmount, currency) };
  return (
    <Section heading={t("RateMileage")} advice={t("TaxMileageAdvice")}>
      <GroundsNotice grounds={grounds} state={state} url={url} />
      <SumTable
        caption={forecast.taxYear}
        rows={[...lines, total, ...amount === taxFreeAmount ? [] : [taxFree]]}
      />
      <RatesUsed grounds={grounds} state={state} />
    </Section>
  );
}

function Terms(
  { loaded: { facts: { holders }, benefits, names }, form, state, url }: Props,
): ReactElement | null {
  if (holders.length === 0) return null;
  const { t, actor, language } = state;
  const { country, currency } = benefits;
  const { date } = formatOf(state);
  const chosen = rowInUrl(url, holders, ({ id }) => id);
  return (
    <Section heading={t("TaxWhoPays")} advice={t("TaxWhoPaysAdvice")}>
      <ul class="rows">
        {holders.toReversed().map(({ id, userId, from, to, fuelPaidBy, tollsPaidBy, monthlyPayment }) => (
          <li key={id}>
            <span>
              {names.get(userId)} · {date(from)} – {to && date(to)}
              <small>
                {t("TaxFuelPaidBy")}: {t(PAYER_LABELS[fuelPaidBy])} · {t("TaxTollsPaidBy")}:{" "}
                {t(PAYER_LABELS[tollsPaidBy])}
                {monthlyPayment > 0 &&
                  ` · ${
                    t("TaxPaysMonthly", { amount: amountsIn(language).money(monthlyPayment, currency) })
                  }`}
              </small>
            </span>
            {actor.administrator && <EditLink url={url} id={id} name={names.get(userId) ?? ""} t={t} />}
          </li>
        ))}
      </ul>
      {chosen && actor.administrator && (
        <FormDialog
          form={form("edit", chosen)}
          url={url}
          heading={names.get(chosen.userId) ?? ""}
          submit="Save"
          hidden={{ id: chosen.id }}
        >
          <TermsFields country={country} currency={currency} />
        </FormDialog>
      )}
    </Section>
  );
}
