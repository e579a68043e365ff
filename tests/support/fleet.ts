import { SimulatedTracker } from "@/adapters/trackers/teltonika/simulator.ts";
import { actorOfSession, logIn } from "@/domain/accounts/mod.ts";
import { addStock } from "@/domain/devices/mod.ts";
import { OPERATOR, VISITOR } from "@/domain/kernel/mod.ts";
import { addUnit } from "@/domain/units/mod.ts";
import { newImei, PASSWORD } from "./server.ts";

export async function actorOf(deps, { email }) {
  const login = await logIn(deps, VISITOR, { username: email, password: PASSWORD });
  return await actorOfSession(deps, login.value.session);
}

/** Adds units named "Fleet 1" and on through the domain, since the API's rate limit would slow thousands. */
export async function addFleet({ deps }, owner, count) {
  const imeis = Array.from({ length: count }, newImei);
  await addStock(deps, OPERATOR, { imeis });
  const actor = await actorOf(deps, owner);
  await Promise.all(imeis.map((imei, index) => addUnit(deps, actor, { imei, name: `Fleet ${index + 1}` })));
  return imeis;
}

/** Companies with so many units each. The clock moves, since registrations are limited. */
export async function addCompanies(server, { count, unitsEach }) {
  const [owners, imeis] = [[], []];
  while (owners.length < count) {
    server.nowMs += 1000;
    const owner = await server.account();
    owners.push(owner);
    imeis.push(owner.imei, ...await addFleet(server, owner, unitsEach - 1));
  }
  return { owners, imeis };
}

/** A unit of a fleet spread over southern Sweden, `second` seconds into a drive northwards. */
export function fleetSample(index, startMs, second) {
  return {
    atMs: startMs + second * 1000,
    lat: 56 + index * 0.618034 % 1 * 4 + second * 0.00015,
    lon: 13 + index * 0.754878 % 1 * 4,
    speedKmh: 60,
    headingDeg: 0,
    ignition: true,
  };
}

/** One report from each unit, a hundred connections at a time. */
export async function reportOnce(address, imeis, sampleOf) {
  for (let first = 0; first < imeis.length; first += 100) {
    await Promise.all(
      imeis.slice(first, first + 100).map(async (imei, offset) => {
        using tracker = await SimulatedTracker.connect(address, imei);
        await tracker.send([sampleOf(first + offset)]);
      }),
    );
  }
}
