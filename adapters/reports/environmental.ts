import { type EnergyReport, energyReport, type EnergySums, SHORT_TRIP_M } from "@/domain/reports/mod.ts";
import { cellFormat } from "./cells.ts";
import type { ReportDefinition } from "./description.ts";
import { idlingMethod } from "./eco.ts";
import {
  amountColumns,
  co2Chart,
  co2Columns,
  co2Figures,
  co2Notes,
  distanceColumn,
  fuelCell,
  ifCovered,
  missingFacts,
} from "./energy-parts.ts";
import { ratesTable } from "./grounds.ts";
import {
  percentOf,
  periodTable,
  type SumColumns,
  sumTable,
  type Traced,
  tripCountColumn,
  unitTable,
} from "./parts.ts";

export const ENVIRONMENTAL: ReportDefinition<EnergyReport> = {
  id: "environmental",
  title: "EnvironmentalReport",
  operation: energyReport,
  hasPeriods: true,
  landscape: true,
  describe(energy, reader) {
    const { t } = reader;
    const { total, scope, vehicles } = energy;
    const idleMsOf = (sums: EnergySums): number | null => ifCovered(sums, sums.timed, sums.idleMs);
    const columns: SumColumns<EnergySums> = [
      tripCountColumn(scope, reader),
      distanceColumn(reader),
      ...amountColumns(energy, reader),
      ...co2Columns(reader),
      { key: "idling_s", heading: t("Idling"), kind: "duration", cell: idleMsOf },
      { key: "short_trips", heading: t("ShortTrips"), kind: "count", cell: ({ shortTrips }) => shortTrips },
    ];
    const shortest = cellFormat(reader, scope.account.currency).withUnit({
      value: SHORT_TRIP_M,
      kind: "distance",
    });
    return {
      isEmpty: total.trips === 0,
      figures: [
        ...co2Figures(energy, reader),
        {
          key: "electric_percent",
          label: t("ElectricShare"),
          kind: "percent",
          value: percentOf(total.electricM, total.distanceM),
        },
        { key: "idling_s", label: t("Idling"), kind: "duration", value: idleMsOf(total) },
        {
          key: "short_trips_percent",
          label: t("ShortTrips"),
          kind: "percent",
          value: percentOf(total.shortTrips, total.trips),
        },
      ],
      notes: [
        ...missingFacts(energy, reader),
        ...co2Notes(energy, reader),
        idlingMethod(reader),
        { kind: "method", text: t("ShortTripsMethod", { distance: shortest }) },
      ],
      chart: co2Chart(energy, reader),
      tables: [
        sumTable<EnergySums, Traced<EnergyReport["byFuel"][number]>>(energy, reader, {
          key: "fuels",
          title: t("ByFuel"),
          naming: [
            { key: "fuel", heading: t("Fuel"), kind: "text", cell: ({ fuel }) => fuelCell(fuel, reader) },
            { key: "units", heading: t("Units"), kind: "count", cell: ({ units }) => units },
          ],
          columns,
          items: energy.byFuel.map((row) => ({
            ...row,
            narrowing: {
              imeis: Object.values(vehicles).flatMap(({ fuel, unit }) => fuel === row.fuel ? unit.imei : []),
            },
          })),
        }),
        { ...periodTable(energy, reader, columns), title: t("EnvironmentalTrend") },
        unitTable(energy, reader, columns),
        ratesTable(energy.grounds, reader),
      ],
    };
  },
};
