import { PATHS, withQuery } from "@/components/links.ts";
import { type CongestionReport, congestionReport, type TollSums } from "@/domain/reports/mod.ts";
import type { TollAmounts } from "@/domain/tolls/mod.ts";
import { cellFormat } from "./cells.ts";
import {
  type ColumnOf,
  dataFigure,
  type Figure,
  type Note,
  type Reader,
  type ReportDefinition,
  type Table,
  tableOf,
} from "./description.ts";
import { groundsWarnings, ratesTable } from "./grounds.ts";
import {
  driverTable,
  monthLabels,
  periodChart,
  periodTable,
  reportPath,
  type SumColumns,
  unitColumns,
  unitTable,
} from "./parts.ts";
import { passageTable } from "./passages.ts";

const AMOUNTS = [
  ["total", "Total"],
  ["business", "Business"],
  ["private", "Private"],
  ["benefit", "TollBenefit"],
] as const;

export const CONGESTION: ReportDefinition<CongestionReport> = {
  id: "congestion",
  title: "CongestionReport",
  operation: congestionReport,
  hasPeriods: true,
  describe(report, reader) {
    const { t } = reader;
    const { total, passages, passagesAbroad, abroad, byUnit, scope } = report;
    const columns = tollColumns(report, reader);
    const doubtful = [...passages, ...passagesAbroad].filter(({ doubt }) => doubt);
    const series = [{ label: t("Business"), tone: "business" }, {
      label: t("Private"),
      tone: "private",
    }] as const;
    const periods = { ...report, byPeriod: report.byPeriod.filter(({ total }) => total !== 0) };
    return {
      isEmpty: total.total === 0 && byUnit.length + abroad.length === 0,
      figures: [
        ...AMOUNTS.map(([key, label]): Figure => ({
          key,
          label: t(label),
          kind: "money",
          value: total[key],
        })),
        dataFigure("to_review", "money", total.toReview),
        dataFigure("hidden", "money", total.hidden),
      ],
      notes: [
        ...tollWarnings(report, reader),
        ...amountWarnings(report, reader),
        ...tollMethods(report, reader),
        ...scope.account.country === "se" ? [{ kind: "method", text: t("TollBenefitMonth") } as const] : [],
        { kind: "method", text: t("TollCredits") },
      ],
      chart: periodChart(
        report,
        reader,
        { title: t("CongestionReport"), kind: "money", series: [...series] },
        (sums) => [sums.business, sums.private],
      ),
      mainTable: "passages",
      tables: [
        unitTable(report, reader, columns),
        driverTable(report, reader, columns),
        periodTable(periods, reader, columns),
        passageTable(report, reader, { key: "doubtful", title: "TollDoubtfulPassages", items: doubtful }),
        passageTable(report, reader, { key: "passages", title: "TollPassages", items: passages }),
        abroadTable(report, reader),
        passageTable(report, reader, {
          key: "passages_abroad",
          title: "TollPassagesAbroad",
          items: passagesAbroad,
        }),
        ratesTable(report.grounds, reader),
      ],
    };
  },
};

/** Each count of passages leads to its own, in the congestion report. */
export function tollColumns({ scope }: CongestionReport, { t }: Reader): SumColumns<TollSums> {
  const count = (key: string, heading: string, field: keyof TollSums): SumColumns<TollSums>[number] => ({
    key,
    heading,
    kind: "count",
    cell: ({ [field]: value, narrowing }) => ({
      value,
      link: value && narrowing
        ? `${reportPath("congestion", { ...scope.filter, ...narrowing })}#passages`
        : undefined,
    }),
  });
  return [
    ...amountColumns("money", t),
    count("business_passages", t("TollBusinessPassages"), "businessPassages"),
    count("private_passages", t("TollPrivatePassages"), "privatePassages"),
  ];
}

/** What bears on the amounts wherever they are shown. */
export function tollWarnings(report: CongestionReport, reader: Reader): Note[] {
  const { t } = reader;
  const { passages, passagesAbroad, pricesFromLater, abroad, unrouted, billed, grounds } = report;
  const count = [...passages, ...passagesAbroad].filter(({ doubt }) => doubt).length;
  const links = [{
    text: t("Review"),
    path: `${reportPath("congestion", report.scope.filter)}#doubtful`,
    isAction: true,
  }];
  const notes: Note[] = groundsWarnings(grounds, reader);
  if (pricesFromLater) notes.push({ kind: "warning", text: t("TollPricesFromLater") });
  if (count > 0) notes.push({ kind: "warning", text: t("TollHasDoubtful", { count }), links });
  if (abroad.length > 0) notes.push({ kind: "warning", text: t("TollHasAbroad") });
  if (unrouted.length > 0) {
    const links = unrouted.map(({ name }) => ({ text: name, path: null }));
    notes.push({ kind: "warning", text: t("TollHasUnrouted"), links });
  }
  if (billed.length > 0) {
    const monthName = monthLabels(reader);
    const links = billed.map(({ unit, month }) => ({
      text: `${unit.name} · ${monthName(month)}`,
      path: reader.actor.administrator ? withQuery(PATHS.tollBills, { month }) : null,
    }));
    notes.push({ kind: "warning", text: t("TollHasBills"), links });
  }
  return notes;
}

export function tollMethods({ splitsByCount }: CongestionReport, { t }: Reader): Note[] {
  return [
    { kind: "method", text: t("TollMethod") },
    ...splitsByCount ? [{ kind: "method", text: t("TollMethodByCount") } as const] : [],
  ];
}

function amountWarnings({ total, scope }: CongestionReport, reader: Reader): Note[] {
  const format = cellFormat(reader, scope.account.currency);
  return ([["TollHasToReview", total.toReview], ["TollHasHidden", total.hidden]] as const).flatMap((
    [text, value],
  ) =>
    value
      ? { kind: "warning", text: reader.t(text, { amount: format.withUnit({ value, kind: "money" }) }) }
      : []
  );
}

function amountColumns(kind: "money" | "anyMoney", t: Reader["t"]): ColumnOf<TollAmounts>[] {
  return AMOUNTS.map(([key, label]) => ({ key, heading: t(label), kind, cell: (row) => row[key] }));
}

function abroadTable({ abroad }: CongestionReport, reader: Reader): Table {
  const { t } = reader;
  type Item = CongestionReport["abroad"][number];
  return tableOf<Item>({
    key: "abroad",
    title: t("TollsAbroad"),
    items: abroad,
    columns: [
      ...unitColumns<Item>(reader),
      { key: "currency", heading: t("Currency"), kind: "text", cell: ({ currency }) => currency },
      ...amountColumns("anyMoney", t),
    ],
  });
}
