import { type EnergyReport, energyReport, type EnergySums } from "@/domain/reports/mod.ts";
import type { ReportDefinition } from "./description.ts";
import {
  co2Chart,
  co2Columns,
  co2Figures,
  co2Notes,
  distanceColumn,
  distanceFigure,
  missingFacts,
  unitFuelColumn,
} from "./energy-parts.ts";
import { ratesTable } from "./grounds.ts";
import {
  monthColumn,
  periodTable,
  type SumColumns,
  sumTable,
  type Traced,
  tripCountColumn,
  unitColumns,
  unitTable,
} from "./parts.ts";

type MonthRow = Traced<EnergyReport["byUnitAndMonth"][number]>;

export const CO2: ReportDefinition<EnergyReport> = {
  id: "co2",
  title: "Co2Report",
  operation: energyReport,
  hasPeriods: true,
  describe(energy, reader) {
    const { t } = reader;
    const { scope } = energy;
    const columns: SumColumns<EnergySums> = [
      tripCountColumn(scope, reader),
      distanceColumn(reader),
      ...co2Columns(reader),
    ];
    return {
      isEmpty: energy.total.trips === 0,
      figures: [...co2Figures(energy, reader), distanceFigure(energy, reader)],
      notes: [
        ...missingFacts(energy, reader, ({ fuel, co2GramsPerKm }) => !co2GramsPerKm && fuel !== "electric"),
        ...co2Notes(energy, reader),
      ],
      chart: co2Chart(energy, reader),
      mainTable: "unit_months",
      tables: [
        unitTable(energy, reader, columns, [
          unitFuelColumn(energy, reader),
        ]),
        sumTable<EnergySums, MonthRow>(energy, reader, {
          key: "unit_months",
          title: t("ByVehicleAndMonth"),
          naming: [
            ...unitColumns<MonthRow>(reader),
            monthColumn<MonthRow>(reader, ({ period }) => period.from.slice(0, 7)),
          ],
          columns,
          items: energy.byUnitAndMonth.map((row) => ({
            ...row,
            narrowing: { imeis: [row.unit.imei], from: row.period.from, to: row.period.to },
          })),
        }),
        periodTable(energy, reader, columns),
        ratesTable(energy.grounds, reader),
      ],
    };
  },
};
