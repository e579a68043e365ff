import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { findInstallation } from "@/domain/devices/mod.ts";
import { dateAt, DAY_MS, HOUR_MS, MINUTE_MS } from "@/domain/kernel/mod.ts";
import { REPORT_IDS } from "@/domain/reports/mod.ts";
import { findNewCrossings } from "@/domain/tolls/mod.ts";
import { moved } from "@/domain/tolls/plane.ts";
import { renewFigures } from "@/domain/trips/mod.ts";
import { ingest } from "@/domain/workflows/mod.ts";
import { startServerProcess } from "../support/process.ts";
import { makeBenefitCar } from "../support/tax.ts";
import { pointOfStation } from "../support/tolls.ts";
import { north, recordOf } from "../support/track.ts";
import { percentile, serverWithFleet, whole } from "./support.ts";

const [CARS, TRIPS_A_CAR, TRIPS_A_DAY] = [Number(Deno.env.get("CARS") ?? 50), 2000, 6];
const BRIDGE = pointOfStation("se-liljeholmsbron");
const BUDGET = { summaryMs: 100, pageMs: 1000, memoryMb: 300, stallMs: 250 };

/** Ten minutes and 6 km each, there and back, with one harsh braking. A third of them pass a toll station. */
function recordsOf(firstMs) {
  return Array.from({ length: TRIPS_A_CAR }, (_, trip) => {
    const startMs = firstMs + Math.floor(trip / TRIPS_A_DAY) * DAY_MS + trip % TRIPS_A_DAY * HOUR_MS;
    return [0, 1, 2, 3, 4, 5].map((step) => ({
      ...recordOf({
        ...moved(BRIDGE, [0, (trip % 2 ? 5 - step : step) * 1200 - (trip % TRIPS_A_DAY < 2 ? 600 : -300)]),
        ...{ atMs: startMs + step * 2 * MINUTE_MS, speedKmh: step < 5 ? 36 : 0, ignition: step < 5 },
      }),
      ...step === 2 && { trigger: "harshDrivingKind", signals: { harshDrivingKind: 2 } },
    }));
  }).flat();
}

/** Twelve months of 50 cars, in a server that has just started. */
export async function reports(report) {
  const today = dateAt(Date.now(), "Europe/Stockholm");
  const range = `from=${today.subtract({ months: 12 }).add({ days: 1 })}&to=${today}`;
  await using fleet = await serverWithFleet(CARS, async ({ deps }, owner, imeis) => {
    await owner.post("fuelsettings/save", { fuel: "diesel", price: 18, from: "2020-01-01" });
    const records = recordsOf(Date.now() - 335 * DAY_MS);
    await owner.post("places/rules/save", { name: "All", type: "business", personal: false });
    // A fifth are own cars, which earn mileage allowance, and the rest are benefit cars.
    for (const [index, imei] of imeis.entries()) {
      const private_car = index % 5 === 0;
      await owner.post("terminal/edit", { imei, fuel: "diesel", consumption_per_10km: 0.7, private_car });
      if (!private_car) await makeBenefitCar(owner, imei);
      await owner.post("terminal/holders/add", { imei, user_id: owner.id, from: "2020-01-01" });
      await ingest(deps, [{
        ...await findInstallation(deps.store, imei),
        receivedAtMs: Date.now(),
        records,
      }]);
    }
    // What the server does in the background after an import.
    await renewFigures(deps, new AbortController().signal);
    await findNewCrossings(deps, new AbortController().signal);
  });
  const { server, owner: { email }, imeis } = fleet;
  const [session, owner] = await Promise.all([server.browse(email), server.logIn(email)]);
  const pageMs = async (name) => {
    const started = performance.now();
    const response = await session(`/user/reports/${name}?${range}`);
    await response.text();
    assert.equal(response.status, 200, name);
    return performance.now() - started;
  };

  report("The first summary after a start", `${whole(await pageMs("summary"))} ms`);
  const { trips, mileage_amount } = await owner.get(
    "triplog/reports/summary",
    Object.fromEntries(new URLSearchParams(range)),
  );
  assert.equal(trips, CARS * TRIPS_A_CAR);
  assert.ok(mileage_amount > 0);
  for (const name of REPORT_IDS) {
    const timesMs = [];
    for (let round = 0; round < 11; round++) timesMs.push(await pageMs(name));
    const budgetMs = name === "summary" ? BUDGET.summaryMs : BUDGET.pageMs;
    within(report, `${name}, ${whole(trips)} trips: HTML, median`, percentile(timesMs, 0.5), budgetMs, "ms");
  }

  for (const imei of imeis) {
    const drive = [0, 1, 2].map((step) => ({
      atMs: Date.now() + (step - 3) * MINUTE_MS,
      ...north(step * 600),
    }));
    await server.send(imei, drive.map((sample, step) => ({ ...sample, speedKmh: 36, ignition: step < 2 })));
  }
  report("summary, when every car has driven since the last: HTML", `${whole(await pageMs("summary"))} ms`);

  report("The server's memory after these pages", `${whole(await memoryMb(server.pid))} MB`);
  await server.stop();
  await exports(report, fleet, range);
}

/** In a new process, so that the memory is the files' own. The first PDF after a start also loads its library. */
async function exports(report, { dataDir, owner: { email } }, range) {
  await using server = await startServerProcess({ DATA_DIR: dataDir }, { direct: true });
  const [session, owner] = await Promise.all([server.browse(email), server.logIn(email)]);
  await owner.get("realtimetracking/list");
  for (const format of ["csv", "xlsx", "pdf", "pdf"]) {
    const started = performance.now();
    let [bytes, isDone, slowestMs, mostMb] = [0, false, 0, 0];
    const download = (async () => {
      const response = await session(`/user/reports/triplog?${range}&format=${format}`);
      assert.equal(response.status, 200);
      for await (const piece of response.body) bytes += piece.length;
    })().finally(() => isDone = true);
    while (!isDone) {
      const asked = performance.now();
      await owner.get("realtimetracking/list");
      slowestMs = Math.max(slowestMs, performance.now() - asked);
      mostMb = Math.max(mostMb, await memoryMb(server.pid));
      await setTimeout(50);
    }
    await download;
    const seconds = (performance.now() - started) / 1000;
    report(`The whole trip log as ${format}`, `${seconds.toFixed(1)} s, ${(bytes / 1e6).toFixed(1)} MB`);
    within(report, "  the server's memory meanwhile, at most", mostMb, BUDGET.memoryMb, "MB");
    within(report, "  the live positions meanwhile, slowest answer", slowestMs, BUDGET.stallMs, "ms");
  }
}

function within(report, label, value, budget, unit) {
  report(label, `${whole(value)} ${unit} of ${whole(budget)}`, { missed: value > budget });
}

async function memoryMb(pid) {
  const { stdout } = await new Deno.Command("ps", { args: ["-o", "rss=", "-p", `${pid}`] }).output();
  return Number(new TextDecoder().decode(stdout)) / 1024;
}
