import assert from "node:assert/strict";
import { join } from "node:path";
import { openStore } from "@/adapters/kv/store.ts";
import { commitInOrder, Locks, newId } from "@/domain/kernel/mod.ts";
import { mergeFinishedDays, prepareRecords, readRecords } from "@/domain/tracking/mod.ts";
import { tempFolder } from "../support/process.ts";
import { DAY_MS, dayOfDriving } from "./history.ts";
import { openPositions, usedBytes } from "./sqlite.ts";
import { percentile, whole } from "./support.ts";

const FROM_MS = Date.UTC(2026, 2, 2);
const [BUDGET_B, BUDGET_MS] = [20, 20];

const KINDS = [
  { name: "driven all day", units: 20, days: 7, trips: 1, minutesEach: 1429, isRoute: true },
  { name: "six trips a day", units: 100, days: 14, trips: 6, minutesEach: 20 },
  { name: "two trips a day", units: 100, days: 14, trips: 2, minutesEach: 20 },
];

export async function storage(report) {
  for (const { name, units, days, isRoute, ...driving } of KINDS) {
    await using folder = await tempFolder();
    const [ownFile, rowsFile] = ["store.db", "rows.db"].map((file) => join(folder.path, file));
    const refs = Array.from({ length: units }, () => ({ accountId: "a".repeat(32), unitId: newId() }));
    const period = { fromMs: FROM_MS, untilMs: FROM_MS + days * DAY_MS };
    let count = 0;
    {
      using store = await openStore(folder.path);
      using table = openPositions(rowsFile);
      const deps = { store, openChunks: new Map(), locks: new Locks() };
      for (let day = 0; day < days; day++) {
        const dayMs = FROM_MS + day * DAY_MS;
        const ofUnits = refs.map((_, unit) => dayOfDriving({ seed: unit * days + day, dayMs, ...driving }));
        // As they come from trackers: a little at a time, from all units in turn.
        for (let first = 0; first < ofUnits[0].length; first += 20) {
          const parts = ofUnits.map((records) => records.slice(first, first + 20));
          const prepared = await Promise.all(
            parts.map((part, unit) => prepareRecords(deps, refs[unit], part)),
          );
          await commitInOrder(store, prepared.flatMap(({ changes }) => changes));
          table.insert(parts.flatMap((part, unit) => part.map((record) => [unit, record])));
        }
        await mergeFinishedDays(
          { ...deps, clock: { nowMs: () => dayMs + DAY_MS } },
          new AbortController().signal,
        );
        count += units * ofUnits[0].length;
      }
      if (isRoute) {
        await reading(report, () => readRecords(store, refs[3], period), () => table.during(3, period));
      }
    }
    const [ownB, rowB] = [ownFile, rowsFile].map((file) => usedBytes(file) / count);
    report(
      `Disk a position, ${name} (${whole(count / units / days)}); a SQLite row`,
      `${ownB.toFixed(1)} B of ${BUDGET_B}; ${rowB.toFixed(1)} B`,
      { missed: ownB > BUDGET_B },
    );
  }
}

async function reading(report, ...readers) {
  const timesMs = readers.map(() => []);
  const counts = new Set();
  for (let round = 0; round < 100; round++) {
    for (const [index, read] of readers.entries()) {
      const started = performance.now();
      counts.add((await read()).length);
      timesMs[index].push(performance.now() - started);
    }
  }
  assert.equal(counts.size, 1);
  const [ownMs, rowsMs] = timesMs.map((times) => percentile(times, 0.5));
  report(
    `Reading seven days, ${whole([...counts][0])} positions; in SQLite`,
    `${ownMs.toFixed(1)} ms of ${BUDGET_MS}; ${rowsMs.toFixed(1)} ms`,
    { missed: ownMs > Math.min(BUDGET_MS, rowsMs) },
  );
}
