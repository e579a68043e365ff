// A theft report's content, for its page, the police's page and the PDF alike.
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import { coordinatesText } from "@/domain/places/mod.ts";
import type { TheftReport } from "@/domain/theft/mod.ts";
import type { Format } from "../format.ts";
import { VEHICLE_LABELS } from "../units/labels.ts";

export type Fact = [label: string, value: string];

export const DESCRIPTION_LABELS = {
  manufacturer: "Manufacturer",
  model: "ObjectModel",
  year: "ModelYear",
  hullNumber: "HullNumber",
  motorNumber: "MotorNumber",
  chassisNumber: "ChassisNumber",
  dnaMarking: "DnaMarking",
  insuranceCompany: "InsuranceCompany",
  insuranceNumber: "InsuranceNumber",
} as const;

export const THEFT_LABELS = {
  stolenFrom: "StolenFrom",
  policeStation: "PoliceStation",
  policeNumber: "PoliceNumber",
  claimNumber: "ClaimNumber",
} as const;

export const OWNER_LABELS = { ownerName: "Name", ownerPhone: "Phone", ownerEmail: "Email" } as const;

export function positionFacts({ position, isHidden }: TheftReport, t: Translate, format: Format): Fact[] {
  if (!position) return [[t("LastAddress"), t(isHidden ? "HiddenAdvice" : "NoPositionYet")]];
  return filled(t, [
    ["LastAddress", position.address],
    ["TheftCoordinates", coordinatesText(position)],
    ["LastReport", format.moment(position.atMs, null)],
    ["TheftSpeed", position.speedKmh === null ? null : format.speed(position.speedKmh)],
  ]);
}

/** A report that nobody has had time to fill in must still tell the police when, and whom to call. */
export function theftAsReported({ theft, unit, account }: TheftReport): TheftReport["theft"] {
  return {
    ownerName: account.name,
    ownerPhone: account.phone,
    ...theft,
    stolenAtMs: theft.stolenAtMs ?? unit.theft?.sinceMs,
  };
}

/** What has not been filled in is left out. `notes` are long, and get a line each. */
export function reportSections(
  report: TheftReport,
  t: Translate,
  format: Format,
): { heading: string; facts: Fact[]; notes: Fact[] }[] {
  const { unit, description } = report;
  const theft = theftAsReported(report);
  const about = {
    ...description,
    model: description.model ?? unit.vehicleModel,
    chassisNumber: description.chassisNumber ?? unit.vin,
  };
  return [
    {
      heading: t("TheTheft"),
      facts: filled(t, [
        ["StolenAt", theft.stolenAtMs ? format.moment(theft.stolenAtMs, null) : null],
        ...labelled(THEFT_LABELS, theft),
      ]),
      notes: filled(t, [["WhatIsStolen", theft.whatIsStolen], ["OtherTheftInfo", theft.otherInfo]]),
    },
    {
      heading: t("ObjectDescription"),
      facts: filled(t, [
        ["ObjectType", t(VEHICLE_LABELS[description.objectType ?? unit.vehicleType])],
        ["RegistrationNumber", unit.registrationNumber],
        ["Colour", unit.colour],
        ...labelled(DESCRIPTION_LABELS, about),
      ]),
      notes: filled(t, [["ObjectLinks", description.links?.join("\n")]]),
    },
    { heading: t("ObjectOwner"), facts: filled(t, labelled(OWNER_LABELS, theft)), notes: [] },
  ].filter(({ facts, notes }) => facts.length + notes.length > 0);
}

function labelled<Field extends string>(
  labels: Record<Field, MessageKey>,
  values: Partial<Record<NoInfer<Field>, unknown>>,
): [MessageKey, unknown][] {
  return (Object.keys(labels) as Field[]).map((field) => [labels[field], values[field]]);
}

function filled(t: Translate, facts: [MessageKey, unknown][]): Fact[] {
  return facts.filter(([, value]) => value).map(([label, value]) => [t(label), String(value)]);
}
