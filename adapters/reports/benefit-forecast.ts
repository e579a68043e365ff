import { LIMIT_LABELS, OUTLOOK_LABELS } from "@/components/tax/words.ts";
import type { BenefitReport } from "@/domain/reports/mod.ts";
import { cellFormat } from "./cells.ts";
import { type ColumnOf, type Reader, richCell, type Table, tableOf } from "./description.ts";
import { driverColumns, unitColumns } from "./parts.ts";

/** A row for each car, driver and limit. Benefit cars come first, since the limits are mostly about them. */
export function forecastTable({ forecast, benefits, scope }: BenefitReport, reader: Reader): Table {
  const { t, actor } = reader;
  const format = cellFormat(reader, scope.account.currency);
  const valued = new Set(benefits.map(({ imei }) => imei));
  const items = forecast.rows.toSorted((a, b) => Number(valued.has(b.imei)) - Number(valued.has(a.imei)))
    .flatMap(({ limits, ...row }) =>
      limits.map((limit, index) => ({ ...row, ...limit, isRepeat: index > 0 }))
    );
  type Item = typeof items[number];
  const inDays = ({ kind }: Item): boolean => kind === "minorUseDays";
  const measure = (key: string, heading: string, field: "limit" | "soFar" | "expected"): ColumnOf<Item> => ({
    key,
    heading,
    kind: "count",
    cell: (item) => ({ value: item[field], kind: inDays(item) ? "count" : "odometer" }),
  });
  return tableOf<Item>({
    key: "forecast",
    title: t("TaxForecast", { year: forecast.taxYear.replace("/", "–") }),
    items,
    columns: [
      ...[...unitColumns<Item>(reader), ...driverColumns<Item>(reader)].map((column): ColumnOf<Item> => ({
        ...column,
        cell: (item) => ({ ...richCell(column.cell(item)), isRepeat: item.isRepeat }),
      })),
      {
        key: "kind",
        heading: t("ForecastAbout"),
        kind: "text",
        cell: ({ kind }) => ({ value: t(LIMIT_LABELS[kind]), code: kind }),
      },
      {
        key: "measure",
        heading: t("ForecastMeasure"),
        kind: "text",
        dataOnly: true,
        cell: (item) =>
          inDays(item) ? { value: t("Day"), code: "days" } : { value: actor.distanceUnit, code: "m" },
      },
      measure("limit", t("ForecastLimit"), "limit"),
      measure("so_far", t("ForecastSoFar"), "soFar"),
      measure("expected", t("ForecastExpected"), "expected"),
      {
        key: "outlook",
        heading: t("ForecastOutlook"),
        kind: "text",
        cell: ({ outlook, passesOn }) => ({
          value: t(OUTLOOK_LABELS[outlook], { day: format.text(passesOn, "day") }),
          code: outlook,
        }),
      },
      {
        key: "passes_on",
        heading: t("TripDate"),
        kind: "day",
        dataOnly: true,
        cell: ({ passesOn }) => passesOn,
      },
    ],
  });
}
