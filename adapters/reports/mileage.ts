// The summary's mileage allowance.
import { amountsIn } from "@/components/tax/amounts.ts";
import { allowanceRateText } from "@/components/tax/rate-words.ts";
import type { SummaryReport } from "@/domain/reports/mod.ts";
import { type ColumnOf, type Description, type Reader, tableOf, totalOf } from "./description.ts";
import { groundsWarnings, ratesTable } from "./grounds.ts";
import { driverColumns, monthColumn, unitColumns } from "./parts.ts";

export function mileageParts(
  { mileage }: SummaryReport,
  reader: Reader,
): Pick<Description, "figures" | "notes" | "tables"> {
  const { t, language } = reader;
  const { rows, amount, taxFreeAmount, grounds, country } = mileage;
  const amounts = amountsIn(language);
  const items = rows.map((row) => ({ ...row, unit: { ...row, name: row.unitName } })).sort((a, b) =>
    (a.driverName ?? "").localeCompare(b.driverName ?? "", language) || a.month.localeCompare(b.month)
  );
  type Item = typeof items[number];
  // Only Norway pays more than what is tax-free.
  const isAllTaxFree = country !== "no";
  const columns: ColumnOf<Item>[] = [
    ...driverColumns<Item>(reader),
    ...unitColumns<Item>(reader),
    monthColumn<Item>(reader, ({ month }) => month),
    { key: "distance_m", heading: t("BusinessForTax"), kind: "distance", cell: ({ distanceM }) => distanceM },
    { key: "rate", heading: t("Rate"), kind: "text", cell: (row) => allowanceRateText(row, amounts, t) },
    { key: "amount", heading: t("ReportAmount"), kind: "money", cell: ({ amount }) => amount },
    {
      key: "tax_free_amount",
      heading: t("TaxOfWhichTaxFree"),
      kind: "money",
      dataOnly: isAllTaxFree,
      cell: ({ taxFreeAmount }) => taxFreeAmount,
    },
  ];
  const total = totalOf(columns, t, {
    distance_m: rows.reduce((sum, { distanceM }) => sum + distanceM, 0),
    amount,
    tax_free_amount: taxFreeAmount,
  });
  const isNone = rows.length === 0;
  return {
    figures: [
      { key: "mileage_amount", label: t("RateMileage"), kind: "money", value: amount, dataOnly: isNone },
      {
        key: "mileage_tax_free_amount",
        label: t("TaxOfWhichTaxFree"),
        kind: "money",
        value: taxFreeAmount,
        dataOnly: true,
      },
    ],
    notes: [
      ...groundsWarnings(grounds, reader),
      ...isNone ? [] : [{ kind: "method", text: `${t("RateMileage")}: ${t("TaxMileageAdvice")}` } as const],
    ],
    tables: [
      tableOf({ key: "mileage", title: t("RateMileage"), columns, items, total }),
      ratesTable(grounds, reader),
    ],
  };
}
