import { findInstallation } from "@/domain/devices/mod.ts";
import { setFeature } from "@/domain/hardware/mod.ts";
import { DAY_MS, HOUR_MS } from "@/domain/kernel/mod.ts";
import { saveFuelPrice } from "@/domain/lists/mod.ts";
import { listBenefits, listMileage } from "@/domain/tax/mod.ts";
import { findNewCrossings, listTolls } from "@/domain/tolls/mod.ts";
import { addHolder, editUnit } from "@/domain/units/mod.ts";
import { ingest } from "@/domain/workflows/mod.ts";
import { actorOf, addFleet } from "../support/fleet.ts";
import { TestServer } from "../support/server.ts";
import { along, northThrough, pointOfStation } from "../support/tolls.ts";
import { recordOf } from "../support/track.ts";
import { percentile, whole } from "./support.ts";

const [CARS, DAYS, TRIPS_A_DAY] = [50, 334, 6];
const BUDGET_MS = 1000;
const YEAR = { from: "2026-01-01", to: "2026-12-31" };
const BENEFIT = { listPrice: 400_000, extrasPrice: 0, yearlyVehicleTax: 360, firstRegistered: "2025-01-01" };

async function timeMs(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** A year of benefit cars on the employer's fuel, in which every trip passes a station. */
export async function tolls(report) {
  await using server = await TestServer.start({ nowMs: Date.parse("2026-12-20T12:00:00Z") });
  const { deps } = server;
  const owner = await server.account();
  const actor = await actorOf(deps, owner);
  const road = northThrough(pointOfStation("se-liljeholmsbron"), { halfM: 900 });
  const records = Array.from({ length: DAYS * TRIPS_A_DAY }, (_, trip) => {
    const startMs = Date.parse("2026-01-02T05:30:00Z") + Math.floor(trip / TRIPS_A_DAY) * DAY_MS +
      trip % TRIPS_A_DAY * 2 * HOUR_MS;
    return along(trip % 2 ? road.toReversed() : road, { startMs, everyS: 30 }).map(recordOf);
  }).flat();
  await saveFuelPrice(deps, actor, { fuel: "petrol", price: 18, from: YEAR.from });
  for (const imei of [owner.imei, ...await addFleet(server, owner, CARS - 1)]) {
    await editUnit(deps, actor, { imei, fuel: "petrol", consumptionPer10Km: 0.6 });
    await setFeature(deps, actor, {
      imei,
      feature: "carBenefit",
      on: true,
      employerPaysFuel: true,
      ...BENEFIT,
    });
    await addHolder(deps, actor, { imei, userId: owner.id, from: YEAR.from });
    await ingest(deps, [{
      ...await findInstallation(deps.store, imei),
      receivedAtMs: server.nowMs,
      records,
    }]);
  }

  const findingMs = await timeMs(() => findNewCrossings(deps, new AbortController().signal));
  const size = `${whole(CARS * DAYS * TRIPS_A_DAY)} trips`;
  report(`Finding the passages of ${size}, in the background`, `${(findingMs / 1000).toFixed(1)} s`);
  const passages = (await listTolls(deps, actor, YEAR)).value.passages.length;
  const operations = {
    [`Tolls, ${whole(passages)} passages`]: listTolls,
    Benefits: listBenefits,
    Mileage: listMileage,
  };
  for (const [name, operation] of Object.entries(operations)) {
    const runs = [];
    for (let run = 0; run < 3; run++) runs.push(await timeMs(() => operation(deps, actor, YEAR)));
    const ms = percentile(runs, 0.5);
    report(`${name}, ${size}: median`, `${whole(ms)} ms of ${BUDGET_MS}`, { missed: ms > BUDGET_MS });
  }
}
