// Whether speed depends on how much is stored.
import assert from "node:assert/strict";
import { findInstallation } from "@/domain/devices/mod.ts";
import { commitInOrder, newId, put } from "@/domain/kernel/mod.ts";
import { mergeFinishedDays } from "@/domain/tracking/mod.ts";
import { ingest } from "@/domain/workflows/mod.ts";
import { addCompanies } from "../support/fleet.ts";
import { startServerProcess } from "../support/process.ts";
import { TestServer } from "../support/server.ts";
import { DAY_MS, dayOfDriving } from "./history.ts";
import { connectAll, flood, framesOf } from "./load.ts";
import { percentile, whole } from "./support.ts";

const UNTIL_MS = Date.UTC(2026, 3, 1);
const [UNITS_OF_ACCOUNT, REPORTING, ROUNDS, FRAMES_EACH] = [100, 1000, 5, 10];
const MAX_CHANGE = 0.2;

const SIZES = [
  { name: "1,000 units, 31 days", units: 1000, days: 31 },
  { name: "Ten times the history", units: 1000, days: 310 },
  { name: "Ten times the units", units: 10_000, days: 31 },
];

/** The three take turns, so that the machine's moods fall on all alike. */
export async function scale(report) {
  await using folders = new AsyncDisposableStack();
  const sites = [];
  for (const size of SIZES) {
    const site = await installation(size);
    folders.defer(() => Deno.remove(site.dataDir, { recursive: true }));
    sites.push(site);
  }
  const figures = sites.map(() => ({ startMs: [], rate: [], pageMs: [] }));
  const frames = framesOf({
    units: REPORTING,
    framesEach: FRAMES_EACH * 2 * (ROUNDS + 1),
    recordsInFrame: 20,
    startMs: UNTIL_MS,
  });
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, site] of sites.entries()) {
      const part = (half) =>
        frames.map((all) => all.slice((2 * round + half) * FRAMES_EACH).slice(0, FRAMES_EACH));
      const measured = await measure(site, part(0), part(1));
      // The first start also builds the scripts.
      if (round > 0) {
        for (const [name, value] of Object.entries(measured)) figures[index][name].push(value);
      }
    }
  }
  const [base, ...larger] = figures.map(({ startMs, rate, pageMs }) =>
    [rate, pageMs, startMs].map((all) => percentile(all, 0.5))
  );
  report(
    `${SIZES[0].name}: records a second, trip log, start`,
    `${whole(base[0])}, ${base[1].toFixed(1)} ms, ${whole(base[2])} ms`,
  );
  for (const [index, values] of larger.entries()) {
    const changes = values.map((value, which) => value / base[which] - 1);
    report(
      `${SIZES[index + 1].name} (budget ${MAX_CHANGE * 100} %)`,
      changes.map((change) => `${change > 0 ? "+" : ""}${Math.round(change * 100)} %`).join(", "),
      { missed: changes.some((change) => Math.abs(change) >= MAX_CHANGE) },
    );
  }
}

async function measure({ dataDir, email, imeis }, warming, frames) {
  const starting = performance.now();
  await using server = await startServerProcess({ DATA_DIR: dataDir }, { direct: true });
  const startMs = performance.now() - starting;
  const open = await server.browse(email);
  const pagesMs = [];
  for (const imei of imeis.slice(0, UNITS_OF_ACCOUNT)) {
    const asked = performance.now();
    const page = await open(`/user/create-triplog?imei=${imei}&from=2026-03-01&to=2026-03-31`);
    await page.text();
    pagesMs.push(performance.now() - asked);
    assert.equal(page.status, 200);
  }
  assert.equal((await (await server.logIn(email)).trips(imeis[1], "2026-03-01", "2026-03-31")).length, 62);
  using trackers = await connectAll(server, imeis.slice(0, REPORTING));
  await flood(trackers, warming);
  await server.drained();
  const started = await flood(trackers, frames);
  await server.drained();
  const rate = REPORTING * FRAMES_EACH * 20 / (performance.now() - started) * 1000;
  return { startMs, rate, pageMs: percentile(pagesMs, 0.5) };
}

/** One unit's history is ingested, and what that stored is copied to the others. Ingesting it all would take longer. */
async function installation({ units, days }) {
  const setup = await TestServer.start({ nowMs: UNTIL_MS });
  const { owners, imeis } = await addCompanies(setup, {
    count: units / UNITS_OF_ACCOUNT,
    unitsEach: UNITS_OF_ACCOUNT,
  });
  const { deps, deps: { store } } = setup;
  const [model, ...others] = await Promise.all(imeis.map((imei) => findInstallation(store, imei)));
  for (let day = days; day > 0; day--) {
    const records = dayOfDriving({ seed: day, dayMs: UNTIL_MS - day * DAY_MS, trips: 2, minutesEach: 20 });
    await ingest(deps, [{ ...model, receivedAtMs: UNTIL_MS, records }]);
  }
  await mergeFinishedDays(deps, new AbortController().signal);
  const stored = (await Promise.all(
    ["records", "trips", "tripCheckpoints"].map((family) =>
      Array.fromAsync(store.list({ prefix: [family, model.accountId, model.unitId] }))
    ),
  )).flat();
  for (const { accountId, unitId } of others) {
    await commitInOrder(
      store,
      stored.map(({ key: [family, , , ...rest], value }) => {
        const key = [family, accountId, unitId, ...rest];
        if (family !== "trips") return { writes: [put(key, value)] };
        const id = newId();
        return {
          writes: [
            put(key, { ...value, id }),
            put(["tripById", accountId, id], { unitId, startMs: value.startMs }),
          ],
        };
      }),
    );
  }
  await setup.stop();
  return { dataDir: setup.dataDir, email: owners[0].email, imeis };
}
