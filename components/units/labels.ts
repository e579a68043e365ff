import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import { hasImei, type Protocol } from "@/domain/devices/mod.ts";
import type { Feature } from "@/domain/hardware/mod.ts";
import type { Fuel } from "@/domain/lists/mod.ts";
import type { MarkerColour, Tracker, VehicleType } from "@/domain/units/mod.ts";

export const VEHICLE_LABELS: Record<VehicleType, MessageKey> = {
  car: "TypeCar",
  van: "TypeVan",
  truck: "TypeTruck",
  bus: "TypeBus",
  motorcycle: "TypeMotorcycle",
  cycle: "TypeCycle",
  snowmobile: "TypeSnowmobile",
  trailer: "TypeTrailer",
  tractor: "TypeTractor",
  excavator: "TypeExcavator",
  forklift: "TypeForklift",
  machine: "TypeMachine",
  motorboat: "TypeMotorboat",
  sailboat: "TypeSailboat",
  waterjet: "TypeWaterjet",
  container: "TypeContainer",
  tool: "TypeTool",
  person: "TypePerson",
};

export const COLOUR_LABELS: Record<MarkerColour, MessageKey> = {
  teal: "Teal",
  blue: "Blue",
  green: "Green",
  yellow: "Yellow",
  orange: "Orange",
  red: "Red",
  purple: "Purple",
  grey: "Grey",
};

export const FUEL_LABELS: Record<Fuel, MessageKey> = {
  petrol: "Petrol",
  diesel: "Diesel",
  electric: "Electric",
  gas: "Gas",
};

export const PROTOCOL_LABELS: Record<Protocol, MessageKey> = {
  teltonika: "ProtocolTeltonika",
  teltonikaUdp: "ProtocolTeltonikaUdp",
  gt06: "ProtocolGt06",
  phone: "PhoneApp",
  none: "NoTracker",
};

/** A phone's number is made up, so it is named by its kind. */
export function trackerText({ imei, protocol }: Tracker, t: Translate): string {
  return hasImei(protocol) ? imei : t(PROTOCOL_LABELS[protocol]);
}

export const FEATURE_LABELS: Record<Feature, [name: MessageKey, advice: MessageKey]> = {
  overspeeding: ["Overspeeding", "OverspeedingAdvice"],
  ecoDriving: ["EcoDriving", "EcoDrivingAdvice"],
  geozones: ["Geozones", "GeozonesAdvice"],
  privateSwitch: ["PrivateSwitch", "PrivateSwitchAdvice"],
  carBenefit: ["CarBenefit", "CarBenefitAdvice"],
};
