// What a row in a file of units says about car benefit, the vehicle's tax facts and its holder's terms.
import { z } from "zod";
import { findAccount } from "@/domain/accounts/mod.ts";
import { Queue } from "@/domain/commands/mod.ts";
import { featurePlanner, parseFeatures } from "@/domain/hardware/mod.ts";
import {
  type Change,
  type Clock,
  given,
  joinRefusals,
  optionalFlag,
  type Outcome,
  parseInput,
  type Prepared,
  refuseField,
  type Store,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import type { CarBenefit, Unit } from "@/domain/units/mod.ts";
import { factsInput, type HolderTerms, paymentsInput, prepareFacts, withTerms } from "./facts.ts";

type Fields = Record<string, unknown>;

const choicesInput = z.object({
  benefitCar: optionalFlag,
  employerPaysFuel: optionalFlag,
  employerPaysTolls: optionalFlag,
  ...paymentsInput.shape,
});

/** Fields that the row lacks stay as they are. The terms are those of the period `tenureId`. It checks no access. */
export async function prepareTaxFields(
  { store, clock }: { store: Store; clock: Clock },
  actor: UserActor,
  before: Unit,
  { fields, tenureId }: { fields: Fields; tenureId: string | undefined },
): Promise<Outcome<Prepared<{ unit: Unit; values: Fields }>>> {
  const [facts, choices] = [parseInput(factsInput, fields), parseInput(choicesInput, fields)];
  if (!facts.ok || !choices.ok) return joinRefusals(facts, choices);
  const { benefitCar, employerPaysFuel, employerPaysTolls, ...payments } = choices.value;
  const benefit = await benefitOf(store, before, fields, benefitCar);
  if (!benefit.ok) return benefit;

  const changes: Change[] = [];
  const unit = { ...before, benefit: benefit.value };
  if (benefit.value && !before.benefit) {
    const queue = await Queue.of(store, before, clock.nowMs());
    const plan = await featurePlanner({ carBenefit: benefit.value })(before, queue);
    const queued = plan.ok ? queue.add(unit, plan.value.orders ?? [], actor.name) : plan;
    if (!queued.ok) return queued;
    changes.push(queue.change());
  }

  const paid = Object.entries(payments).find(([, amount]) => amount);
  if (paid && !tenureId) return refuseField(paid[0], "PaymentNeedsHolder");
  const terms = {
    fuelPaidBy: payerOf(employerPaysFuel),
    tollsPaidBy: payerOf(employerPaysTolls),
    ...payments,
  };
  const saved = await prepareFacts(store, unit, (stored) => {
    const edited = { ...stored, ...given(facts.value) };
    return tenureId ? withTerms(edited, unit, tenureId, terms) : succeed(edited);
  });
  if (!saved.ok) return saved;
  const values = { ...facts.value, ...tenureId && choices.value, benefitCar, ...unit.benefit };
  return succeed({ result: { unit, values }, changes: [...changes, saved.value] });
}

/** A list price makes it a benefit car, unless the row says that it is none. */
async function benefitOf(
  store: Store,
  { accountId, benefit }: Unit,
  fields: Fields,
  isWanted = benefit !== null || Boolean(fields.listPrice),
): Promise<Outcome<CarBenefit | null>> {
  // Turning it off takes back every earlier month's benefit, which a stray cell must not do.
  if (!isWanted) return benefit ? refuseField("benefitCar", "BenefitStaysOn") : succeed(null);
  const country = (await findAccount(store, accountId))?.country;
  // Only Sweden counts the vehicle tax, and Norway's value includes the fuel whoever pays.
  const parsed = parseFeatures(["carBenefit"], {
    extrasPrice: 0,
    ...country !== "se" && { yearlyVehicleTax: 0 },
    ...country === "no" && { employerPaysFuel: true },
    ...benefit,
    ...fields,
  });
  return parsed.ok ? succeed(parsed.value.carBenefit ?? null) : parsed;
}

function payerOf(isEmployer: boolean | undefined): HolderTerms["fuelPaidBy"] | undefined {
  return isEmployer === undefined ? undefined : isEmployer ? "employer" : "driver";
}
