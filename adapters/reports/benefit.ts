import { CAUTION_TEXTS, cautionPath, pricesPath } from "@/components/tax/words.ts";
import { type BenefitReport, benefitReport } from "@/domain/reports/mod.ts";
import { type BenefitMonth, sumOfKnown, type Use } from "@/domain/tax/mod.ts";
import { forecastTable } from "./benefit-forecast.ts";
import { workingTables } from "./benefit-working.ts";
import {
  type ColumnOf,
  type Figure,
  type Note,
  type Reader,
  type ReportDefinition,
  type Table,
  tableOf,
  totalOf,
} from "./description.ts";
import { groundsWarnings, ratesTable } from "./grounds.ts";
import { driverColumns, monthColumn, monthLabels, tripsPath, unitColumns } from "./parts.ts";

const METHODS = { se: "BenefitMethodSweden", no: "BenefitMethodNorway", gb: "BenefitMethodBritain" } as const;

type Holding = BenefitReport["benefits"][number];

export const BENEFIT: ReportDefinition<BenefitReport> = {
  id: "benefit",
  title: "TaxBenefitValue",
  operation: benefitReport,
  evenIfLocked: true,
  describe(report, reader) {
    const { t } = reader;
    const { benefits, carValue, fuelValue, forecast, grounds, unpriced, scope } = report;
    const money = (key: string, label: string, value: number | null): Figure => ({
      key,
      label,
      value,
      kind: "money",
    });
    const method = (text: string): Note => ({ kind: "method", text });
    return {
      isEmpty: benefits.length + forecast.rows.length + report.cautions.length === 0,
      figures: [
        { ...money("total", t("Total"), sumOfKnown([carValue, fuelValue])), dataOnly: includesFuel(report) },
        money("car_value", t("CarBenefit"), carValue),
        { ...money("fuel_value", t("TaxFuelBenefit"), fuelValue), dataOnly: includesFuel(report) },
      ],
      notes: [
        ...unpricedWarning(report, reader),
        ...cautionWarnings(report, reader),
        ...groundsWarnings(grounds, reader),
        ...benefits.length + unpriced.length === 0
          ? [
            {
              kind: "warning",
              text: t(report.hasBenefitCar ? "BenefitNobodyHolds" : "NoBenefitCars"),
            } as const,
          ]
          : [],
        method(`${t("TaxEstimateAdvice")} ${t("BenefitMethod")}`),
        method(t(METHODS[scope.account.country])),
        ...forecast.rows.length > 0
          ? [method(`${t("TaxForecast", { year: forecast.taxYear })}: ${t("TaxForecastAdvice")}`)]
          : [],
      ],
      mainTable: "months",
      tables: [
        holderTable(report, reader),
        monthTable(report, reader),
        ...workingTables(report, reader),
        drivingTable(report, reader),
        forecastTable(report, reader),
        ratesTable(grounds, reader),
      ],
    };
  },
};

/** A Norwegian car benefit includes its fuel. */
function includesFuel({ scope }: Pick<BenefitReport, "scope">): boolean {
  return scope.account.country === "no";
}

function unpricedWarning({ unpriced }: BenefitReport, { t }: Reader): Note[] {
  const links = unpriced.map(({ name, imei, lockedOut }) => ({
    text: name,
    path: lockedOut ? null : pricesPath(imei),
  }));
  return links.length > 0 ? [{ kind: "warning", text: t("BenefitPricesMissing"), links }] : [];
}

function cautionWarnings({ cautions }: BenefitReport, reader: Reader): Note[] {
  const { t } = reader;
  const monthName = monthLabels(reader);
  return [...Map.groupBy(cautions, ({ kind }) => kind)].map(([kind, own]) => ({
    kind: "warning",
    text: t(CAUTION_TEXTS[kind]),
    links: [...Map.groupBy(own, ({ imei, driverId }) => imei + driverId).values()].flatMap((some) => {
      const [first, months] = [some[0], some.map(({ month }) => month).sort()];
      if (!first) return [];
      const span = [...new Set([months[0], months.at(-1)])].flatMap((month) => month ? monthName(month) : []);
      return {
        text: `${first.driverName ?? t("NoDriver")} · ${first.unit.name} · ${span.join(" – ")}`,
        path: first.unit.lockedOut ? null : cautionPath(first),
      };
    }),
  }));
}

/** The two parts of a British April are one month together. */
function monthCount(months: readonly BenefitMonth[]): number {
  return months.length > 1 && months[0]?.month.slice(5) === months.at(-1)?.month.slice(5)
    ? months.length - 1
    : months.length;
}

function holdingColumns<Item extends Pick<Holding, "unit" | "driverId" | "driverName">>(
  reader: Reader,
): ColumnOf<Item>[] {
  const holder = driverColumns<Item>(reader, { heading: "Holder", none: "BenefitNoHolder" });
  return [...unitColumns<Item>(reader), ...holder.map((column) => ({ ...column, under: true }))];
}

function valueColumns<Item extends Pick<Holding, "carValue" | "fuelValue">>(
  { t }: Reader,
  dataOnly: boolean,
): ColumnOf<Item>[] {
  return [
    {
      key: "car_value",
      heading: t("CarBenefit"),
      kind: "money",
      isResult: true,
      cell: ({ carValue }) => carValue,
    },
    {
      key: "fuel_value",
      heading: t("TaxFuelBenefit"),
      kind: "money",
      dataOnly,
      cell: ({ fuelValue }) => fuelValue,
    },
  ];
}

function useColumns<Item extends { use: Use }>(
  { t }: Reader,
  linkOf?: (item: Item) => string | undefined,
): ColumnOf<Item>[] {
  const column = (key: string, heading: string, field: keyof Use): ColumnOf<Item> => ({
    key,
    heading,
    kind: "distance",
    cell: (item) => ({ value: item.use[field], link: item.use[field] > 0 ? linkOf?.(item) : undefined }),
  });
  return [column("business_m", t("Business"), "businessM"), column("private_m", t("Private"), "privateM")];
}

function holderTable({ benefits, carValue, fuelValue, scope }: BenefitReport, reader: Reader): Table {
  const { t } = reader;
  const columns: ColumnOf<Holding>[] = [
    ...holdingColumns<Holding>(reader),
    ...valueColumns<Holding>(reader, includesFuel({ scope })),
    { key: "tax_year", heading: t("BenefitTaxYear"), kind: "text", cell: ({ taxYear }) => taxYear },
    {
      key: "yearly_value",
      heading: t("TaxYearlyValue"),
      kind: "money",
      // A car that is valued by the kilometre has no yearly value, which is not the same as an unknown one.
      cell: ({ yearlyValue, lines }) => lines.length > 0 ? yearlyValue : undefined,
    },
    { key: "months", heading: t("BenefitMonths"), kind: "count", cell: ({ months }) => monthCount(months) },
  ];
  const total = totalOf(columns, t, { car_value: carValue, fuel_value: fuelValue });
  return tableOf({ key: "holders", title: t("BenefitByHolder"), columns, items: benefits, total });
}

function monthTable({ benefits, carValue, fuelValue, scope }: BenefitReport, reader: Reader): Table {
  const { t } = reader;
  type Item = BenefitMonth & Pick<Holding, "unit" | "driverId" | "driverName">;
  const items = benefits.flatMap(({ months, unit, driverId, driverName }) =>
    months.map((month): Item => ({ ...month, unit, driverId, driverName }))
  );
  const dataOnly = items.every(({ payment }) => payment === 0);
  const columns: ColumnOf<Item>[] = [
    ...holdingColumns<Item>(reader).map((column) =>
      column.key === "registration_number" ? { ...column, dataOnly: true } : column
    ),
    monthColumn<Item>(reader, ({ month }) => month),
    { key: "days_held", heading: t("BenefitDaysHeld"), kind: "count", cell: ({ daysHeld }) => daysHeld },
    ...useColumns<Item>(
      reader,
      ({ unit, days }) =>
        unit.lockedOut ? undefined : tripsPath(scope, { imeis: [unit.imei], driverIds: [], ...days }),
    ),
    {
      key: "gross_value",
      heading: t("TaxBeforePayment"),
      kind: "money",
      dataOnly,
      cell: ({ grossValue }) => grossValue,
    },
    {
      key: "payment",
      heading: t("TaxPaidByHolder"),
      kind: "money",
      dataOnly,
      cell: ({ payment }) => payment,
    },
    ...valueColumns<Item>(reader, includesFuel({ scope })),
  ];
  const total = totalOf(columns, t, { car_value: carValue, fuel_value: fuelValue });
  return tableOf({ key: "months", title: t("ByMonth"), columns, items, total });
}

function drivingTable({ driving }: BenefitReport, reader: Reader): Table {
  const { t } = reader;
  type Item = BenefitReport["driving"][number];
  return tableOf<Item>({
    key: "drivers",
    title: t("BenefitWhoDrove"),
    items: driving,
    columns: [
      ...unitColumns<Item>(reader),
      ...driverColumns<Item>(reader),
      ...useColumns<Item>(reader),
      {
        key: "to_review_m",
        heading: t("OfWhichToReview"),
        kind: "distance",
        cell: ({ use }) => use.toReviewM,
      },
      {
        key: "unexplained_m",
        heading: t("BenefitOfWhichUnexplained"),
        kind: "distance",
        cell: ({ use }) => use.unexplainedM,
      },
      {
        key: "counts_for",
        heading: t("BenefitCountsFor"),
        kind: "text",
        cell: ({ counts }) => ({
          value: t(counts ? "Holder" : "BenefitNotHolder"),
          code: counts ? "holder" : "colleague",
        }),
      },
    ],
  });
}
