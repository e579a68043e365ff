// What the fuel, CO2 and environmental reports share. An estimate that covers no trip is unknown, and not zero.
import type { MessageKey } from "@/adapters/i18n/mod.ts";
import { METRES_IN } from "@/components/format.ts";
import { FUEL_LABELS } from "@/components/units/labels.ts";
import { type Fuel, FUELS } from "@/domain/lists/mod.ts";
import type { EnergyReport, EnergySums, ReportUnit, VehicleFacts } from "@/domain/reports/mod.ts";
import { FUEL_UNITS } from "@/domain/tax/mod.ts";
import type { Chart, ColumnOf, Figure, Note, Reader, RichCell } from "./description.ts";
import { groundsWarnings } from "./grounds.ts";
import { periodChart, unitPath } from "./parts.ts";

/** `covered` is the number of trips that the sum is known for. */
export function ifCovered({ trips }: EnergySums, covered: number, value: number): number | null {
  return covered > 0 || trips === 0 ? value : null;
}

export function co2KgOf(sums: EnergySums): number | null {
  return ifCovered(sums, sums.weighed, sums.co2Kg);
}

export function fuelCell(fuel: Fuel | null | undefined, { t }: Reader): RichCell {
  return fuel ? { value: t(FUEL_LABELS[fuel]), code: fuel } : { value: t("Unknown"), code: null };
}

export function unitFuelColumn({ vehicles }: EnergyReport, reader: Reader): ColumnOf<{ unit: ReportUnit }> {
  return {
    key: "fuel",
    heading: reader.t("Fuel"),
    kind: "text",
    cell: ({ unit }) => fuelCell(vehicles[unit.imei]?.fuel, reader),
  };
}

export function distanceColumn({ t }: Reader): ColumnOf<EnergySums> {
  return { key: "distance_m", heading: t("Distance"), kind: "distance", cell: ({ distanceM }) => distanceM };
}

export function distanceFigure({ total }: EnergyReport, { t }: Reader): Figure {
  return { key: "distance_m", label: t("Distance"), kind: "distance", value: total.distanceM };
}

/** One for each fuel in use, since litres and kWh cannot be added. */
export function amountColumns(
  { total }: EnergyReport,
  { t }: Reader,
): (ColumnOf<EnergySums> & { fuel: Fuel })[] {
  return FUELS.filter((fuel) => total[fuel] > 0).map((fuel) => ({
    fuel,
    key: `${fuel}_${FUEL_UNITS[fuel].toLowerCase()}`,
    heading: `${t(FUEL_LABELS[fuel])} (${FUEL_UNITS[fuel]})`,
    kind: "decimal",
    cell: (sums) => sums[fuel] > 0 ? sums[fuel] : sums.fuelled < sums.trips ? null : undefined,
  }));
}

export function co2Columns(reader: Reader): ColumnOf<EnergySums>[] {
  const { distanceUnit } = reader.actor;
  return [
    { key: "co2_kg", heading: "CO₂ (kg)", kind: "decimal", cell: co2KgOf },
    {
      key: `co2_g_per_${distanceUnit}`,
      heading: `CO₂ (g/${distanceUnit})`,
      kind: "count",
      cell: (sums) => gramsOf(sums, reader),
    },
  ];
}

export function co2Figures({ total }: EnergyReport, reader: Reader): Figure[] {
  const { distanceUnit } = reader.actor;
  return [
    { key: "co2_kg", label: "CO₂", kind: "decimal", unit: "kg", value: co2KgOf(total) },
    {
      key: `co2_g_per_${distanceUnit}`,
      label: reader.t("Co2OnAverage"),
      kind: "count",
      unit: `g/${distanceUnit}`,
      value: gramsOf(total, reader),
    },
  ];
}

export function co2Chart(energy: EnergyReport, reader: Reader): Chart | undefined {
  const chart: Omit<Chart, "bars"> = {
    title: "CO₂ (kg)",
    kind: "decimal",
    series: [{ label: "CO₂", tone: "brand" }],
  };
  return periodChart(energy, reader, chart, (sums) => [co2KgOf(sums)]);
}

/** Links each vehicle that lacks a fact to the field for it. */
export function missingFacts(
  { vehicles }: EnergyReport,
  { t }: Reader,
  needsFuel: (vehicle: VehicleFacts) => boolean = () => true,
): Note[] {
  const needy = Object.values(vehicles).filter(needsFuel);
  const lacking: [MessageKey, keyof VehicleFacts, VehicleFacts[]][] = [
    ["FuelTypeMissing", "fuel", needy.filter(({ fuel }) => !fuel)],
    [
      "ConsumptionMissing",
      "consumptionPer10Km",
      needy.filter(({ consumptionPer10Km }) => !consumptionPer10Km),
    ],
  ];
  return lacking.filter(([, , some]) => some.length > 0).map(([text, field, some]) => ({
    kind: "warning",
    text: t(text),
    links: some.map(({ unit }) => ({ text: unit.name, path: unitPath(unit, "", field) })),
  }));
}

export function co2Notes({ grounds }: EnergyReport, reader: Reader): Note[] {
  return [...groundsWarnings(grounds, reader), { kind: "method", text: reader.t("Co2Method") }];
}

function gramsOf({ co2Kg, weighedM }: EnergySums, { actor }: Reader): number | null {
  return weighedM > 0 ? co2Kg * 1000 / (weighedM / METRES_IN[actor.distanceUnit]) : null;
}
