import type { ReactElement } from "react";
import { formatOf, type SignedInState } from "@/adapters/http/page-state.ts";
import type { Forecast } from "@/domain/tax/mod.ts";
import { Badge } from "../Badge.tsx";
import { LIMIT_LABELS, OUTLOOK_LABELS } from "./words.ts";

/** The page needs `TaxStyles`. */
export function ForecastLimits(
  { forecast, state }: { forecast: Forecast; state: SignedInState },
): ReactElement {
  const { t } = state;
  const format = formatOf(state);
  return (
    <ul class="limits">
      {forecast.limits.map(({ kind, limit, soFar, lastDay, expected, outlook, passesOn }) => {
        const text = (value: number): string =>
          kind === "minorUseDays" ? t("TaxDays", { count: value }) : format.wholeDistance(value);
        const passes = outlook === "passed" || outlook === "willPass";
        // Passing it lowers the tax, while passing the others raises it.
        const tone = kind === "highMileage" ? (passes ? "good" : "plain") : passes ? "caution" : "good";
        return (
          <li key={kind}>
            <span>{t(LIMIT_LABELS[kind])}</span>
            <Badge tone={outlook === "tooEarly" ? "plain" : tone}>
              {t(OUTLOOK_LABELS[outlook], { day: passesOn ? format.date(passesOn) : "" })}
            </Badge>
            <progress
              value={Math.min(soFar, limit)}
              max={limit}
              class={`is-${tone}`}
              aria-label={t(LIMIT_LABELS[kind])}
            />
            <small>
              {t("TaxSoFar", { soFar: text(soFar), limit: text(limit) })} {expected !== null &&
                t("TaxExpected", { expected: text(expected), day: format.date(lastDay) })}
            </small>
          </li>
        );
      })}
    </ul>
  );
}
