import type { Deps } from "@/adapters/server/deps.ts";
import { actorOfSession, logIn, logOut, resetPassword } from "@/domain/accounts/mod.ts";
import { addStock } from "@/domain/devices/mod.ts";
import { getPhoneSecret } from "@/domain/hardware/mod.ts";
import { type Actor, OPERATOR, VISITOR } from "@/domain/kernel/mod.ts";
import { addItem, type ListKind, saveFuelPrice } from "@/domain/lists/mod.ts";
import { saveSubsite } from "@/domain/sites/mod.ts";
import { addStaff } from "@/domain/staff/mod.ts";
import { addPhoneUnit, addUnit, editUnit } from "@/domain/units/mod.ts";
import { addUser, registerAccount } from "@/domain/workflows/mod.ts";
import {
  ADMINISTRATOR,
  COMPANY,
  type DemoVehicle,
  emailOf,
  PASSWORD,
  SPARE_IMEIS,
  STAFF,
  VEHICLES,
} from "./company.ts";
import { done } from "./done.ts";
import type { SimulatedVehicle } from "./vehicle.ts";

const PASSWORDS = { password: PASSWORD, passwordConfirmation: PASSWORD };

const LISTS: [ListKind, string[]][] = [
  ["tags", ["Electric", "Tow bar"]],
  ["projects", ["Kista office fit-out", "Vaxholm jetty"]],
  ["purposes", ["Customer visit", "Fetching materials", "Service call"]],
];

export async function seedStaff(deps: Deps): Promise<void> {
  await Promise.all(STAFF.map(async (member) => {
    const { link } = done(await addStaff(deps, OPERATOR, member));
    done(await resetPassword(deps, VISITOR, { ...PASSWORDS, code: new URL(link).searchParams.get("_c") }));
  }));
  const reseller = await actorOf(deps, STAFF[2].email);
  done(
    await addStock(deps, reseller, {
      imeis: [
        ...VEHICLES.flatMap(({ imei, protocol }) =>
          protocol === "phone" ? [] : { imei, model: protocol === "gt06" ? "GT06N" : null }
        ),
        ...SPARE_IMEIS,
      ],
      model: "FMC130",
    }),
  );
  done(await logOut(deps, reseller, {}));
  // Browsers take any name under .localhost for this machine.
  const secondBrand = {
    subsiteId: 1,
    brand: "Demo Spor",
    colour: "#8c2f39",
    hosts: "spor.localhost",
    singleForm: true,
  };
  done(await saveSubsite(deps, OPERATOR, secondBrand));
}

/** Returns its administrator, logged in. */
export async function seedCompany(deps: Deps, vehicles: SimulatedVehicle[]): Promise<Actor> {
  const detailsOf = (facts: DemoVehicle): object => ({
    ...facts,
    protocol: null,
    odometerM: facts.odometerKm * 1000,
  });
  const [first] = VEHICLES;
  done(
    await registerAccount(deps, VISITOR, {
      ...COMPANY,
      ...ADMINISTRATOR,
      ...PASSWORDS,
      ...first && detailsOf(first),
      unitName: first?.name,
    }),
  );
  const administrator = await actorOf(deps, ADMINISTRATOR.email);
  for (const vehicle of vehicles) {
    const { facts } = vehicle;
    // Registration asks for only some of a unit's details.
    const save = facts === first ? editUnit : facts.protocol === "phone" ? addPhoneUnit : addUnit;
    const { imei, protocol } = done(await save(deps, administrator, detailsOf(facts))).tracker;
    vehicle.imei = imei;
    if (protocol === "phone") vehicle.phoneSecret = done(await getPhoneSecret(deps, administrator, { imei }));
  }
  for (const [kind, names] of LISTS) {
    for (const name of names) done(await addItem(deps, administrator, { kind, name }));
  }
  for (const [fuel, price] of [["diesel", 17.9], ["petrol", 16.4], ["electric", 2.5]]) {
    done(await saveFuelPrice(deps, administrator, { fuel, price }));
  }

  const service = done(await addItem(deps, administrator, { kind: "departments", name: "Service" }));
  const sales = done(await addItem(deps, administrator, { kind: "departments", name: "Sales" }));
  await Promise.all(VEHICLES.map(async ({ driver, imei, vehicleType }, index) => {
    if (!driver) return;
    const departmentId = (vehicleType === "van" ? service : sales).id;
    const person = {
      firstName: driver,
      lastName: "Demo",
      email: emailOf(driver),
      shortName: driver,
      employeeNumber: 101 + index,
    };
    done(await addUser(deps, administrator, { ...person, password: PASSWORD, departmentId, imeis: [imei] }));
  }));
  done(
    await addUser(deps, administrator, {
      firstName: "Noah",
      lastName: "Demo",
      email: emailOf("Noah"),
      departmentId: service.id,
    }),
  );
  return administrator;
}

export async function actorOf(deps: Deps, username: string): Promise<Actor> {
  const login = done(await logIn(deps, VISITOR, { username, password: PASSWORD }));
  if (!("session" in login)) throw new Error(`The demo's ${username} was asked for a code.`);
  return await actorOfSession(deps, login.session);
}
