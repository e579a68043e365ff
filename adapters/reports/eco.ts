import {
  ECO_PENALTIES,
  type EcoReport,
  ecoReport,
  type EcoSums,
  meanScore,
  MIN_SCORED_M,
} from "@/domain/reports/mod.ts";
import { IDLING_AFTER_MS } from "@/domain/trips/mod.ts";
import { MINUTE_MS } from "@/domain/kernel/mod.ts";
import { type ColumnOf, type Note, type Reader, type ReportDefinition, rowOf } from "./description.ts";
import {
  driverTable,
  percentOf,
  periodChart,
  periodTable,
  type SumColumns,
  tripCountColumn,
  unitPath,
  unitTable,
} from "./parts.ts";
import { whenColumns } from "./trip-log.ts";

type ScoredTrip = Awaited<ReturnType<EcoReport["scoredTrips"]>>[number];

export const ECO: ReportDefinition<EcoReport> = {
  id: "eco",
  title: "EcoDriving",
  operation: ecoReport,
  hasPeriods: true,
  landscape: true,
  describe(eco, reader) {
    const { t } = reader;
    const { total, scope } = eco;
    const measures = measureColumns(reader);
    const columns: SumColumns<EcoSums> = [
      tripCountColumn(scope, reader),
      { key: "scored_trips", heading: t("ScoredTrips"), kind: "count", cell: ({ scored }) => scored },
      ...measures,
    ];
    const tripColumns: ColumnOf<ScoredTrip>[] = [
      ...whenColumns(reader).map((column) => ({
        ...column,
        cell: ({ trip }: ScoredTrip) => column.cell(trip),
      })),
      ...measures,
      { key: "id", heading: t("TripId"), kind: "text", dataOnly: true, cell: ({ trip }) => trip.id },
    ];
    const harshEvents = total.accelerations + total.brakings + total.turns;
    return {
      isEmpty: total.trips + eco.hiddenTrips === 0,
      figures: [
        { key: "score", label: t("EcoScore"), kind: "count", value: meanScore(total), unit: "/ 100" },
        { key: "scored_trips", label: t("ScoredTrips"), kind: "count", value: total.scored },
        {
          key: "harsh_events",
          label: t("HarshEvents"),
          kind: "count",
          value: total.scored > 0 ? harshEvents : null,
        },
        {
          key: "speedings",
          label: t("Speedings"),
          kind: "count",
          value: total.scored > 0 ? total.speedings : null,
        },
        {
          key: "idling_percent",
          label: t("IdlingShare"),
          kind: "percent",
          value: percentOf(total.idleMs, total.timedMs),
        },
      ],
      notes: notesOf(eco, reader),
      chart: periodChart(
        eco,
        reader,
        { title: t("EcoScore"), kind: "count", series: [{ label: t("EcoScore"), tone: "brand" }] },
        (sums) => [meanScore(sums)],
      ),
      tables: [
        driverTable(eco, reader, columns),
        unitTable(eco, reader, columns),
        periodTable(eco, reader, columns),
        {
          key: "trips",
          title: t("ScoredTrips"),
          columns: tripColumns,
          rowCount: total.scored,
          rows: async (offset, limit) =>
            (await eco.scoredTrips(offset, limit)).map((trip) => rowOf(tripColumns, trip)),
        },
      ],
    };
  },
};

function measureColumns({ t }: Reader): ColumnOf<EcoSums>[] {
  const count = (key: string, heading: string, field: keyof EcoSums): ColumnOf<EcoSums> => ({
    key,
    heading,
    kind: "count",
    cell: (sums) => sums.scored > 0 ? sums[field] : null,
  });
  return [
    { ...count("distance_m", t("Distance"), "distanceM"), kind: "distance" },
    count("accelerations", t("HarshAccelerations"), "accelerations"),
    count("brakings", t("HarshBrakings"), "brakings"),
    count("turns", t("HarshTurns"), "turns"),
    count("speedings", t("Speedings"), "speedings"),
    {
      key: "idling_s",
      heading: t("Idling"),
      kind: "duration",
      cell: ({ timedMs, idleMs }) => timedMs > 0 ? idleMs : null,
    },
    { key: "score", heading: t("EcoScore"), kind: "count", cell: meanScore },
  ];
}

function notesOf({ byUnit, hiddenTrips }: EcoReport, reader: Reader): Note[] {
  const { t } = reader;
  const { harsh, speeding, idling } = ECO_PENALTIES;
  const links = byUnit.filter(({ scored }) => scored === 0)
    .map(({ unit }) => ({ text: unit.name, path: unitPath(unit, "/features") }));
  const notes: (Note | false)[] = [
    links.length > 0 && { kind: "warning", text: t("NoEcoScoreFor"), links },
    {
      kind: "method",
      text: t("EcoMethod", {
        harsh: harsh.points,
        harshMost: harsh.most,
        speeding: speeding.points,
        speedingMost: speeding.most,
        idling: idling.points,
        idlingMost: idling.most,
        km: MIN_SCORED_M / 1000,
      }),
    },
    idlingMethod(reader),
    hiddenTrips > 0 && { kind: "method", text: t("HiddenTripsLeftOut", { count: hiddenTrips }) },
  ];
  return notes.filter((note) => note !== false);
}

export function idlingMethod({ t }: Reader): Note {
  return { kind: "method", text: t("IdlingMethod", { minutes: IDLING_AFTER_MS / MINUTE_MS }) };
}
