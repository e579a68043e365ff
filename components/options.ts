// The choices that several forms offer.
import { LANGUAGE_NAMES, LANGUAGES, type MessageKey, type Translate } from "@/adapters/i18n/mod.ts";
import { compareNames } from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import type { Options } from "./forms/Field.tsx";

export { COUNTRY_LABELS } from "./countries.ts";

export const ROLE_LABELS = { operator: "Operator", support: "SupportRole", reseller: "Reseller" } as const;
export const ACCOUNT_KIND_LABELS = { 0: "Company", 1: "PrivateUser" } as const;

export const LANGUAGE_OPTIONS: Options = LANGUAGES.map((language) => [language, LANGUAGE_NAMES[language]]);

export function optionsOf(t: Translate, labels: Record<string, MessageKey>): Options {
  return Object.entries(labels).map(([value, label]) => [value, t(label)]);
}

export function itemOptions(items: readonly { id: string; name: string }[]): Options {
  return items.toSorted((a, b) => compareNames(a.name, b.name)).map(({ id, name }) => [id, name]);
}

export function unitOptions(units: readonly Unit[]): Options {
  return units.map(({ name, registrationNumber, tracker }) => [
    tracker.imei,
    registrationNumber ? `${name} · ${registrationNumber}` : name,
  ]);
}
