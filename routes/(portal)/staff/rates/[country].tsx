import type { ReactElement } from "react";
import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { defineSignedIn, type SignedInState, todayOf } from "@/adapters/http/page-state.ts";
import { HttpError } from "@/adapters/web/mod.ts";
import { Badge } from "@/components/Badge.tsx";
import { EditLink, FormDialog, RemoveDialog, RemoveLink, rowInUrl } from "@/components/Dialog.tsx";
import { Checkbox } from "@/components/forms/Checkbox.tsx";
import { Field, TextArea } from "@/components/forms/Field.tsx";
import { COUNTRY_LABELS } from "@/components/options.ts";
import { Section } from "@/components/Section.tsx";
import { type Column, Table } from "@/components/Table.tsx";
import { amountsIn } from "@/components/tax/amounts.ts";
import { rateDaysText, RateList, RateSource } from "@/components/tax/Grounds.tsx";
import { rateLabel, rateValueText } from "@/components/tax/rate-words.ts";
import { RatesPage } from "@/components/tax/RatesPage.tsx";
import {
  countryOfRate,
  isTable,
  listRates,
  type Rate,
  RATE_NAMES,
  RateBook,
  type RateName,
  removeRate,
  setRate,
  type UsedRate,
} from "@/domain/rates/mod.ts";
import { addDays } from "@/domain/tax/mod.ts";

const RATES_IN_HISTORY = 4;

interface Data {
  names: RateName[];
  rates: Rate[];
}

export const handler = formHandlers<SignedInState, Data>({
  title: "RatesAndTolls",
  async load({ state, params: { country = "" } }) {
    if (!Object.hasOwn(COUNTRY_LABELS, country)) throw new HttpError(404);
    const names = RATE_NAMES.filter((name) => countryOfRate(name) === country);
    return { names, rates: await asker(state)(listRates, { country }) };
  },
  actions: { edit: submit(setRate, "Saved"), remove: submit(removeRate, "Removed") },
});

function idOf({ name, from }: Rate): string {
  return `${name}-${from}`;
}

export default defineSignedIn.page<FormPage<Data>>(function Rates({ data: { loaded, form }, state, url }) {
  const { t, language } = state;
  const { names, rates } = loaded;
  const today = `${todayOf(state)}`;
  const own = rates.filter(({ byOperator }) => byOperator);
  const book = new RateBook(own);
  const valueText = (rate: Rate): string => rateValueText(rate, amountsIn(language), t);
  const columns: Column<{ name: RateName; rate: UsedRate | null }>[] = [
    {
      heading: t("Rate"),
      cell: ({ name }) => (
        <>
          {rateLabel(name, t)}
          <small>
            <code>{name}</code>
          </small>
        </>
      ),
    },
    {
      heading: t("RateToday"),
      cell: ({ name, rate }) =>
        !rate ? "–" : isTable(name) ? <span class="rate-steps">{rate.value}</span> : valueText(rate),
    },
    {
      heading: t("RateSource"),
      cell: ({ rate }) =>
        rate
          ? (
            <span class="rate-value">
              <RateSource rate={rate} t={t} />
              <small>{rateDaysText(rate, state)}</small>
            </span>
          )
          : "–",
    },
    { heading: t("RateStatus"), cell: ({ rate }) => <Status rate={rate} state={state} /> },
    {
      heading: t("Actions"),
      isActions: true,
      cell: ({ name }) => <EditLink url={url} id={name} name={rateLabel(name, t)} t={t} />,
    },
  ];
  const edited = rowInUrl(url, names, (name) => name);
  const history = rates.filter(({ name }) => name === edited).reverse();
  const removed = rowInUrl(url, own, idOf);
  const [newest] = history;
  return (
    <RatesPage url={url} t={t}>
      {own.length > 0 && (
        <Section heading={t("RatesOwn")} advice={t("RatesOwnAdvice")}>
          <ul class="rows">
            {own.map((rate) => (
              <li key={rate}>
                <span>
                  {rateLabel(rate.name, t)}: {valueText(rate)}
                  <small>
                    {rateDaysText(rate, state)} · <RateSource rate={rate} t={t} />
                  </small>
                </span>
                <RemoveLink url={url} id={idOf(rate)} name={rateLabel(rate.name, t)} t={t} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Table
        caption={t("RatesAndTolls")}
        columns={columns}
        rows={names.map((name) => ({ name, rate: book.on(name, today) }))}
        whenEmpty={t("NothingFound")}
      />
      {edited && (
        <FormDialog
          form={form("edit", {
            from: newest ? addDays(newest.through, 1) : today,
            value: newest?.value,
            confirmed: true,
          })}
          url={url}
          heading={rateLabel(edited, t)}
          submit="Save"
          hidden={{ rate: edited }}
          wide
        >
          <div class="columns">
            <Field name="from" label="FirstDay" type="date" />
            <Field name="through" label="LastDay" hint="RateThroughHint" type="date" />
          </div>
          {isTable(edited)
            ? <TextArea name="value" label="RateValue" hint="RateStepsHint" rows={5} />
            : <Field name="value" label="RateValue" inputmode="decimal" />}
          <Field name="source" label="RateSource" maxlength={200} />
          <Checkbox name="confirmed" hint="RateConfirmedHint">{t("RateConfirmed")}</Checkbox>
          <RateList rates={history.slice(0, isTable(edited) ? 1 : RATES_IN_HISTORY)} state={state} />
        </FormDialog>
      )}
      <RemoveDialog
        form={form("remove")}
        url={url}
        name={removed && rateLabel(removed.name, t)}
        advice="RateRemoveAdvice"
        hidden={removed && { rate: removed.name, from: removed.from }}
      />
    </RatesPage>
  );
});

function Status({ rate, state: { t } }: { rate: UsedRate | null; state: SignedInState }): ReactElement {
  if (!rate) return <Badge tone="bad">{t("NotSet")}</Badge>;
  if (rate.outdated) return <Badge tone="caution">{t("RateOutdated")}</Badge>;
  return (
    <Badge tone={rate.confirmed ? "good" : "caution"}>
      {t(rate.confirmed ? "RateConfirmed" : "RateUnconfirmed")}
    </Badge>
  );
}
