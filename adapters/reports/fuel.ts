import { METRES_IN } from "@/components/format.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { FUEL_LABELS } from "@/components/units/labels.ts";
import type { FuelPrice } from "@/domain/lists/mod.ts";
import { type EnergyReport, energyReport, type EnergySums, type ReportUnit } from "@/domain/reports/mod.ts";
import { FUEL_UNITS } from "@/domain/tax/mod.ts";
import { type ColumnOf, type Figure, type Note, type ReportDefinition, tableOf } from "./description.ts";
import {
  amountColumns,
  distanceColumn,
  distanceFigure,
  fuelCell,
  ifCovered,
  missingFacts,
  unitFuelColumn,
} from "./energy-parts.ts";
import { periodChart, periodTable, type SumColumns, tripCountColumn, unitTable } from "./parts.ts";

export const FUEL: ReportDefinition<EnergyReport> = {
  id: "fuel",
  title: "FuelReport",
  operation: energyReport,
  hasPeriods: true,
  describe(energy, reader) {
    const { t, actor: { distanceUnit } } = reader;
    const { total, vehicles, scope } = energy;
    const amounts = amountColumns(energy, reader);
    const costOf = (sums: EnergySums): number | null => ifCovered(sums, sums.priced, sums.cost);
    const columns: SumColumns<EnergySums> = [
      tripCountColumn(scope, reader),
      distanceColumn(reader),
      ...amounts,
      { key: "cost", heading: t("FuelCost"), kind: "money", cell: costOf },
      {
        key: `cost_per_${distanceUnit}`,
        heading: t("CostPer", { unit: distanceUnit }),
        kind: "money",
        cell: ({ cost, pricedM }) => pricedM > 0 ? cost / (pricedM / METRES_IN[distanceUnit]) : null,
      },
    ];
    const inMiles = distanceUnit === "mi";
    const per10KmOf = ({ imei }: ReportUnit): number | null => vehicles[imei]?.consumptionPer10Km || null;
    const per100Miles: ColumnOf<{ unit: ReportUnit }> = {
      key: "consumption_per_100mi",
      heading: t("PerHundredMiles"),
      kind: "decimal",
      cell({ unit }) {
        const per10Km = per10KmOf(unit);
        return per10Km && per10Km / 10_000 * 100 * METRES_IN.mi;
      },
    };
    const unpriced: Note = {
      kind: "warning",
      text: t("FuelPriceMissing"),
      links: energy.unpricedFuels.map((fuel) => ({
        text: t(FUEL_LABELS[fuel]),
        path: reader.actor.administrator
          ? `${withQuery(`${PATHS.settings}/fuel-prices`, { fuel, from: scope.filter.from })}#add-price`
          : null,
        leadsBack: true,
      })),
    };
    return {
      isEmpty: total.trips === 0,
      figures: [
        { key: "cost", label: t("FuelCost"), kind: "money", value: costOf(total) },
        ...amounts.map(({ key, fuel }): Figure => ({
          key,
          label: t(FUEL_LABELS[fuel]),
          kind: "decimal",
          value: total[fuel],
          unit: FUEL_UNITS[fuel],
        })),
        distanceFigure(energy, reader),
      ],
      notes: [
        ...missingFacts(energy, reader),
        ...energy.unpricedFuels.length > 0 ? [unpriced] : [],
        { kind: "method", text: t("FuelMethod") },
      ],
      chart: periodChart(
        energy,
        reader,
        { title: t("FuelCost"), kind: "money", series: [{ label: t("FuelCost"), tone: "brand" }] },
        (sums) => [costOf(sums)],
      ),
      tables: [
        unitTable(energy, reader, columns, [
          unitFuelColumn(energy, reader),
          {
            key: "consumption_per_10km",
            heading: t("PerTenKm"),
            kind: "precise",
            dataOnly: inMiles,
            cell: ({ unit }) => per10KmOf(unit),
          },
          ...inMiles ? [per100Miles] : [],
          {
            key: "consumption_unit",
            heading: t("ForecastMeasure"),
            kind: "text",
            under: true,
            cell({ unit }) {
              const fuel = vehicles[unit.imei]?.fuel;
              return fuel ? FUEL_UNITS[fuel] : undefined;
            },
          },
        ]),
        periodTable(energy, reader, columns),
        tableOf<FuelPrice>({
          key: "prices",
          title: t("PricesUsed"),
          columns: [
            { key: "fuel", heading: t("Fuel"), kind: "text", cell: ({ fuel }) => fuelCell(fuel, reader) },
            { key: "from", heading: t("FirstDay"), kind: "day", cell: ({ from }) => from },
            { key: "per", heading: t("PricePer"), kind: "text", cell: ({ fuel }) => FUEL_UNITS[fuel] },
            {
              key: "price",
              heading: `${t("FuelPrice")} (${scope.account.currency})`,
              kind: "precise",
              cell: ({ price }) => price,
            },
          ],
          items: energy.prices,
        }),
      ],
    };
  },
};
