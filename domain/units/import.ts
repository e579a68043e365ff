// A file's row adds a unit or changes one, with its holder and its tax facts, in one commit.
import { z } from "zod";
import { fullNameOf, type User, usersOf } from "@/domain/accounts/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import { type CheckedRow, importRows, oneAtATime, rowsInput } from "@/domain/row-imports/mod.ts";
import {
  dayInput,
  joinRefusals,
  type Locks,
  MAX_EMAIL_LENGTH,
  operation,
  optionalText,
  type Outcome,
  parseInput,
  type Prepared,
  refuseField,
  succeed,
  type Tenure,
  tenureAt,
  transact,
  type UnitRef,
  type UserActor,
  withTenure,
} from "@/domain/kernel/mod.ts";
import { findUnitEntry } from "./access.ts";
import { newUnitInput, prepareUnit, type UnitDeps } from "./add.ts";
import { plateInput } from "./details.ts";
import { type Edited, editInput, prepareEdit } from "./edit.ts";
import { unitsMatching } from "./search.ts";
import { prepareAccess } from "./sharing.ts";
import { type Unit, unitChange } from "./unit.ts";

type Fields = Record<string, unknown>;

export interface UnitImportDeps extends UnitDeps {
  /** Car benefit and tax lie above units. It gives the unit as those fields leave it, and the values that it took. */
  prepareTaxFields(
    actor: UserActor,
    unit: Unit,
    row: { fields: Fields; tenureId: string | undefined },
  ): Promise<Outcome<Prepared<{ unit: Unit; values: Fields }>>>;
  /** A new benefit car's tracker gets a command. */
  lines: { wake(unit: UnitRef): void };
}

/** What the account had when the import began. */
interface Known {
  /** Those that a row may change. */
  units: Unit[];
  /** By each thing that can name them as a holder, in lower case. */
  users: Map<string, User[]>;
}

/** A row's unit so far, and the entry that it was made from unless it is new. */
interface Draft extends Edited {
  before?: Deno.KvEntry<Unit>;
  values: Fields;
}

const holderInput = z.object({ holder: optionalText(MAX_EMAIL_LENGTH), holderFrom: dayInput.optional() });

export const importUnits = operation({
  access: "administrator",
  input: rowsInput,
  run: oneAtATime(async (deps: UnitImportDeps & { locks: Locks }, actor, input) => {
    const { store } = deps;
    const known: Known = {
      units: input.updateExisting ? await unitsMatching(store, actor, {}) : [],
      users: byTheirNames(await usersOf(store, actor.accountId)),
    };
    return await importRows(store, actor, input, {
      async check(fields) {
        const prepared = await prepareRow(deps, actor, known, fields);
        return prepared.ok
          ? succeed({ ...prepared.value.result, changes: prepared.value.changes })
          : prepared;
      },
      async save(fields) {
        const saved = await transact(store, () => prepareRow(deps, actor, known, fields));
        if (saved.ok) deps.lines.wake(saved.value.unit);
        return saved;
      },
    });
  }),
});

async function prepareRow(
  deps: UnitImportDeps,
  actor: UserActor,
  known: Known,
  fields: Fields,
): Promise<Outcome<Prepared<CheckedRow & { unit: Unit }>>> {
  const existing = existingUnit(known.units, fields);
  if (!existing.ok) return existing;
  const draft =
    await (existing.value ? changed(deps, actor, existing.value, fields) : added(deps, actor, fields));
  const holder = holderOf(known.users, fields);
  if (!draft.ok || !holder.ok) return joinRefusals(draft, holder);

  const held = holder.value && await prepareHolding(deps, actor, draft.value.unit, holder.value);
  if (held?.ok === false) return held;
  const unit = held?.value.unit ?? draft.value.unit;
  const tenure = held?.value.tenure ?? tenureAt(unit.holders, deps.clock.nowMs());
  const taxed = await deps.prepareTaxFields(actor, unit, { fields, tenureId: tenure?.id });
  if (!taxed.ok) return taxed;

  const { before, values, changes = [] } = draft.value;
  const { result } = taxed.value;
  const holding = holder.value && { holder: fullNameOf(holder.value.user), holderFrom: tenure?.from };
  return succeed({
    result: {
      unit: result.unit,
      values: { ...values, imei: unit.tracker.imei, name: unit.name, ...holding, ...result.values },
      isUpdate: before !== undefined,
      unique: [{ field: "imei", value: unit.tracker.imei, key: "ImeiAlsoOnLine" }],
      cautions: [],
    },
    changes: [
      ...changes,
      ...held?.value.changes ?? [],
      ...taxed.value.changes,
      unitChange(result.unit, before),
    ],
  });
}

/** By its IMEI, or with none by its plate, as in a leasing company's list. Null for a new one. */
function existingUnit(units: readonly Unit[], fields: Fields): Outcome<Unit | null> {
  const plate = plateInput.safeParse(fields.registrationNumber).data;
  if (fields.imei !== undefined || plate === undefined) {
    const imei = imeiInput.safeParse(fields.imei).data;
    return succeed(units.find(({ tracker }) => tracker.imei === imei) ?? null);
  }
  const [unit = null, other] = units.filter(({ registrationNumber }) => registrationNumber === plate);
  return other ? refuseField("registrationNumber", "SeveralMatch", { value: plate }) : succeed(unit);
}

async function added(deps: UnitDeps, { accountId }: UserActor, fields: Fields): Promise<Outcome<Draft>> {
  const input = parseInput(newUnitInput, { name: fields.registrationNumber, ...fields });
  if (!input.ok) return input;
  const prepared = await prepareUnit(deps, accountId, input.value);
  return prepared.ok
    ? succeed({ unit: prepared.value.result, changes: prepared.value.changes, values: input.value })
    : prepared;
}

async function changed(
  deps: UnitDeps,
  actor: UserActor,
  { unitId }: Unit,
  fields: Fields,
): Promise<Outcome<Draft>> {
  const entry = await findUnitEntry(deps.store, actor, { unitId });
  if (!entry.ok) return entry;
  const unit = entry.value.value;
  // A later list has today's meters, and a unit's are those from before its first trip.
  const input = parseInput(editInput, {
    ...fields,
    odometerM: unit.initialOdometerM === 0 ? fields.odometerM : undefined,
    operatingHours: unit.initialOperatingHours === 0 ? fields.operatingHours : undefined,
  });
  if (!input.ok) return input;
  const edited = await prepareEdit(deps, actor, unit, input.value);
  return edited.ok ? succeed({ ...edited.value, before: entry.value, values: input.value }) : edited;
}

function byTheirNames(users: readonly User[]): Known["users"] {
  const byName: Known["users"] = new Map();
  for (const user of users) {
    const names = [user.email, user.employeeNumber, fullNameOf(user), `${user.lastName}, ${user.firstName}`];
    for (const name of new Set(names.flatMap((name) => name?.toLowerCase() ?? []))) {
      byName.set(name, [...byName.get(name) ?? [], user]);
    }
  }
  return byName;
}

function holderOf(users: Known["users"], fields: Fields): Outcome<{ user: User; from?: string } | null> {
  const input = parseInput(holderInput, fields);
  if (!input.ok) return input;
  const { holder, holderFrom: from } = input.value;
  if (holder === undefined) return succeed(null);
  const [user, other] = users.get(holder.toLowerCase()) ?? [];
  if (user && !other) return succeed({ user, from });
  return refuseField("holder", user ? "SeveralMatch" : "NoUserMatches", { value: holder });
}

/** A period that the user already has is kept, with its terms, so a file can be imported twice. An earlier day moves its start. */
async function prepareHolding(
  { store, clock }: UnitDeps,
  actor: UserActor,
  unit: Unit,
  { user: { userId }, from }: { user: User; from?: string },
): Promise<Outcome<Edited & { tenure?: Tenure }>> {
  const own = unit.holders.findLast((one) => one.userId === userId && (one.to === null || one.from === from));
  if (own && (from ?? own.from) === own.from) return succeed({ unit, tenure: own });

  const moved = own && from && from < own.from ? own : undefined;
  const others = unit.holders.filter((one) => one !== moved);
  const holders = withTenure(others, { userId, from }, { ...actor, nowMs: clock.nowMs() });
  if (!holders.ok) {
    return { ...holders, problems: holders.problems.map((one) => ({ ...one, field: "holderFrom" })) };
  }
  const access = await prepareAccess(store, { accountId: actor.accountId, userId }, [unit.unitId]);
  if (!access.ok) return access;
  // A period with no end is always the last.
  const tenure = holders.value.pop();
  if (tenure && moved) tenure.id = moved.id;
  return succeed({
    unit: { ...unit, holders: holders.value.concat(tenure ?? []) },
    tenure,
    changes: access.value,
  });
}
