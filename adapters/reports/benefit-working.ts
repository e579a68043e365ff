// How each benefit came about, line by line.
import { amountsIn } from "@/components/tax/amounts.ts";
import { factorsText, LINE_LABELS } from "@/components/tax/words.ts";
import type { BenefitReport } from "@/domain/reports/mod.ts";
import type { Line } from "@/domain/tax/mod.ts";
import { type ColumnOf, type Reader, type Table, tableOf } from "./description.ts";
import { monthLabels } from "./parts.ts";

interface Item {
  benefit: BenefitReport["benefits"][number];
  /** Null for a line of the whole tax year. */
  month: string | null;
  line: Line;
  isRepeat: boolean;
}

/** One for the yearly values, and one for what is worked out month by month. */
export function workingTables({ benefits, scope }: BenefitReport, reader: Reader): Table[] {
  const { t, language } = reader;
  const [amounts, monthName] = [amountsIn(language), monthLabels(reader)];
  const columns: ColumnOf<Item>[] = [
    {
      key: "unit",
      heading: t("Vehicle"),
      kind: "text",
      cell: ({ benefit, isRepeat }) => ({ value: benefit.unit.name, isRepeat }),
    },
    { key: "imei", heading: t("Imei"), kind: "text", dataOnly: true, cell: ({ benefit }) => benefit.imei },
    {
      key: "driver",
      heading: t("Holder"),
      kind: "text",
      under: true,
      cell: ({ benefit, isRepeat }) => ({ value: benefit.driverName ?? t("BenefitNoHolder"), isRepeat }),
    },
    {
      key: "period",
      heading: t("Period"),
      kind: "text",
      under: true,
      cell: ({ benefit: { taxYear }, month, isRepeat }) => ({
        value: month ? monthName(month) : taxYear,
        code: month ?? taxYear,
        isRepeat,
      }),
    },
    {
      key: "line",
      heading: t("WorkingLine"),
      kind: "text",
      cell: ({ line: { label } }) => ({ value: t(LINE_LABELS[label]), code: label }),
    },
    {
      key: "how",
      heading: t("WorkingHow"),
      kind: "text",
      under: true,
      cell: ({ line }) => factorsText(line, scope.account.currency, amounts) ?? undefined,
    },
    { key: "amount", heading: t("ReportAmount"), kind: "money", cell: ({ line }) => line.amount },
  ];
  const itemsOf = (benefit: Item["benefit"], month: string | null, lines: Line[]): Item[] =>
    lines.map((line, index) => ({ benefit, month, line, isRepeat: index > 0 }));
  const table = (key: string, title: string, items: Item[]): Table =>
    tableOf({
      key,
      title,
      columns,
      items,
      isStrong: ({ line }) => line.isSum || line.label === "fuelBenefit",
    });
  return [
    table(
      "working",
      t("BenefitYearWorking"),
      benefits.flatMap((benefit) => itemsOf(benefit, null, [...benefit.lines, ...benefit.fuelLines])),
    ),
    table(
      "month_working",
      t("BenefitMonthWorking"),
      benefits.flatMap((benefit) =>
        benefit.months.flatMap(({ month, lines }) => itemsOf(benefit, month, lines))
      ),
    ),
  ];
}
