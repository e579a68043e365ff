// The demo is made with the product's own operations, so it can hold nothing that a customer's account could not.
import type { Deps } from "@/adapters/server/deps.ts";
import { avlRecordOf, toTrackerRecord } from "@/adapters/trackers/teltonika/mod.ts";
import { logOut } from "@/domain/accounts/mod.ts";
import { findInstallation } from "@/domain/devices/mod.ts";
import type { Actor } from "@/domain/kernel/mod.ts";
import { ingest } from "@/domain/workflows/mod.ts";
import { done } from "./done.ts";
import { simulateHistory } from "./history.ts";
import { seedAlarms } from "./seed-alarms.ts";
import { seedBookings } from "./seed-bookings.ts";
import { seedGeofences } from "./seed-geofences.ts";
import { seedService, seedSettings } from "./seed-hardware.ts";
import { closeMonths, logInDrivers, reviewTrips, seedCheckIns } from "./seed-logbook.ts";
import { seedPayroll } from "./seed-payroll.ts";
import { seedCompany, seedStaff } from "./seed-people.ts";
import { seedNewRule, seedPlaces } from "./seed-places.ts";
import { seedReports } from "./seed-reports.ts";
import { seedRetention } from "./seed-retention.ts";
import { seedTax } from "./seed-tax.ts";
import { seedTripShapes } from "./seed-trip-shapes.ts";
import type { SimulatedVehicle } from "./vehicle.ts";

export async function seedDemo(
  deps: Deps,
  vehicles: SimulatedVehicle[],
  historyEndMs: number,
): Promise<void> {
  await seedStaff(deps);
  const administrator = await seedCompany(deps, vehicles);
  await seedSettings(deps, administrator, vehicles);
  const drivers = await logInDrivers(deps, vehicles);
  await seedPlaces(deps, administrator, drivers);
  await seedGeofences(deps, administrator);
  await seedBookings(deps, administrator);
  await seedCheckIns(deps, drivers, vehicles);
  await Promise.all(
    vehicles.map((vehicle) =>
      seedHistory(deps, drivers.get(vehicle.facts.driver ?? "") ?? administrator, vehicle, historyEndMs)
    ),
  );
  await seedTripShapes(deps, administrator, vehicles);
  await seedNewRule(deps, administrator);
  await closeMonths(deps, administrator, drivers, vehicles);
  await seedTax(deps, administrator, vehicles);
  await seedPayroll(deps, administrator);
  await seedService(deps, administrator, vehicles);
  await seedAlarms(deps, administrator, historyEndMs);
  await seedReports(deps, administrator);
  await seedRetention(deps, administrator);
  done(await logOut(deps, administrator, {}));
}

async function seedHistory(
  deps: Deps,
  reviewer: Actor,
  vehicle: SimulatedVehicle,
  endMs: number,
): Promise<void> {
  const { imei } = vehicle;
  const { samples, typeByStartMs } = simulateHistory(vehicle, endMs);
  const installation = await findInstallation(deps.store, imei);
  if (!installation) throw new Error(`The demo's tracker ${imei} is not installed.`);
  const records = samples.map((sample) => toTrackerRecord(avlRecordOf(sample), null))
    .map((record) => vehicle.facts.protocol === "phone" ? { ...record, signals: {} } : record);
  // Received back then, or the silent tracker would count as just heard from.
  const receivedAtMs = records.at(-1)?.atMs ?? endMs;
  await ingest(deps, [{ ...installation, receivedAtMs, records }]);
  await reviewTrips(deps, reviewer, vehicle, { typeByStartMs, endMs });
}
