import { z } from "zod";
import {
  imeiInput,
  type Installation,
  prepareInstallation,
  prepareWithoutImei,
} from "@/domain/devices/mod.ts";
import {
  type Clock,
  joinRefusals,
  lowerCased,
  newId,
  operation,
  optionalText,
  type Outcome,
  type Prepared,
  type Store,
  succeed,
  transact,
  type UnitRef,
} from "@/domain/kernel/mod.ts";
import { BLANK_DETAILS, detailsInput, givenDetails, unitNameInput } from "./details.ts";
import { outputsWith, trackerOf, type Unit, unitChange } from "./unit.ts";

export interface UnitDeps {
  store: Store;
  clock: Clock;
}

export const trackerInput = {
  imei: imeiInput,
  claimCode: optionalText(20),
  protocol: lowerCased(z.enum(["teltonika", "gt06"]).optional()).optional()
    .describe("It follows the stock's model when left out, and is corrected when the tracker connects."),
};

export const newUnitInput = z.object({ ...trackerInput, name: unitNameInput, ...detailsInput.shape });

export const addUnit = operation({
  access: "administrator",
  input: newUnitInput,
  run: (deps: UnitDeps, actor, input) =>
    transact(deps.store, () => prepareUnit(deps, actor.accountId, input)),
});

/** A unit that a phone's app reports for. */
export const addPhoneUnit = operation({
  access: "administrator",
  input: detailsInput.extend({ name: unitNameInput }),
  run: (deps: UnitDeps, { accountId }, input) =>
    transact(deps.store, () => {
      const ref = { accountId, unitId: newId() };
      return withTracker(deps, ref, input, succeed(prepareWithoutImei(ref, { protocol: "phone" })));
    }),
});

export async function prepareUnit(
  deps: UnitDeps,
  accountId: string,
  input: z.output<typeof newUnitInput>,
): Promise<Outcome<Prepared<Unit>>> {
  const ref = { accountId, unitId: newId() };
  return await withTracker(deps, ref, input, await prepareInstallation(deps.store, ref, input));
}

async function withTracker(
  { store, clock }: UnitDeps,
  ref: UnitRef,
  input: z.output<typeof detailsInput> & { name: string },
  installation: Outcome<Prepared<Installation>>,
): Promise<Outcome<Prepared<Unit>>> {
  const details = await givenDetails(store, ref.accountId, input);
  if (!installation.ok || !details.ok) return joinRefusals(installation, details);
  const tracker = trackerOf(installation.value.result);
  const unit: Unit = {
    ...ref,
    ...BLANK_DETAILS,
    ...details.value,
    name: input.name,
    tracker,
    formerTrackers: [],
    outputs: outputsWith(tracker),
    benefit: null,
    holders: [],
    lock: null,
    plateChangesAtMs: [],
    createdAtMs: clock.nowMs(),
    archivedAtMs: null,
  };
  return succeed({ result: unit, changes: [...installation.value.changes, unitChange(unit)] });
}
