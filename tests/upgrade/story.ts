// What a fixture holds. The demo has every feature, so a new one gets in by being added to the demo.
import { VEHICLES } from "@/adapters/demo/company.ts";
import { seedDemo } from "@/adapters/demo/seed.ts";
import { SimulatedVehicle } from "@/adapters/demo/vehicle.ts";
import { dateAt, DAY_MS, HOUR_MS } from "@/domain/kernel/mod.ts";
import { drive, minutes, park, track } from "@/tests/support/track.ts";

export const NOW_MS = Date.parse("2026-04-15T16:00:00Z");

const SEND_INTERVAL_S = 60;
const ONE_PIXEL_PNG =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";

/** It drives on the last days and on one day of each month, which keeps the fixture small. */
class SeldomDriven extends SimulatedVehicle {
  override drive(to, startMs) {
    const isKept = startMs > NOW_MS - 5.5 * DAY_MS || dateAt(startMs, "UTC").day === 20;
    return isKept ? super.drive(to, startMs, SEND_INTERVAL_S) : [];
  }
}

export function seedSmallDemo(deps) {
  return seedDemo(deps, VEHICLES.map((facts) => new SeldomDriven(facts)), NOW_MS - HOUR_MS);
}

/** Gives the IMEI of the unit that takes the last drive. */
export async function addWhatTheDemoLacks(server, { administrator, operator }) {
  const imei = await server.addUnit(administrator, { name: "Latest van" });
  await administrator.post("api-token/create", { name: "Payroll" });
  await administrator.post("terminal/output", { imei: VEHICLES[0].imei, output: 2, on: true });
  await administrator.post("terminal/archive", {
    imei: await server.addUnit(administrator, { name: "Sold van" }),
  });
  // A record that is set aside, and a drive.
  const earlier = track([drive(minutes(5)), park(100)], { startMs: NOW_MS - 3 * HOUR_MS });
  await server.send(imei, [{ ...earlier[0], atMs: Date.parse("2004-01-01") }, ...earlier]);
  // Calls that an older release lacks are not checked for success.
  await fetch(`${server.url}/api/v1/terminal/pictures/add?imei=${imei}`, {
    method: "POST",
    body: Uint8Array.fromBase64(ONE_PIXEL_PNG),
    headers: { authorization: `Bearer ${administrator.token}` },
  });
  await administrator.post("terminal/edit", { imei, name: "Renamed van" });
  const { id } = await administrator.post("user/add", {
    first_name: "Left",
    last_name: "Us",
    email: "left@demo.example",
  });
  await administrator.post("user/delete", { id });
  await operator.post("staff/subsites/save", { subsite_id: 2, brand: "Third brand", logo: ONE_PIXEL_PNG });
  await operator.call("POST", "staff/rates/set", {
    rate: "sePriceBase",
    from: "2027-01-01",
    value: 60_000,
    source: "A test",
  });
  await server.call("POST", "login", { username: "nobody@demo.example", password: "wrong" });
  await server.account({ unit_name: "Another company's van" });
  return imei;
}

/** Acknowledged, and still in the journal when the folder is copied. */
export function lastDrive() {
  return track([park(10), drive(minutes(8)), park(100)], { startMs: NOW_MS - HOUR_MS });
}
