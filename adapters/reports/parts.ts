// What several reports' descriptions have in common.
import { LOCALES, type MessageKey, type Translate } from "@/adapters/i18n/mod.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { NO_DRIVER_ID } from "@/domain/attestation/mod.ts";
import type {
  Filter,
  Grouping,
  ReportId,
  ReportPeriod,
  ReportUnit,
  Scope,
  Tallied,
} from "@/domain/reports/mod.ts";
import { type Chart, type ColumnOf, type Reader, type Table, tableOf } from "./description.ts";

/** The names that a filter's fields have in addresses and in the API. */
export const FILTER_NAMES = {
  imeis: "imei",
  driverIds: "driver_id",
  departmentIds: "department_id",
  tagIds: "tag_id",
  projectIds: "project_id",
  types: "type",
} as const;

export const GROUP_LABELS: Record<Grouping, { one: MessageKey; by: MessageKey }> = {
  day: { one: "Day", by: "ByDay" },
  week: { one: "Week", by: "ByWeek" },
  month: { one: "Month", by: "ByMonth" },
};

export function reportPath(id: ReportId, filter: Partial<Filter>): string {
  return withQuery(
    `${PATHS.reports}/${id}`,
    Object.fromEntries(
      Object.entries(filter).map((
        [field, value],
      ) => [Reflect.get(FILTER_NAMES, field) ?? field, value ?? null]),
    ),
  );
}

/** One of a unit's own pages. Null for a unit that someone else has locked. */
export function unitPath({ imei, lockedOut }: ReportUnit, page = "", field = ""): string | null {
  return lockedOut ? null : withQuery(PATHS.unit + page, { imei }) + (field && `#edit-${field}`);
}

/** What a row stands for, as a narrower filter. */
export type Narrowing = Partial<Filter>;

/** The trips behind a figure. */
export function tripsPath({ filter: { group: _group, ...filter } }: Scope, narrowing: Narrowing): string {
  return reportPath("triplog", { ...filter, ...narrowing });
}

/** A row of sums, with the way to its trips. That is null when the reader may not open them. */
export type Traced<Sums> = Sums & { narrowing: Narrowing | null };

export type SumColumns<Sums> = ColumnOf<Traced<Sums>>[];

export function linkOf(
  scope: Scope,
  { narrowing }: Traced<unknown>,
  more: Narrowing = {},
): string | undefined {
  return narrowing ? tripsPath(scope, { ...narrowing, ...more }) : undefined;
}

export function tripCountColumn<Sums extends { trips: number }>(
  scope: Scope,
  { t }: Reader,
): SumColumns<Sums>[number] {
  return {
    key: "trips",
    heading: t("Trips"),
    kind: "count",
    cell: (row) => ({ value: row.trips, link: row.trips > 0 ? linkOf(scope, row) : undefined }),
  };
}

export function unitColumns<Item extends { unit: Omit<ReportUnit, "lockedOut"> }>(
  { t }: Reader,
): ColumnOf<Item>[] {
  return [
    { key: "unit", heading: t("Vehicle"), kind: "text", cell: ({ unit }) => unit.name },
    {
      key: "registration_number",
      heading: t("RegistrationNumber"),
      kind: "text",
      under: true,
      cell: ({ unit }) => unit.registrationNumber ?? undefined,
    },
    { key: "imei", heading: t("Imei"), kind: "text", dataOnly: true, cell: ({ unit }) => unit.imei },
  ];
}

export function driverColumns<Item extends { driverId: string | null; driverName: string | null }>(
  { t }: Reader,
  { heading, none }: Record<"heading" | "none", MessageKey> = { heading: "Driver", none: "NoDriver" },
): ColumnOf<Item>[] {
  return [
    { key: "driver", heading: t(heading), kind: "text", cell: ({ driverName }) => driverName ?? t(none) },
    {
      key: "driver_id",
      heading: t("DriverId"),
      kind: "text",
      dataOnly: true,
      cell: ({ driverId }) => driverId,
    },
  ];
}

/** `monthOf` gives `YYYY-MM`. */
export function monthColumn<Item>(reader: Reader, monthOf: (item: Item) => string): ColumnOf<Item> {
  const name = monthLabels(reader);
  return {
    key: "month",
    heading: reader.t("Month"),
    kind: "text",
    cell: (item) => ({ value: name(monthOf(item)), code: monthOf(item) }),
  };
}

/** What the tables below need of a tally. */
type Sheet<Sums, OfUnit = unknown> = Omit<Tallied<Sums>, "byUnit"> & { byUnit: UnitRow<Sums, OfUnit>[] };

type UnitRow<Sums, OfUnit> = Sums & OfUnit & { unit: ReportUnit };

/** `own` columns are for what only a unit has, and are blank in the total. */
export function unitTable<Sums, OfUnit = unknown>(
  tallied: Sheet<Sums, OfUnit>,
  reader: Reader,
  columns: SumColumns<Sums>,
  own: ColumnOf<NoInfer<UnitRow<Sums, OfUnit>>>[] = [],
): Table {
  return sumTable<Sums, Traced<UnitRow<Sums, OfUnit>>>(tallied, reader, {
    key: "units",
    title: reader.t("ByVehicle"),
    naming: [...unitColumns<Traced<UnitRow<Sums, OfUnit>>>(reader), ...own],
    columns,
    items: tallied.byUnit.map((row) => ({
      ...row,
      narrowing: row.unit.lockedOut ? null : { imeis: [row.unit.imei] },
    })),
  });
}

export function driverTable<Sums>(tallied: Sheet<Sums>, reader: Reader, columns: SumColumns<Sums>): Table {
  const { t } = reader;
  return sumTable<Sums, Traced<Tallied<Sums>["byDriver"][number]>>(tallied, reader, {
    key: "drivers",
    title: t("ByDriver"),
    naming: driverColumns(reader),
    columns,
    items: tallied.byDriver.map((row) => ({
      ...row,
      narrowing: wholeOf(tallied) && { driverIds: [row.driverId ?? NO_DRIVER_ID] },
    })),
  });
}

export function periodTable<Sums>(tallied: Sheet<Sums>, reader: Reader, columns: SumColumns<Sums>): Table {
  const { t } = reader;
  const { group } = tallied.scope.filter;
  const label = periodLabels(group, reader, "long");
  return sumTable<Sums, Traced<Tallied<Sums>["byPeriod"][number]>>(tallied, reader, {
    key: "periods",
    title: t(GROUP_LABELS[group].by),
    naming: [
      {
        key: "period",
        heading: t(GROUP_LABELS[group].one),
        kind: "text",
        cell: ({ period }) => label(period),
      },
      { key: "from", heading: t("FirstDay"), kind: "day", dataOnly: true, cell: ({ period }) => period.from },
      { key: "to", heading: t("LastDay"), kind: "day", dataOnly: true, cell: ({ period }) => period.to },
    ],
    columns,
    items: tallied.byPeriod.map((row) => ({
      ...row,
      narrowing: wholeOf(tallied) && { from: row.period.from, to: row.period.to },
    })),
  });
}

/** Columns that name each row, then its sums, and under them the total. */
export function sumTable<Sums, Item extends Traced<Sums>>(
  tallied: Sheet<Sums>,
  { t }: Reader,
  { naming, columns, ...table }: Pick<Table, "key" | "title"> & {
    naming: ColumnOf<Item>[];
    columns: SumColumns<Sums>;
    items: Item[];
  },
): Table {
  const total = { ...tallied.total, narrowing: wholeOf(tallied) };
  return {
    ...tableOf({ ...table, columns: [...naming, ...columns] }),
    total: {
      strong: true,
      cells: [
        ...naming.map((_, index) => index === 0 ? t("Total") : undefined),
        ...columns.map(({ cell }) => cell(total)),
      ],
    },
  };
}

/** The trip log refuses a search that names a locked unit. */
export function wholeOf({ scope, byUnit }: Sheet<unknown>): Narrowing | null {
  return scope.filter.imeis.length > 0 && byUnit.some(({ unit }) => unit.lockedOut) ? null : {};
}

export function periodChart<Sums>(
  { scope, byPeriod }: Sheet<Sums>,
  reader: Reader,
  chart: Omit<Chart, "bars">,
  valuesOf: (sums: Sums) => (number | null)[],
): Chart | undefined {
  const label = periodLabels(scope.filter.group, reader, "short");
  const bars = byPeriod.map((row) => ({ label: label(row.period), values: valuesOf(row) }));
  return bars.length > 1 && bars.some(({ values }) => values.some(Boolean)) ? { ...chart, bars } : undefined;
}

const LABEL_FORMATS: Record<"long" | "short", Record<"day" | "month", Intl.DateTimeFormatOptions>> = {
  long: {
    day: { weekday: "short", day: "numeric", month: "short", year: "numeric" },
    month: { month: "long", year: "numeric" },
  },
  short: { day: { day: "numeric", month: "short" }, month: { month: "short" } },
};

/** `Intl` formats are slow to make. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

function periodLabels(
  group: Grouping,
  { language, t }: Pick<Reader, "language" | "t">,
  length: "long" | "short",
): (period: Pick<ReportPeriod, "from">) => string {
  if (group === "week") {
    return ({ from }) => {
      const { weekOfYear: week = 0, yearOfWeek: year = 0 } = Temporal.PlainDate.from(from);
      return length === "long" ? t("WeekOfYear", { week, year }) : t("WeekShort", { week });
    };
  }
  const key = `${language} ${group} ${length}`;
  const format = dateFormats.get(key) ??
    new Intl.DateTimeFormat(LOCALES[language], { ...LABEL_FORMATS[length][group], timeZone: "UTC" });
  dateFormats.set(key, format);
  return ({ from }) => format.format(Date.parse(from));
}

/** For months as `YYYY-MM`. */
export function monthLabels(reader: Pick<Reader, "language" | "t">): (month: string) => string {
  const label = periodLabels("month", reader, "long");
  return (month) => label({ from: `${month}-01` });
}

/** The same few words are on every row, and looking one up takes longer than the rest of the row. */
export function remembering(t: Translate): Translate {
  const words = new Map<MessageKey, string>();
  return (key, values) => values ? t(key, values) : words.get(key) ?? words.set(key, t(key)).get(key) ?? "";
}

/** Null when there is nothing to divide by. */
export function percentOf(part: number, whole: number): number | null {
  return whole > 0 ? 100 * part / whole : null;
}
