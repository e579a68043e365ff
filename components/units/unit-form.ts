// What the forms about a unit's details load, show and post.
import type { Ask } from "@/adapters/http/answers.ts";
import type { Fields } from "@/adapters/http/body.ts";
import type { PortalState } from "@/adapters/http/page-state.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import {
  type Actor,
  type DistanceUnit,
  joinRefusals,
  type Operation,
  type Outcome,
  parseInput,
  refuseField,
} from "@/domain/kernel/mod.ts";
import { type ListItem, listItems } from "@/domain/lists/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { isTicked } from "../forms/Checkbox.tsx";
import { distanceAsTyped, typedAsMetres } from "../forms/distance-field.ts";
import { readWeeklyHours, weeklyHoursValues } from "../forms/WeeklyHoursField.tsx";
import { PATHS, withQuery } from "../links.ts";

export type UnitLists = Record<"departments" | "tags" | "projects", ListItem[]>;

export async function loadUnitLists(ask: Ask): Promise<UnitLists> {
  return {
    departments: await ask(listItems, { kind: "departments" }),
    tags: await ask(listItems, { kind: "tags" }),
    projects: await ask(listItems, { kind: "projects" }),
  };
}

export function unitValues(unit: Unit, distanceUnit: DistanceUnit): object {
  return {
    ...unit,
    odometerM: distanceAsTyped(unit.initialOdometerM, distanceUnit),
    operatingHours: unit.initialOperatingHours,
    shownOdometerM: unit.initialOdometerM,
    hasWorkingHours: unit.workingHours !== null,
    ...weeklyHoursValues("workingHours", unit.workingHours),
  };
}

export function unitInput(fields: Fields, { state }: { state: PortalState }): Fields {
  return {
    ...fields,
    odometerM: typedAsMetres(fields.odometerM, state.actor.distanceUnit, Number(fields.shownOdometerM)),
    workingHours: isTicked(fields.hasWorkingHours) ? readWeeklyHours("workingHours", fields) : null,
  };
}

/** The forms ask for the odometer and the consumption, which a call may leave out. */
export function withMetersRequired<Value>(
  operation: Operation<Deps, Value>,
): (deps: Deps, actor: Actor, input: Fields) => Promise<Outcome<Value>> {
  return async (deps, actor, input) => {
    const missing =
      ([["odometerM", "SpecifyOdometer"], ["consumptionPer10Km", "SpecifyConsumption"]] as const)
        .filter(([field]) => String(input[field] ?? "").trim() === "").map(([field, key]) =>
          refuseField(field, key)
        );
    return missing.length > 0
      ? joinRefusals(parseInput(operation.input, input), ...missing)
      : await operation(deps, actor, input);
  };
}

/** A new unit's next step is to point its tracker at the server. */
export function toNewUnit({ tracker: { imei } }: Unit): string {
  return withQuery(`${PATHS.unit}/tracker`, { imei, notice: "UnitAdded" });
}
