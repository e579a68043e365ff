import type { ReactElement } from "react";
import { formatOf, type SignedInState } from "@/adapters/http/page-state.ts";
import type { Translate } from "@/adapters/i18n/mod.ts";
import { countryOfRate, type Rate } from "@/domain/rates/mod.ts";
import type { Grounds } from "@/domain/tax/mod.ts";
import { Badge } from "../Badge.tsx";
import { Notice } from "../Notice.tsx";
import { RemarkText } from "../reports/RemarkText.tsx";
import { amountsIn } from "./amounts.ts";
import { rateLabel, rateSourceText, rateValueText } from "./rate-words.ts";
import { adviceOnMissing, rateWarnings } from "./words.ts";

interface Props {
  grounds: Grounds;
  state: SignedInState;
}

/** What is missing, with a link to its field, and which rates are unsure. */
export function GroundsNotice(
  { grounds, state: { t, actor }, url }: Props & { url: URL },
): ReactElement | null {
  const warnings = rateWarnings(grounds, t);
  if (warnings.length + grounds.missing.length === 0) return null;
  return (
    <Notice kind={grounds.missing.length > 0 ? "warning" : "info"}>
      {adviceOnMissing(grounds, actor, t).map((remark) => (
        <p key={remark.text}>
          <RemarkText remark={remark} url={url} />
        </p>
      ))}
      {warnings.map((warning) => <p key={warning}>{warning}</p>)}
    </Notice>
  );
}

export function RatesUsed({ grounds: { rates }, state }: Props): ReactElement | null {
  if (rates.length === 0) return null;
  return (
    <details class="disclosure">
      <summary>{state.t("TaxRatesUsed")}</summary>
      <RateList rates={rates} state={state} withLabels />
    </details>
  );
}

export function RateList(
  { rates, state, withLabels = false }: { rates: Rate[]; state: SignedInState; withLabels?: boolean },
): ReactElement {
  const { t, language } = state;
  return (
    <ul class="rows">
      {rates.map((rate) => (
        <li key={rate}>
          <span>
            {withLabels && `${rateLabel(rate.name, t)}: `}
            {rateValueText(rate, amountsIn(language), t)}
            <small>
              {rateDaysText(rate, state)} · <RateSource rate={rate} t={t} />
            </small>
          </span>
          {!rate.confirmed && <Badge tone="caution">{t("RateUnconfirmed")}</Badge>}
        </li>
      ))}
    </ul>
  );
}

export function RateSource({ rate, t }: { rate: Rate; t: Translate }): ReactElement {
  const text = rateSourceText(rate, t);
  const isEnglish = text === rate.source && countryOfRate(rate.name) === "gb";
  return <span lang={isEnglish ? "en" : undefined}>{text}</span>;
}

export function rateDaysText({ from, through }: Rate, state: SignedInState): string {
  const { date } = formatOf(state);
  return `${date(from)} – ${date(through)}`;
}
