import { PATHS } from "@/components/links.ts";
import {
  type Distances,
  privateForTaxM,
  type Summary,
  type SummaryReport,
  summaryReport,
} from "@/domain/reports/mod.ts";
import {
  dataFigure,
  type Figure,
  type Note,
  type Reader,
  type ReportDefinition,
  type Table,
  workingOf,
} from "./description.ts";
import { mileageParts } from "./mileage.ts";
import {
  driverTable,
  linkOf,
  periodChart,
  periodTable,
  type SumColumns,
  tripCountColumn,
  unitPath,
  unitTable,
  wholeOf,
} from "./parts.ts";

const TYPES = [
  { type: "business", label: "Business", field: "businessM" },
  { type: "private", label: "Private", field: "privateM" },
  { type: "other", label: "Other", field: "otherM" },
] as const;

export const SUMMARY: ReportDefinition<SummaryReport> = {
  id: "summary",
  title: "SummaryReport",
  operation: summaryReport,
  hasPeriods: true,
  evenIfLocked: true,
  describe(summary, reader) {
    const { t } = reader;
    const columns = distanceColumns(summary, reader);
    const mileage = mileageParts(summary, reader);
    return {
      isEmpty: summary.byUnit.length === 0,
      figures: [...distanceFigures(summary, reader), ...mileage.figures],
      notes: [
        ...distanceWarnings(summary, reader),
        { kind: "method", text: t("DistanceMethod") },
        ...mileage.notes,
      ],
      chart: periodChart(
        summary,
        reader,
        {
          title: t("Distance"),
          kind: "distance",
          series: TYPES.map(({ type, label }) => ({ label: t(label), tone: type })),
        },
        (sums) => TYPES.map(({ field }) => sums[field]),
      ),
      tables: [
        unitTable(summary, reader, columns),
        driverTable(summary, reader, columns),
        periodTable(summary, reader, columns),
        taxWorking(summary, reader),
        ...mileage.tables,
      ],
    };
  },
};

export function distanceColumns({ scope }: Summary, reader: Reader): SumColumns<Distances> {
  const { t } = reader;
  const isOffered = (type: string): boolean =>
    scope.filter.types.length === 0 || scope.filter.types.join() === type;
  const traced = (
    key: string,
    heading: string,
    field: keyof Distances,
    type: typeof scope.filter.types[number],
  ): SumColumns<Distances>[number] => ({
    key,
    heading,
    kind: "distance",
    cell: (row) => ({
      value: row[field],
      link: row[field] > 0 && isOffered(type) ? linkOf(scope, row, { types: [type] }) : undefined,
    }),
  });
  const unexplained: SumColumns<Distances> = [
    { key: "unexplained_m", heading: t("Unexplained"), kind: "distance", cell: (row) => row.unexplainedM },
  ];
  return [
    tripCountColumn(scope, reader),
    ...TYPES.map(({ type, label, field }) => traced(`${type}_m`, t(label), field, type)),
    { key: "total_m", heading: t("Total"), kind: "distance", cell: (row) => row.distanceM },
    traced("to_review_m", t("OfWhichToReview"), "toReviewM", "review"),
    ...scope.isPartial ? [] : unexplained,
  ];
}

export function distanceFigures(summary: Summary, { t }: Reader): Figure[] {
  const { total, scope } = summary;
  const link = linkOf(scope, { narrowing: wholeOf(summary) });
  return [
    { key: "total_m", label: t("Total"), kind: "distance", value: total.distanceM },
    ...TYPES.map(({ type, label, field }): Figure => ({
      key: `${type}_m`,
      label: t(label),
      kind: "distance",
      value: total[field],
    })),
    { key: "trips", label: t("Trips"), kind: "count", value: total.trips, link },
    dataFigure("unexplained_m", "count", total.unexplainedM),
    dataFigure("to_review_m", "count", total.toReviewM),
    dataFigure("to_review", "count", total.toReview),
    dataFigure("gaps_m", "count", total.gapsM),
    dataFigure("business_for_tax_m", "count", total.businessForTaxM),
    dataFigure("private_for_tax_m", "count", privateForTaxM(summary)),
  ];
}

export function distanceWarnings({ total, byUnit }: Summary, { t }: Reader): Note[] {
  const unexplained = byUnit.filter(({ unexplainedM }) => unexplainedM !== 0);
  const notes: Note[] = [];
  if (total.toReview > 0) {
    const links = [{ text: t("Review"), path: PATHS.review, isAction: true }];
    notes.push({ kind: "warning", text: t("ReportHasTripsToReview", { count: total.toReview }), links });
  }
  if (unexplained.length > 0) {
    const links = unexplained.map(({ unit }) => ({ text: unit.name, path: unitPath(unit, "/odometer") }));
    notes.push({ kind: "warning", text: t("ReportHasUnexplained"), links });
  }
  return notes;
}

function taxWorking(summary: Summary, { t }: Reader): Table {
  const { distanceM, businessForTaxM, toReviewM } = summary.total;
  const privateM = privateForTaxM(summary);
  const kind = "distance";
  return workingOf("tax", t("DistanceForTax"), [
    { label: t("BusinessForTax"), how: t("BusinessForTaxHow"), kind, value: businessForTaxM, strong: true },
    {
      label: t("DecidedPrivate"),
      how: t("DecidedPrivateHow"),
      kind,
      value: distanceM - businessForTaxM - toReviewM,
    },
    { label: t("ToReview"), how: t("ToReviewHow"), kind, value: toReviewM },
    ...summary.scope.isPartial ? [] : [
      {
        label: t("Unexplained"),
        how: t("UnexplainedHow"),
        kind,
        value: privateM - (distanceM - businessForTaxM),
      } as const,
    ],
    { label: t("PrivateForTax"), how: t("PrivateForTaxHow"), kind, value: privateM, strong: true },
  ], t);
}
