import { z } from "zod";
import { imeiInput, prepareInstallation } from "@/domain/devices/mod.ts";
import {
  type Clock,
  lowerCased,
  newId,
  numeric,
  operation,
  optionalText,
  type Outcome,
  type Prepared,
  put,
  requiredText,
  says,
  type Store,
  succeed,
  transact,
  typed,
} from "@/domain/kernel/mod.ts";
import { keys, TRIP_TYPES, type Unit, VEHICLE_TYPES } from "./unit.ts";

const MAX_ODOMETER_M = 10_000_000_000;

interface UnitDeps {
  store: Store;
  clock: Clock;
}

export const newUnitInput = z.object({
  imei: imeiInput,
  name: requiredText(50, "SpecifyUnitName"),
  claimCode: optionalText(20),
  registrationNumber: typed(
    z.string().max(12).regex(/^[\p{L}\d]+$/u, says("InvalidPlate")).optional(),
    (text) => text.replaceAll(/\s/g, "").toUpperCase(),
  ).optional(),
  vehicleType: lowerCased(z.enum(VEHICLE_TYPES).optional()).optional(),
  defaultTripType: lowerCased(z.enum(TRIP_TYPES).optional()).optional(),
  odometerM: numeric(z.int().min(0).max(MAX_ODOMETER_M).optional()).optional(),
});

export const addUnit = operation({
  access: "administrator",
  input: newUnitInput,
  run: (deps: UnitDeps, actor, input) =>
    transact(deps.store, () => prepareUnit(deps, actor.accountId, input)),
});

export async function prepareUnit(
  { store, clock }: UnitDeps,
  accountId: string,
  input: z.output<typeof newUnitInput>,
): Promise<Outcome<Prepared<Unit>>> {
  const ref = { accountId, unitId: newId() };
  const installation = await prepareInstallation(store, ref, input);
  if (!installation.ok) return installation;
  const { imei, model, fromMs } = installation.value.result;
  const unit: Unit = {
    ...ref,
    name: input.name,
    registrationNumber: input.registrationNumber ?? null,
    vehicleType: input.vehicleType ?? "car",
    defaultTripType: input.defaultTripType ?? "business",
    initialOdometerM: input.odometerM ?? 0,
    tracker: { imei, model, fromMs },
    createdAtMs: clock.nowMs(),
  };
  const writes = [put(keys.unit(unit), unit), put(keys.unitsVersion(accountId), null)];
  return succeed({ result: unit, changes: [...installation.value.changes, { writes }] });
}
