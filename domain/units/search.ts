import { z } from "zod";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  operation,
  optionalFlag,
  optionalText,
  pageOf,
  pagingInput,
  refuse,
  type Store,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { findUnit, isLockedOut, knownUnits } from "./access.ts";
import { plateInput } from "./details.ts";
import type { Unit } from "./unit.ts";

/** Fewer digits are part of a name, such as "Van 12", and would be found in most IMEIs by chance. */
const MIN_IMEI_DIGITS = 5;

/** What a list shows, which is also all that is told of a unit that someone else has locked. */
export type ListedUnit =
  & Pick<Unit, "unitId" | "name" | "registrationNumber" | "vehicleType" | "markerIcon" | "markerColour">
  & Pick<Unit, "accountId" | "tracker" | "departmentIds" | "tagIds" | "holders" | "lock" | "archivedAtMs">
  & { lockedOut: boolean };

export const unitFilterInput = z.object({
  search: optionalText(50).describe("Words that are all in the name, the plate or the IMEI."),
  departmentId: optionalText(64),
  tagId: optionalText(64),
  archived: optionalFlag.describe("The archived units, in place of the active ones."),
});

export const listUnits = operation({
  access: "user",
  input: unitFilterInput.extend(pagingInput),
  async run({ store }: { store: Store }, actor, input) {
    return succeed(
      pageOf(await unitsMatching(store, actor, input), input).map((unit) => asListed(actor, unit)),
    );
  },
});

export const getUnit = operation({
  access: "user",
  input: z.object({ imei: imeiInput }),
  run: ({ store }: { store: Store }, actor, { imei }) => findUnit(store, actor, imei),
});

/** Among the actor's own units. No vehicle register is asked. */
export const findUnitByPlate = operation({
  access: "user",
  input: z.object({ registrationNumber: plateInput }),
  async run({ store }: { store: Store }, actor, { registrationNumber }) {
    const unit = (await unitsMatching(store, actor, {})).find((unit) =>
      unit.registrationNumber === registrationNumber
    );
    return unit ? succeed(asListed(actor, unit)) : refuse("notFound", "NoVehicleWithPlate");
  },
});

export async function unitsMatching(
  store: Store,
  actor: UserActor,
  { search = "", departmentId, tagId, archived = false }: z.output<typeof unitFilterInput>,
): Promise<Unit[]> {
  return (await knownUnits(store, actor)).filter((unit) =>
    (unit.archivedAtMs !== null) === archived && hasWords(unit, search) &&
    (!departmentId || unit.departmentIds.includes(departmentId)) && (!tagId || unit.tagIds.includes(tagId))
  );
}

/** Every word must be found somewhere, so a plate matches with or without a space or hyphen. */
export function hasWords({ name, registrationNumber, tracker }: Unit, search: string): boolean {
  const text = `${name} ${registrationNumber ?? ""}`.toLowerCase();
  return search.toLowerCase().split(/[\s-]+/).every((word) =>
    text.includes(word) || (word.length >= MIN_IMEI_DIGITS && tracker.imei.includes(word))
  );
}

function asListed(actor: UserActor, unit: Unit): ListedUnit {
  const { accountId, unitId, name, registrationNumber, vehicleType, markerIcon, markerColour } = unit;
  const { tracker, departmentIds, tagIds, holders, lock, archivedAtMs } = unit;
  return {
    accountId,
    unitId,
    name,
    registrationNumber,
    vehicleType,
    markerIcon,
    markerColour,
    tracker,
    departmentIds,
    tagIds,
    holders,
    lock,
    archivedAtMs,
    lockedOut: isLockedOut(actor, unit),
  };
}
