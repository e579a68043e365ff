// What a clerk should look at before freezing. None of it stops an export.
import { namesOfUsers } from "@/domain/accounts/mod.ts";
import { monthAfter, readOverview } from "@/domain/attestation/mod.ts";
import {
  CAUTION_KINDS,
  factsOf,
  hasOwnTerms,
  isAboutMinorUse,
  type UnitName,
  unitNameOf,
  withDriverNames,
} from "@/domain/tax/mod.ts";
import type { TollDeps } from "@/domain/tolls/mod.ts";
import { type Books, daysOf } from "./books.ts";
import type { Draft } from "./draft.ts";
import { MONTHS_BACK } from "./kinds.ts";
import type { PayCaution } from "./row.ts";

export const WARNING_KINDS = [
  "notAttested",
  "termsAssumed",
  "archivedButHeld",
  "benefitTurnedOff",
  ...CAUTION_KINDS,
  "tollsWithoutRoute",
] as const;

export type PayrollWarning =
  | { kind: "notAttested"; userId: string; name: string; month: string }
  | { kind: "termsAssumed"; tenureId: string; name: string } & UnitName
  | { kind: "archivedButHeld" | "benefitTurnedOff" } & UnitName
  | { kind: PayCaution["kind"]; name: string | null; month: string } & UnitName;

export async function warningsOf(
  deps: TollDeps,
  books: Books,
  draft: Draft,
  month: string,
): Promise<PayrollWarning[]> {
  const warnings: PayrollWarning[] = [];
  const { from, to } = daysOf({ first: monthAfter(month, -MONTHS_BACK.tollBenefit), last: month });
  const cars = [...draft.rows, ...draft.held].filter(({ kind }) => kind === "carBenefit");
  for (const unit of books.units) {
    const own = cars.filter(({ unitId }) => unitId === unit.unitId);
    const named = unitNameOf(unit);
    if (!unit.benefit) {
      if (own.length > 0) warnings.push({ kind: "benefitTurnedOff", ...named });
      continue;
    }
    if (unit.archivedAtMs !== null && unit.holders.some((holder) => holder.to === null)) {
      warnings.push({ kind: "archivedButHeld", ...named });
    }
    const facts = await factsOf(deps.store, unit);
    const assumed = unit.holders.filter((holder) =>
      holder.from <= to && from <= (holder.to ?? to) && !hasOwnTerms(facts, holder.id)
    );
    const names = await namesOfUsers(deps.store, unit.accountId, assumed.map(({ userId }) => userId));
    for (const { id, userId } of assumed) {
      warnings.push({ kind: "termsAssumed", ...named, tenureId: id, name: names.get(userId) ?? "" });
    }
  }
  // Minor use is one verdict for the whole holding, so it is told once, with its last month.
  const cautions = new Map(draft.cautions.map((one) => [
    one.kind + one.imei + one.driverId + (isAboutMinorUse(one.kind) ? "" : one.month),
    one,
  ]));
  const withNames = await withDriverNames(deps, books.actor, [...cautions.values()]);
  for (const { driverId: _id, driverName, ...caution } of withNames) {
    warnings.push({ ...caution, name: driverName });
  }
  return [...warnings, ...await unattestedOf(deps, books, draft, month)];
}

/** Also where the amount is zero now, since retyping a trip can change that. */
async function unattestedOf(
  deps: TollDeps,
  { actor }: Books,
  { dues }: Draft,
  month: string,
): Promise<PayrollWarning[]> {
  const used = new Set(
    dues.filter(({ kind, monthOfUse }) =>
      kind !== "carBenefit" && monthOfUse >= monthAfter(month, -MONTHS_BACK[kind])
    )
      .map(({ userId, monthOfUse }) => userId + monthOfUse),
  );
  if (used.size === 0) return [];
  // It assembles the whole fleet's logbook, so it is asked for no more months than are used.
  const overview = await readOverview(deps, actor, {
    until: monthAfter(month, -1),
    months: MONTHS_BACK.tollBenefit,
    limit: -1,
  });
  return (overview.ok ? overview.value.rows : []).flatMap(({ userId, userName, months }) =>
    months.filter((one) =>
      used.has(userId + one.month) && one.status !== "attested" && one.status !== "empty"
    )
      .map((one): PayrollWarning => ({ kind: "notAttested", userId, name: userName ?? "", month: one.month }))
  );
}
