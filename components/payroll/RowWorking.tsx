import type { ReactElement } from "react";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { NO_DRIVER_ID } from "@/domain/attestation/mod.ts";
import type { HeldRow, PayRow, PayWorking } from "@/domain/payroll/mod.ts";
import { sumOfKnown } from "@/domain/tax/mod.ts";
import { InfoDialog } from "../Dialog.tsx";
import { PATHS, withQuery } from "../links.ts";
import { monthName, monthPath } from "../logbook/months.tsx";
import { amountsIn } from "../tax/amounts.ts";
import { allowanceRateText } from "../tax/rate-words.ts";
import { type SumRow, SumTable, workingRows } from "../tax/Working.tsx";
import { KIND_LABELS } from "./words.ts";

interface Props {
  row: PayRow | HeldRow;
  isLocked: boolean;
  state: PortalState;
  url: URL;
}

/** For an exported row it is the working as it was then. */
export function RowWorking({ row, isLocked, state, url }: Props): ReactElement {
  const { t, language } = state;
  const { kind, imei, monthOfUse: month, amount, exportedBefore, currency, workings } = row;
  const money = (value: number | null): string => amountsIn(language).money(value, currency);
  const result: SumRow[] = [
    ...exportedBefore === 0 ? [] : [
      { label: t("PayDueNow"), amount: money(sumOfKnown([amount, exportedBefore])), isSum: true },
      { label: t("PayExportedBefore"), amount: money(-exportedBefore) },
    ],
    {
      label: t(exportedBefore === 0 ? KIND_LABELS[kind] : "PayCorrection"),
      amount: money(amount),
      isSum: true,
    },
  ];
  return (
    <InfoDialog
      name="working"
      url={url}
      heading={`${t(KIND_LABELS[kind])} · ${monthName(month, state)}`}
      t={t}
    >
      <div class="stack">
        <SumTable
          caption={`${row.name ?? t("NoDriver")} · ${row.unitName}`}
          rows={[...workings.flatMap((working) => linesOf(working, currency, state)), ...result]}
        />
        <div class="actions">
          {!isLocked && (
            <a class="button" href={monthPath(month, row.userId ?? NO_DRIVER_ID)}>{t("PaySeeTrips")}</a>
          )}
          {!isLocked && <a class="button" href={withQuery(PATHS.unitTax, { imei })}>{t("TaxWhoPays")}</a>}
          {kind === "tollBenefit" && (
            <a class="button" href={withQuery(PATHS.tollBills, { month, imei, opener: withQuery(url, {}) })}>
              {t("TollBillEnter")}
            </a>
          )}
        </div>
      </div>
    </InfoDialog>
  );
}

function linesOf(working: PayWorking, currency: string, state: PortalState): SumRow[] {
  const { t, language } = state;
  const amounts = amountsIn(language);
  const { distance } = formatOf(state);
  const money = (value: number | null): string => amounts.money(value, currency);
  switch (working.of) {
    case "car": {
      const { lines, taxYear, daysHeld, grossValue, payment } = working;
      return [
        ...workingRows(lines, currency, state),
        {
          label: t("PayMonthsPart"),
          detail: t("PayDaysHeld", { taxYear, daysHeld }),
          amount: money(grossValue),
        },
        ...payment === 0 ? [] : [{ label: t("TaxPaidByHolder"), amount: money(payment && -payment) }],
      ];
    }
    case "fuel":
      return workingRows(working.lines, currency, state);
    case "tollEstimate":
      return [{
        label: t("PayEstimatedTolls"),
        detail: t("PayPrivatePartHint"),
        amount: money(working.total),
      }];
    case "tollBill": {
      const [text, whole] = working.splitBy === "estimate"
        ? [money, "TollBillEstimate"] as const
        : [distance, "PayDistanceDriven"] as const;
      return [
        { label: t("TollBillBilled"), amount: money(working.billed) },
        { label: t(whole), amount: text(working.whole) },
        { label: t("PayPrivatePart"), detail: t("PayShareOfBill"), amount: text(working.part) },
      ];
    }
    case "mileage": {
      const { distanceM, amount, taxFreeAmount } = working;
      const at = allowanceRateText(working, amounts, t) ?? "?";
      return [
        { label: t("Business"), detail: `${distance(distanceM)} × ${at}`, amount: money(amount) },
        ...amount === taxFreeAmount ? [] : [{ label: t("TaxOfWhichTaxFree"), amount: money(taxFreeAmount) }],
      ];
    }
  }
}
