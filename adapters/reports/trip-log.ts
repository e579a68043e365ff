// The logbook as each country's tax authority asks for it.
import { marksOf, tripPath, typeText } from "@/components/logbook/words.ts";
import { type CongestionReport, type Distances, type TripLog, tripLogReport } from "@/domain/reports/mod.ts";
import { LocalDays } from "@/domain/tax/mod.ts";
import type { Passage } from "@/domain/tolls/mod.ts";
import { isKeptFrom, type LoggedTrip } from "@/domain/trips/mod.ts";
import { cellFormat } from "./cells.ts";
import { tollColumns, tollMethods, tollWarnings } from "./congestion.ts";
import { type ColumnOf, type Reader, type ReportDefinition, rowOf, totalOf } from "./description.ts";
import { remembering, unitTable } from "./parts.ts";
import { distanceColumns, distanceFigures, distanceWarnings } from "./summary.ts";

const METHODS = { se: "LogbookMethodSweden", no: "LogbookMethodNorway", gb: "LogbookMethodBritain" } as const;

export const TRIP_LOG: ReportDefinition<TripLog> = {
  id: "triplog",
  title: "TripLog",
  operation: tripLogReport,
  landscape: true,
  describe(log, reader) {
    const { t } = reader;
    const columns = tripColumns(log, reader);
    const { tolls } = log;
    const hasTolls = tolls !== null && tolls.byUnit.length > 0;
    const odometer = (
      key: string,
      heading: string,
      end: "startM" | "stopM",
    ): ColumnOf<TripLog["byUnit"][number]> => ({
      key,
      heading,
      kind: "odometer",
      cell: ({ odometer }) => odometer()?.[end] ?? null,
    });
    return {
      isEmpty: log.byUnit.length === 0,
      figures: distanceFigures(log, reader).map((figure) => ({ ...figure, link: undefined })),
      notes: [
        ...distanceWarnings(log, reader),
        ...tolls ? tollWarnings(tolls, reader) : [],
        { kind: "method", text: t(METHODS[log.scope.account.country]) },
        { kind: "method", text: t("PrivateTripsMethod") },
        { kind: "method", text: t("DistanceMethod") },
        ...hasTolls ? tollMethods(tolls, reader) : [],
      ],
      mainTable: "trips",
      tables: [
        unitTable<Distances, Pick<TripLog["byUnit"][number], "odometer">>(
          log,
          reader,
          distanceColumns(log, reader),
          [
            odometer("odometer_start_m", t("OdometerAtPeriodStart"), "startM"),
            odometer("odometer_stop_m", t("OdometerAtPeriodEnd"), "stopM"),
          ],
        ),
        ...hasTolls
          ? [{
            ...unitTable(tolls, reader, tollColumns(tolls, reader)),
            key: "tolls",
            title: t("CongestionReport"),
          }]
          : [],
        {
          key: "trips",
          title: t("Trips"),
          columns,
          rowCount: log.total.trips,
          rows: async (offset, limit) =>
            (await log.byUnitAndTime(offset, limit)).map((trip) => rowOf(columns, trip)),
          total: totalOf(columns, t, { distance_m: log.total.distanceM }),
        },
      ],
    };
  },
};

/** When, and in what. The date links to the trip. Others get no time of day for a private trip. */
export function whenColumns({ actor, t }: Reader): ColumnOf<LoggedTrip>[] {
  const days = new LocalDays(actor.timeZone);
  return [
    {
      key: "day",
      heading: t("TripDate"),
      kind: "day",
      cell: ({ id, startMs }) => ({ value: days.dayAt(startMs), link: tripPath(id) }),
    },
    {
      key: "start_at",
      heading: t("TripStart"),
      kind: "time",
      cell: (trip) => isKeptFrom(actor, trip) ? undefined : trip.startMs,
    },
    {
      key: "stop_at",
      heading: t("TripStop"),
      kind: "time",
      under: true,
      cell: (trip) => isKeptFrom(actor, trip) || trip.ongoing ? undefined : trip.stopMs,
    },
    {
      key: "unit",
      heading: t("Vehicle"),
      kind: "text",
      cell: ({ unit }) => unit.registrationNumber ?? unit.name,
    },
    {
      key: "driver",
      heading: t("Driver"),
      kind: "text",
      under: true,
      cell: (trip) => trip.driverName ?? undefined,
    },
  ];
}

function tripColumns({ scope: { account }, tolls }: TripLog, reader: Reader): ColumnOf<LoggedTrip>[] {
  const t = remembering(reader.t);
  const text = (
    key: string,
    heading: string,
    cell: (trip: LoggedTrip) => string | null | undefined,
    under = false,
  ): ColumnOf<LoggedTrip> => ({
    key,
    heading,
    kind: "text",
    under,
    cell: (trip) => cell(trip) ?? undefined,
  });
  // Norway wants what was measured to stand beside every correction.
  const inNorway = (...columns: ColumnOf<LoggedTrip>[]): ColumnOf<LoggedTrip>[] =>
    account.country === "no" ? columns : [];
  const measured = (trip: LoggedTrip, end: "Start" | "Stop"): string | undefined => {
    const { places, origin } = trip;
    const shown = end === "Start" ? places?.startAddress : places?.stopAddress;
    return origin === "hand" || places?.[`measured${end}`] === shown?.text
      ? undefined
      : places?.[`measured${end}`];
  };
  const format = cellFormat(reader, account.currency);
  const remarksOf = (trip: LoggedTrip): string[] => {
    const { gapBefore, attested, bridgedM } = trip;
    const distance = (value: number): string => format.withUnit({ value, kind: "distance" });
    return [
      ...marksOf(trip, t).map((mark) =>
        mark === t("Deviation") ? t("DeviationOf", { distance: distance(attested?.deviationM ?? 0) }) : mark
      ),
      isFromPhone(trip) && t("FromPhone"),
      trip.ongoing && t("Ongoing"),
      account.country === "no" && bridgedM > 0 && t("BridgedFor", { distance: distance(bridgedM) }),
      gapBefore &&
      [t("GapBeforeTrip", { distance: distance(gapBefore.distanceM) }), gapBefore.note].filter(Boolean).join(
        ": ",
      ),
      attested && t("Attested"),
    ].filter((remark) => typeof remark === "string");
  };
  return [
    ...whenColumns(reader),
    text("start_address", t("From"), ({ places }) => places ? places.startAddress.text : t("PlacesHidden")),
    ...inNorway(text("measured_start_address", t("MeasuredStart"), (trip) => measured(trip, "Start"), true)),
    text("stop_address", t("To"), ({ places }) => places?.stopAddress.text),
    ...inNorway(text("measured_stop_address", t("MeasuredStop"), (trip) => measured(trip, "Stop"), true)),
    {
      key: "odometer_start_m",
      heading: t("OdometerStart"),
      kind: "odometer",
      cell: (trip) => trip.odometerStartM,
    },
    {
      key: "odometer_stop_m",
      heading: t("OdometerStop"),
      kind: "odometer",
      under: true,
      cell: (trip) => trip.odometerStopM,
    },
    { key: "distance_m", heading: t("Distance"), kind: "distance", cell: (trip) => trip.distanceM },
    ...inNorway({
      key: "measured_m",
      heading: t("MeasuredDistance"),
      kind: "distance",
      cell: ({ origin, measuredM }) => origin === "hand" ? null : measuredM,
    }),
    ...tolls ? [passageColumn(tolls, reader)] : [],
    text(
      "type",
      t("TripType"),
      (trip) => trip.toReview ? `${typeText(trip, t)} (${t("ToReview").toLowerCase()})` : typeText(trip, t),
    ),
    text("project", t("Project"), ({ project }) => project?.name, true),
    text("purpose", t("Purpose"), ({ purpose }) => purpose),
    text("visited", t("VisitedShort"), ({ visited }) => visited, true),
    text("remarks", t("Remarks"), (trip) => remarksOf(trip).join(", ") || undefined),
    text("note", t("Note"), ({ note }) => note, true),
    { key: "id", heading: t("TripId"), kind: "text", dataOnly: true, cell: ({ id }) => id },
  ];
}

/** Blank for a trip with none, and so for one whose passages are hidden. */
function passageColumn({ passages, passagesAbroad }: CongestionReport, { t }: Reader): ColumnOf<LoggedTrip> {
  const byUnit = Map.groupBy(passages.concat(passagesAbroad), ({ imei }) => imei);
  const byTrip = new Map<string, Map<number, Passage[]>>();
  return {
    key: "passages",
    heading: t("TollPassageCount"),
    kind: "count",
    cell({ unit: { tracker: { imei } }, startMs }) {
      const ofUnit = byTrip.get(imei) ??
        Map.groupBy(byUnit.get(imei) ?? [], ({ tripStartMs }) => tripStartMs);
      byTrip.set(imei, ofUnit);
      return ofUnit.get(startMs)?.length;
    },
  };
}

/** A phone is not fixed in the vehicle, as Norway asks of an electronic logbook. */
function isFromPhone({ origin, startMs, unit }: LoggedTrip): boolean {
  const { protocol } = unit.formerTrackers.find(({ untilMs }) => startMs < untilMs) ?? unit.tracker;
  return origin === "tracker" && protocol === "phone";
}
