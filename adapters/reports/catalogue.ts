// Every report, and the one way from a filter to a finished description.
import type { z } from "zod";
import type { Fields } from "@/adapters/http/body.ts";
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import { TYPE_LABELS } from "@/components/logbook/words.ts";
import { type Outcome, succeed } from "@/domain/kernel/mod.ts";
import type { Filter, ReportId, Scope } from "@/domain/reports/mod.ts";
import { BENEFIT } from "./benefit.ts";
import { cellFormat } from "./cells.ts";
import { CO2 } from "./co2.ts";
import { CONGESTION } from "./congestion.ts";
import type { Note, Reader, Report, ReportDefinition } from "./description.ts";
import { ECO } from "./eco.ts";
import { ENVIRONMENTAL } from "./environmental.ts";
import { FUEL } from "./fuel.ts";
import { SUMMARY } from "./summary.ts";
import { TRIP_LOG } from "./trip-log.ts";

export interface ListedReport
  extends Pick<ReportDefinition<never>, "id" | "title" | "hasPeriods" | "evenIfLocked"> {
  input: z.ZodObject;
  open(reader: Reader, input: Fields): Promise<Outcome<Report>>;
}

/** In the order of the tabs. */
export const REPORTS: Record<ReportId, ListedReport> = {
  summary: listed(SUMMARY),
  triplog: listed(TRIP_LOG),
  benefit: listed(BENEFIT),
  congestion: listed(CONGESTION),
  eco: listed(ECO),
  fuel: listed(FUEL),
  co2: listed(CO2),
  environmental: listed(ENVIRONMENTAL),
};

export const TYPE_FILTER_LABELS: Record<Filter["types"][number], MessageKey> = {
  ...TYPE_LABELS,
  review: "ToReview",
};

function listed<Found extends { scope: Scope }>(definition: ReportDefinition<Found>): ListedReport {
  return {
    ...definition,
    input: definition.operation.input,
    async open(reader, input) {
      const found = await definition.operation(reader.deps, reader.actor, input);
      return found.ok ? succeed(reportOf(definition, found.value, reader)) : found;
    },
  };
}

export function reportOf<Found extends { scope: Scope }>(
  { title, describe, landscape = false }: ReportDefinition<Found>,
  found: Found,
  reader: Reader,
): Report {
  const { t } = reader;
  const { scope } = found;
  const { account, filter, chosen, lockedUnits } = scope;
  const format = cellFormat(reader, account.currency);
  const description = describe(found, reader);
  const locked: Note[] = lockedUnits > 0
    ? [{ kind: "warning", text: t("LockedUnitsLeftOut", { count: lockedUnits }) }]
    : [];
  // A private person's number is nothing to print on every report.
  const number = account.kind === "company" ? account.identityNumber : null;
  return {
    ...description,
    title: t(title),
    scope,
    landscape,
    notes: [...locked, ...description.notes],
    facts: [
      [t("ReportAccount"), [account.name, number].filter(Boolean).join(", ")],
      [t("Period"), `${format.text(filter.from, "day")} – ${format.text(filter.to, "day")}`],
      ...choiceFacts(chosen, filter.types, t),
    ],
  };
}

/** What a filter has chosen, in words. */
export function choiceFacts(
  chosen: Scope["chosen"],
  types: Filter["types"],
  t: Translate,
): [string, string][] {
  const lists: [MessageKey, string[]][] = [
    ["Units", chosen.units],
    ["Drivers", chosen.drivers.map((name) => name ?? t("NoDriver"))],
    ["Departments", chosen.departments],
    ["Tags", chosen.tags],
    ["Projects", chosen.projects],
    ["TripType", types.map((type) => t(TYPE_FILTER_LABELS[type]))],
  ];
  return lists.filter(([, names]) => names.length > 0).map(([label, names]) => [t(label), names.join(", ")]);
}
