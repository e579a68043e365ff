import assert from "node:assert/strict";
import { join } from "node:path";
import { tempFolder } from "../support/process.ts";
import { connectAll, flood, framesOf, startBaseline } from "./load.ts";
import { percentile, serverWithFleet, whole } from "./support.ts";

const UNITS = 1000;
const DAY = "2026-03-10";
const START_MS = Date.parse(`${DAY}T00:00:00Z`);

/** Milsten and its baseline take turns. The first round warms both up, and the median of the rest counts. */
const ROUNDS = 3;

export async function ingest(report) {
  await using folder = await tempFolder();
  const burst = await compare({ recordsInFrame: 1, framesEach: 100, isThrough: false }, []);
  say(report, "Frames acknowledged on disk, one record each", "storing nothing", burst, 0.6);
  const through = await compare({ recordsInFrame: 20, framesEach: 25, isThrough: true }, [
    join(folder.path, "rows.db"),
  ]);
  say(report, "Records through to trips and alarms, 20 in a frame", "SQLite rows", through, 1);
}

function say(report, label, baselineLabel, { own, baseline }, least) {
  const ratios = own.map((rate, round) => rate / baseline[round]);
  const [ratio, range] = [percentile(ratios, 0.5), [Math.min(...ratios), Math.max(...ratios)]];
  report(label, `${whole(percentile(own, 0.5))} a second`);
  report(`  Baseline: ${baselineLabel}`, `${whole(percentile(baseline, 0.5))} a second`);
  report(
    `  Against it (at least ${least})`,
    `${ratio.toFixed(2)} ×, from ${range.map((one) => one.toFixed(2)).join(" to ")}`,
    { missed: ratio < least },
  );
}

async function compare({ recordsInFrame, framesEach, isThrough }, baselineArgs) {
  await using fleet = await serverWithFleet(UNITS);
  await using bare = await startBaseline(...baselineArgs);
  const { server, owner, imeis } = fleet;
  using ownLinks = await connectAll(server, imeis);
  using bareLinks = await connectAll(bare, imeis);
  const all = framesOf({
    units: UNITS,
    framesEach: framesEach * (ROUNDS + 1),
    recordsInFrame,
    startMs: START_MS,
  });
  const rateSince = (started) => UNITS * framesEach * recordsInFrame / (performance.now() - started) * 1000;
  const [own, baseline] = [[], []];
  for (let round = 0; round <= ROUNDS; round++) {
    const frames = all.map((ofUnit) => ofUnit.slice(round * framesEach, (round + 1) * framesEach));
    baseline.push(rateSince(await flood(bareLinks, frames)));
    const started = await flood(ownLinks, frames);
    if (isThrough) await server.drained();
    own.push(rateSince(started));
    await server.drained();
  }
  const user = await server.logIn(owner.email);
  const stored = await user.get("realtimetracking/positions", {
    imei: imeis.at(-1),
    from: DAY,
    to: DAY,
    limit: -1,
  });
  assert.equal(stored.length, recordsInFrame * framesEach * (ROUNDS + 1));
  return { own: own.slice(1), baseline: baseline.slice(1) };
}
