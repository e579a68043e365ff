// Which rate a business trip earns its driver.
import type { Country, RateName } from "@/domain/rates/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { isElectric, METRES_IN_MILE } from "./car.ts";
import type { VehicleFacts } from "./facts.ts";
import type { Inquiry } from "./grounds.ts";

/** How many metres a rate is for, and how many of its units make a krona or a pound. */
const MEASURES = { se: [10_000, 1], no: [1000, 1], gb: [METRES_IN_MILE, 100] } as const;

const ROAD_VEHICLES: readonly Unit["vehicleType"][] = ["car", "van", "truck", "bus"];

export interface MileageRate {
  /** Null when it is the car's own advisory rate, or the car's fuel is unknown. */
  name: RateName | null;
  /** Per mil, km or mile, as the country writes it. */
  value: number;
  taxFreeValue: number;
}

export function isRoadVehicle({ vehicleType }: Unit): boolean {
  return ROAD_VEHICLES.includes(vehicleType);
}

export function isOwnCar(unit: Unit): boolean {
  return unit.privateCar && !unit.benefit && isRoadVehicle(unit);
}

/** Whether any trip in it can earn an allowance. A Norwegian firmabil never does. */
export function earnsMileage(country: Country, unit: Unit): boolean {
  if (unit.benefit) return country !== "no";
  const isTwoWheeler = unit.vehicleType === "motorcycle" || unit.vehicleType === "cycle";
  return isOwnCar(unit) || (country === "gb" && unit.privateCar && isTwoWheeler);
}

export function mileageRateOf(
  { country, inquiry }: { country: Country; inquiry: Inquiry },
  { unit, facts }: { unit: Unit; facts: VehicleFacts },
  { day, isFurther }: { day: string; isFurther: boolean },
): MileageRate {
  const own = country === "gb" && unit.benefit ? facts.advisoryPencePerMile : null;
  if (own !== null) return { name: null, value: own, taxFreeValue: own };
  const name = nameOf(country, unit, facts, isFurther);
  const isUnset = name?.startsWith("gbAdvisory") && !inquiry.book.on(name, day);
  const value = name && !isUnset
    ? inquiry.rate(name, day)
    : inquiry.lacksFact(unit, isUnset || unit.fuel ? "advisoryPencePerMile" : "fuel");
  const taxFreeValue = country === "no" ? Math.min(value, inquiry.rate("noTaxFreeKmRate", day)) : value;
  return { name, value, taxFreeValue };
}

export function amountAt(country: Country, distanceM: number, value: number): number {
  const [perM, inMainUnit] = MEASURES[country];
  return distanceM / perM * value / inMainUnit;
}

function nameOf(country: Country, unit: Unit, facts: VehicleFacts, isFurther: boolean): RateName | null {
  const { benefit, fuel, vehicleType } = unit;
  if (country === "no") return "noStateKmRate";
  if (!benefit) {
    if (country === "se") return "seMileageOwnCar";
    if (vehicleType === "motorcycle") return "gbMileageMotorcycle";
    if (vehicleType === "cycle") return "gbMileageCycle";
    return isFurther ? "gbMileageFurther" : "gbMileageFirst";
  }
  if (isElectric(unit, facts)) return country === "se" ? "seMileageElectric" : "gbAdvisoryElectric";
  if (fuel === "diesel") return country === "se" ? "seMileageDiesel" : "gbAdvisoryDiesel";
  if (country === "se") return fuel && "seMileageOther";
  return fuel === "petrol" || facts.drivetrain === "plugInHybrid" ? "gbAdvisoryPetrol" : null;
}
