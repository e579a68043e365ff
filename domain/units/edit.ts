import { z } from "zod";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  type Change,
  clearable,
  DAY_MS,
  given,
  joinRefusals,
  numeric,
  operation,
  optionalFlag,
  type Outcome,
  pageOf,
  pagingInput,
  put,
  refuseField,
  requiredText,
  type Store,
  succeed,
  transact,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { findUnit, findUnitEntry } from "./access.ts";
import type { UnitDeps } from "./add.ts";
import { detailsInput, givenDetails, unitNameInput } from "./details.ts";
import { keys, OUTPUT_NUMBERS, type Unit, unitChange } from "./unit.ts";

const MAX_PLATE_CHANGES_A_DAY = 2;
const MAX_NAME_CHANGES_KEPT = 50;

export interface NameChange {
  atMs: number;
  from: string;
  to: string;
  byName: string;
}

export interface Edited {
  unit: Unit;
  changes?: Change[];
}

export const outputNumberInput = numeric(z.literal(OUTPUT_NUMBERS));

/** Commits what `edit` makes of the unit, and decides again if the unit changes meanwhile. */
export function changeUnit(
  store: Store,
  actor: UserActor,
  imei: string,
  edit: (unit: Unit) => Outcome<Edited> | Promise<Outcome<Edited>>,
): Promise<Outcome<Unit>> {
  return transact(store, async () => {
    const entry = await findUnitEntry(store, actor, { imei });
    if (!entry.ok) return entry;
    const edited = await edit(entry.value.value);
    if (!edited.ok) return edited;
    const { unit, changes = [] } = edited.value;
    return succeed({ result: unit, changes: [unitChange(unit, entry.value), ...changes] });
  });
}

export const editInput = z.object({ name: unitNameInput.optional(), ...detailsInput.shape });

/** Fields that are left out stay as they are. */
export const editUnit = operation({
  access: "editUnits",
  input: z.object({ imei: imeiInput, ...editInput.shape }),
  run: (deps: UnitDeps, actor, input) =>
    changeUnit(deps.store, actor, input.imei, (before) => prepareEdit(deps, actor, before, input)),
});

export async function prepareEdit(
  { store, clock }: UnitDeps,
  actor: UserActor,
  before: Unit,
  input: z.output<typeof editInput>,
): Promise<Outcome<Edited>> {
  const nowMs = clock.nowMs();
  const details = await givenDetails(store, actor.accountId, input);
  const plateChanges = plateChangesAfter(before, input.registrationNumber, nowMs);
  if (!details.ok || !plateChanges.ok) return joinRefusals(details, plateChanges);
  const name = input.name ?? before.name;
  const unit: Unit = { ...before, ...details.value, name, plateChangesAtMs: plateChanges.value };
  if (name === before.name) return succeed({ unit });
  const renaming: NameChange = { atMs: nowMs, from: before.name, to: name, byName: actor.name };
  const history = [...await nameHistoryOf(store, unit), renaming].slice(-MAX_NAME_CHANGES_KEPT);
  return succeed({ unit, changes: [{ writes: [put(keys.nameHistory(unit), history)] }] });
}

/** Says what is wired to an output. It sends nothing. */
export const describeOutput = operation({
  access: "editUnits",
  input: z.object({
    imei: imeiInput,
    output: outputNumberInput,
    label: clearable(requiredText(30)),
    immobiliser: optionalFlag,
  }),
  run: ({ store }: UnitDeps, actor, { imei, output, ...use }) =>
    changeUnit(store, actor, imei, (unit) => {
      const described = { label: null, immobiliser: false, ...unit.outputs[output], ...given(use) };
      return succeed({ unit: { ...unit, outputs: { ...unit.outputs, [output]: described } } });
    }),
});

export const listNameChanges = operation({
  access: "user",
  input: z.object({ imei: imeiInput, ...pagingInput }),
  async run({ store }: UnitDeps, actor, { imei, ...paging }) {
    const unit = await findUnit(store, actor, imei);
    return unit.ok ? succeed(pageOf(await nameHistoryOf(store, unit.value), paging)) : unit;
  },
});

async function nameHistoryOf(store: Store, unit: Unit): Promise<NameChange[]> {
  return (await store.get<NameChange[]>(keys.nameHistory(unit))).value ?? [];
}

function plateChangesAfter(unit: Unit, plate: string | null | undefined, nowMs: number): Outcome<number[]> {
  if (plate === undefined || plate === unit.registrationNumber) return succeed(unit.plateChangesAtMs);
  const recent = unit.plateChangesAtMs.filter((atMs) => nowMs - atMs < DAY_MS);
  return recent.length >= MAX_PLATE_CHANGES_A_DAY
    ? refuseField("registrationNumber", "PlateChangedTwice")
    : succeed([...recent, nowMs]);
}
