import type { ReactElement } from "react";
import { formatOf, type SignedInState } from "@/adapters/http/page-state.ts";
import { monthInWords } from "@/domain/attestation/mod.ts";
import type { Benefit, BenefitMonth, LineLabel } from "@/domain/tax/mod.ts";
import { amountsIn } from "./amounts.ts";
import { type SumRow, SumTable, workingRows } from "./Working.tsx";

/** The year's working, and that of the last month in it. */
export function BenefitWorking(
  { benefit, currency, state }: {
    benefit: Benefit & { driverName: string | null };
    currency: string;
    state: SignedInState;
  },
): ReactElement {
  const { t } = state;
  const { wholeDistance } = formatOf(state);
  const month = benefit.months.at(-1);
  const { businessM, privateM, toReviewM, unexplainedM } = benefit.use;
  return (
    <>
      {benefit.lines.length > 0 && (
        <SumTable
          caption={[benefit.taxYear, benefit.driverName].filter(Boolean).join(" · ")}
          rows={workingRows([...benefit.lines, ...benefit.fuelLines], currency, state)}
        />
      )}
      {month && (
        <SumTable
          caption={monthInWords(month.month, state.language)}
          rows={monthRows(month, currency, state)}
        />
      )}
      <small>
        {t("TaxUse", {
          business: wholeDistance(businessM),
          private: wholeDistance(privateM),
          toReview: wholeDistance(toReviewM),
          unexplained: wholeDistance(unexplainedM),
        })}
      </small>
    </>
  );
}

function monthRows(month: BenefitMonth, currency: string, state: SignedInState): SumRow[] {
  const { t, language } = state;
  const money = (amount: number | null): string => amountsIn(language).money(amount, currency);
  const rowsOf = (wanted: LineLabel): SumRow[] =>
    workingRows(month.lines.filter(({ label }) => label === wanted), currency, state);
  const fuel = { label: t("TaxFuelBenefit"), ...rowsOf("fuelBenefit")[0], amount: money(month.fuelValue) };
  return [
    ...rowsOf("privateKm"),
    ...rowsOf("otherCar"),
    ...month.payment === 0 ? [] : [
      { label: t("TaxBeforePayment"), amount: money(month.grossValue) },
      { label: t("TaxPaidByHolder"), amount: money(month.payment && -month.payment) },
    ],
    { label: t("CarBenefit"), amount: money(month.carValue), isSum: true },
    ...rowsOf("fuelUsed"),
    ...month.fuelValue === 0 && rowsOf("fuelUsed").length === 0 ? [] : [{ ...fuel, isSum: true }],
  ];
}
