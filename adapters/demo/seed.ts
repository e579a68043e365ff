// The demo is made with the product's own operations, so it can hold nothing that a customer's account could not.
import type { Deps } from "@/adapters/server/deps.ts";
import { toTrackerRecord } from "@/adapters/trackers/teltonika/record.ts";
import { avlRecordOf } from "@/adapters/trackers/teltonika/simulator.ts";
import { actorOfSession, logIn, logOut } from "@/domain/accounts/mod.ts";
import { addStock, findInstallation } from "@/domain/devices/mod.ts";
import { type Actor, dateAt, DAY_MS, OPERATOR, type Outcome, VISITOR } from "@/domain/kernel/mod.ts";
import { changeTripType, listTrips } from "@/domain/trips/mod.ts";
import { addUnit } from "@/domain/units/mod.ts";
import { addUser, ingest, registerAccount } from "@/domain/workflows/mod.ts";
import { ADMINISTRATOR, COMPANY, type DemoVehicle, emailOf, PASSWORD, VEHICLES } from "./company.ts";
import { simulateHistory } from "./history.ts";
import type { SimulatedVehicle } from "./vehicle.ts";

/** The trips of the last days are left for the visitor to review. */
const UNREVIEWED_MS = 1.5 * DAY_MS;

export async function seedDemo(
  deps: Deps,
  vehicles: SimulatedVehicle[],
  historyEndMs: number,
): Promise<void> {
  const administrator = await seedAccount(deps);
  await Promise.all([
    ...VEHICLES.map((vehicle) => seedDriver(deps, administrator, vehicle)),
    ...vehicles.map((vehicle) => seedHistory(deps, administrator, vehicle, historyEndMs)),
  ]);
  done(await logOut(deps, administrator, {}));
}

async function seedAccount(deps: Deps): Promise<Actor> {
  const [first, ...others] = VEHICLES.map((vehicle) => ({
    ...vehicle,
    odometerM: vehicle.odometerKm * 1000,
  }));
  done(await addStock(deps, OPERATOR, { imeis: VEHICLES.map(({ imei }) => imei) }));
  const passwords = { password: PASSWORD, passwordConfirmation: PASSWORD };
  done(
    await registerAccount(deps, VISITOR, {
      ...COMPANY,
      ...ADMINISTRATOR,
      ...passwords,
      ...first,
      unitName: first?.name,
    }),
  );
  const { session } = done(await logIn(deps, VISITOR, { username: ADMINISTRATOR.email, password: PASSWORD }));
  const administrator = await actorOfSession(deps, session);
  for (const vehicle of others) done(await addUnit(deps, administrator, vehicle));
  return administrator;
}

async function seedDriver(deps: Deps, administrator: Actor, { driver, imei }: DemoVehicle): Promise<void> {
  if (!driver) return;
  const user = {
    firstName: driver,
    lastName: "Demo",
    email: emailOf(driver),
    password: PASSWORD,
    imeis: [imei],
  };
  done(await addUser(deps, administrator, user));
}

async function seedHistory(
  deps: Deps,
  administrator: Actor,
  vehicle: SimulatedVehicle,
  endMs: number,
): Promise<void> {
  const { imei } = vehicle.facts;
  const { samples, typeByStartMs } = simulateHistory(vehicle, endMs);
  const installation = await findInstallation(deps.store, imei);
  if (!installation) throw new Error(`The demo's tracker ${imei} is not installed.`);
  const records = samples.map((sample) => toTrackerRecord(avlRecordOf(sample), null));
  // Received back then, or the silent tracker would count as just heard from.
  const receivedAtMs = records.at(-1)?.atMs ?? endMs;
  await ingest(deps, [{ ...installation, receivedAtMs, records }]);

  const today = dateAt(endMs, "UTC");
  const search = { imeis: [imei], from: `${today.subtract({ months: 4 })}`, to: `${today}`, limit: -1 };
  const reviewed = done(await listTrips(deps, administrator, search)).filter(({ startMs }) =>
    startMs < endMs - UNREVIEWED_MS
  );
  for (
    const [type, trips] of Map.groupBy(reviewed, ({ startMs }) => typeByStartMs.get(startMs) ?? "business")
  ) {
    done(await changeTripType(deps, administrator, { ids: trips.map(({ id }) => id), type }));
  }
}

function done<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Error(`The demo's data was refused: ${JSON.stringify(outcome.problems)}`);
  return outcome.value;
}
