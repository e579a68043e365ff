// What tax and tolls need to know of a vehicle and its holders, beyond its details and its car benefit feature.
import { z } from "zod";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  type Change,
  clearable,
  given,
  idInput,
  lowerCased,
  numeric,
  operation,
  optionalFlag,
  type Outcome,
  put,
  refuse,
  type Store,
  succeed,
  transact,
  typed,
  type UnitRef,
  type UserActor,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { findUnit, type Unit } from "@/domain/units/mod.ts";

export const DRIVETRAINS = ["plugInHybrid", "hydrogen", "lpg"] as const;
export const NORWEGIAN_METHODS = ["firmabil", "yrkesbil", "yrkesbilPerKm"] as const;
export const TOLL_CLASSES = ["light", "heavy", "exempt"] as const;
export const TOLL_SPLITS = ["businessFirst", "byCount"] as const;
export const PAYERS = ["employer", "driver"] as const;

export type TollClass = typeof TOLL_CLASSES[number];
export type TollSplit = typeof TOLL_SPLITS[number];

export interface VehicleFacts {
  /** What the unit's fuel does not tell. */
  drivetrain: typeof DRIVETRAINS[number] | null;
  /** Without one, the year of first registration. */
  modelYear: number | null;
  /** Sweden: the price, without extras, of an environmental car that was first taxable before July 2022. */
  reducedPrice: number | null;
  /** Sweden: the employer's electricity is charged at the workplace. */
  chargedAtWork: boolean;
  norwegianMethod: typeof NORWEGIAN_METHODS[number];
  electricRangeMiles: number | null;
  meetsRde2: boolean | null;
  /** It depends on the engine's size, so a car's own goes before the operator's. */
  advisoryPencePerMile: number | null;
  /** Without one, it follows the vehicle type. */
  tollClass: TollClass | null;
  /** An AutoPASS agreement in Norway, and Auto Pay in London. */
  tollAgreement: boolean;
  /** Sweden: how a day's congestion tax falls on business and private trips. */
  tollSplit: TollSplit;
}

export interface HolderTerms {
  fuelPaidBy: typeof PAYERS[number];
  tollsPaidBy: typeof PAYERS[number];
  /** What the holder pays for the car out of net pay. */
  monthlyPayment: number;
  /** Britain: what the holder paid towards buying it. */
  capitalContribution: number;
}

export interface TaxFacts extends VehicleFacts {
  /** By the id of the holder's period. */
  terms: Record<string, Partial<HolderTerms>>;
}

export const BLANK_FACTS: TaxFacts = {
  drivetrain: null,
  modelYear: null,
  reducedPrice: null,
  chargedAtWork: false,
  norwegianMethod: "firmabil",
  electricRangeMiles: null,
  meetsRde2: null,
  advisoryPencePerMile: null,
  tollClass: null,
  tollAgreement: true,
  tollSplit: "businessFirst",
  terms: {},
};

const keyOf = ({ accountId, unitId }: UnitRef): Deno.KvKey => ["taxFacts", accountId, unitId];

const amount = z.number().min(0).max(100_000_000);
const payer = lowerCased(z.enum(PAYERS).optional()).optional();

export const factsInput = z.object({
  drivetrain: clearable(typed(z.enum(DRIVETRAINS))),
  modelYear: clearable(numeric(z.int().min(1900).max(2100))),
  reducedPrice: clearable(numeric(amount)),
  chargedAtWork: optionalFlag,
  norwegianMethod: typed(z.enum(NORWEGIAN_METHODS).optional()).optional(),
  electricRangeMiles: clearable(numeric(z.int().min(0).max(2000))),
  meetsRde2: clearable(yesOrNo(z.boolean())),
  advisoryPencePerMile: clearable(numeric(z.number().min(0).max(200))),
  tollClass: clearable(lowerCased(z.enum(TOLL_CLASSES))),
  tollAgreement: optionalFlag,
  tollSplit: typed(z.enum(TOLL_SPLITS).optional()).optional(),
});

export const paymentsInput = z.object({
  monthlyPayment: clearable(numeric(amount)),
  capitalContribution: clearable(numeric(amount)),
});

/** Undefined keeps a term, and null makes a payment 0. */
type TermsEdit = Partial<Pick<HolderTerms, "fuelPaidBy" | "tollsPaidBy">> & z.output<typeof paymentsInput>;

export const getTaxFacts = operation({
  access: "user",
  input: z.object({ imei: imeiInput }),
  async run({ store }: { store: Store }, actor, { imei }) {
    const unit = await findUnit(store, actor, imei);
    if (!unit.ok) return unit;
    const facts = await factsOf(store, unit.value);
    const { terms: _terms, ...vehicle } = facts;
    const holders = unit.value.holders.filter(({ userId }) => maySeePayOf(actor, userId));
    return succeed({
      ...vehicle,
      holders: holders.map(({ id, userId, from, to }) => ({
        id,
        userId,
        from,
        to,
        ...termsOf(unit.value, facts, id),
      })),
    });
  },
});

/** Fields that are left out stay as they are. They decide people's tax, so only an administrator sets them. */
export const setTaxFacts = operation({
  access: "administrator",
  input: z.object({ imei: imeiInput, ...factsInput.shape }),
  run: ({ store }: { store: Store }, actor, { imei, ...fields }) =>
    changeFacts(store, actor, imei, (facts) => succeed({ ...facts, ...given(fields) })),
});

/** They hold for the holder's whole period. For new terms from a day, begin a new period then. */
export const setHolderTerms = operation({
  access: "administrator",
  input: z.object({
    imei: imeiInput,
    id: idInput.describe("The id of the holder's period."),
    fuelPaidBy: payer,
    tollsPaidBy: payer,
    ...paymentsInput.shape,
  }),
  run: ({ store }: { store: Store }, actor, { imei, id, ...terms }) =>
    changeFacts(store, actor, imei, (facts, unit) => withTerms(facts, unit, id, terms)),
});

/** The terms of periods that have been removed are dropped. */
export function withTerms(
  facts: TaxFacts,
  { holders }: Unit,
  tenureId: string,
  { monthlyPayment, capitalContribution, ...payers }: TermsEdit,
): Outcome<TaxFacts> {
  if (!holders.some(({ id }) => id === tenureId)) return refuse("notFound", "ItemNotFound");
  const changed = given({
    ...payers,
    monthlyPayment: monthlyPayment === null ? 0 : monthlyPayment,
    capitalContribution: capitalContribution === null ? 0 : capitalContribution,
  });
  const terms = holders.map(({ id }) => [id, { ...facts.terms[id], ...id === tenureId && changed }]);
  return succeed({ ...facts, terms: Object.fromEntries(terms) });
}

/** It checks nothing. */
export async function prepareFacts(
  store: Store,
  unit: UnitRef,
  edit: (facts: TaxFacts) => Outcome<TaxFacts>,
): Promise<Outcome<Change>> {
  const entry = await store.get<TaxFacts>(keyOf(unit));
  const before = { ...BLANK_FACTS, ...entry.value };
  const edited = edit(before);
  if (!edited.ok) return edited;
  const isSame = JSON.stringify(edited.value) === JSON.stringify(before);
  return succeed({ checks: [entry], writes: isSame ? [] : [put(entry.key, edited.value)] });
}

/** It checks nothing. */
export async function factsOf(store: Store, unit: UnitRef): Promise<TaxFacts> {
  return { ...BLANK_FACTS, ...(await store.get<TaxFacts>(keyOf(unit))).value };
}

/** Until terms are given, an owner pays for their own car, and the car benefit feature tells who pays for fuel. */
export function termsOf({ benefit, privateCar }: Unit, facts: TaxFacts, tenureId?: string): HolderTerms {
  return {
    fuelPaidBy: (benefit?.employerPaysFuel ?? !privateCar) ? "employer" : "driver",
    tollsPaidBy: privateCar && !benefit ? "driver" : "employer",
    monthlyPayment: 0,
    capitalContribution: 0,
    ...facts.terms[tenureId ?? ""],
  };
}

/** Otherwise who pays for fuel follows the car benefit feature, which has no dates. */
export function hasOwnTerms(facts: TaxFacts, tenureId: string): boolean {
  return facts.terms[tenureId]?.fuelPaidBy !== undefined;
}

/**
 * Makes the payers that a benefit car's periods have now their own, for those begun by `day`.
 * A change to the feature for the next holder then rewrites nobody's pay. It checks nothing.
 */
export async function keepTerms(store: Store, unit: Unit, day: string): Promise<void> {
  if (!unit.benefit) return;
  await transact(store, async () => {
    const change = await prepareFacts(store, unit, (facts) => {
      const kept = unit.holders.filter(({ id, from }) => from <= day && !hasOwnTerms(facts, id))
        .map(({ id }) => [id, termsOf(unit, facts, id)]);
      return succeed({ ...facts, terms: { ...facts.terms, ...Object.fromEntries(kept) } });
    });
    return change.ok ? succeed({ result: null, changes: [change.value] }) : change;
  });
}

/** Benefits and allowances are pay, so a user without the right to see reports gets only their own. */
export function maySeePayOf(actor: UserActor, userId: string | null): boolean {
  return userId === actor.userId || actor.rights.includes("seeReports");
}

function changeFacts(
  store: Store,
  actor: UserActor,
  imei: string,
  edit: (facts: TaxFacts, unit: Unit) => Outcome<TaxFacts>,
): Promise<Outcome<null>> {
  return transact(store, async () => {
    const unit = await findUnit(store, actor, imei);
    if (!unit.ok) return unit;
    const change = await prepareFacts(store, unit.value, (facts) => edit(facts, unit.value));
    return change.ok ? succeed({ result: null, changes: [change.value] }) : change;
  });
}
