// Two accounts get the same records and edits. One deletes, and must go on agreeing with the one that does not.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { commitInOrder, put } from "@/domain/kernel/mod.ts";
import { deleteExpired, setRetention } from "@/domain/retention/mod.ts";
import { readRecords } from "@/domain/tracking/mod.ts";
import * as trips from "@/domain/trips/mod.ts";
import { getUnit } from "@/domain/units/mod.ts";
import { ingest } from "@/domain/workflows/mod.ts";
import { doDeed, FIRST_M, histories } from "../support/deeds.ts";
import { actorOf } from "../support/fleet.ts";
import { PASSWORD, TestServer } from "../support/server.ts";
import { samplesOf } from "../support/stories.ts";
import { recordOf } from "../support/track.ts";

const NOW_MS = Date.parse("2026-05-01T10:00:00Z");
const POSITIONS_LIMIT_MS = Date.parse("2026-04-01T00:00:00Z");
const TRIPS_LIMIT_MS = Date.parse("2026-04-01T00:00:00+02:00");
const PERIOD = { fromMs: Date.parse("2026-03-01"), untilMs: NOW_MS };
const SEED = Number(Deno.env.get("SEED") ?? 9);
const RUNS = Number(Deno.env.get("RUNS") ?? 6);

/** The drives are moved so that a limit falls somewhere in them, mostly in the middle of a trip. */
function recordsOf(history, index) {
  const records = samplesOf(history).map(recordOf);
  const pivot = records[Math.floor(records.length * (0.25 + history.deeds[0][1] / 20_000))];
  const shiftMs = (index % 2 ? POSITIONS_LIMIT_MS : TRIPS_LIMIT_MS) - pivot.atMs;
  return records.map((record) => ({ ...record, atMs: record.atMs + shiftMs }));
}

async function sideOn(server) {
  const owner = await server.account();
  const colleague = await server.addUser(owner, []);
  return { owner, actor: await actorOf(server.deps, owner), driverIds: [colleague.id, owner.id], units: [] };
}

async function deliver({ deps }, unit, records) {
  await ingest(deps, [{ ...unit, receivedAtMs: NOW_MS, records }]);
  await trips.refoldLateStretches(deps, { force: true });
}

async function act(server, { actor, driverIds }, unit, deeds, fromMs = 0) {
  const { deps } = server;
  let lastEditId = "none";
  for (const [deed, dice] of deeds) {
    const before = (await trips.entriesOf(deps, [unit], PERIOD)).trips.map(({ entry }) => entry).filter((
      { startMs },
    ) => startMs >= fromMs);
    if (before.length === 0 || deed === "late") continue;
    const whose = {
      month: dice % 2 || fromMs ? "2026-04" : "2026-03",
      userId: [...driverIds, "none"][dice % 3],
      note: "Test",
    };
    const outcome = await doDeed(
      { deps, actor, imei: unit.tracker.imei, before, whose, lastEditId, driverIds },
      deed,
      dice,
    );
    lastEditId = outcome.value?.editId ?? lastEditId;
  }
}

/** All that the logbook and the reports' figures say from an instant on, without the ids that tell twins apart. */
async function stateOf({ deps }, unit, fromMs) {
  const period = { ...PERIOD, fromMs: Math.max(PERIOD.fromMs, fromMs) };
  const book = await trips.entriesOf(deps, [unit], period);
  const figures = await trips.figuresIn(deps, unit, period, { withConduct: true });
  const first = fromMs > 0 && book.trips.find(({ entry }) => entry.origin !== "hand")?.entry;
  const state = {
    // The gap before the first trip that is left began in deleted time, and goes with it.
    entries: book.trips.map(({ entry }) => entry === first ? { ...entry, gapBefore: null } : entry),
    unexplained: [book.unexplained.map(({ unit: _unit, ...rest }) => rest), figures.unexplained],
    figures: figures.trips().map(({ startMs, stopMs, distanceM, conduct }) => ({
      startMs,
      stopMs,
      distanceM,
      conduct,
    })),
    meters: await trips.metersOf(deps, unit),
  };
  return JSON.parse(JSON.stringify(state, (name, value) => /^id$|Ids?$/.test(name) ? Boolean(value) : value));
}

Deno.test("deleting positions changes no trip, and deleting trips changes no later one", async () => {
  await using server = await TestServer.start({ nowMs: NOW_MS });
  const sides = [await sideOn(server), await sideOn(server)];
  const [deleting, keeping] = sides;
  const stories = fc.sample(histories, { seed: SEED, numRuns: RUNS }).map((history, index) => {
    const records = recordsOf(history, index);
    const isWithheld = (_, at) => Math.floor(at * 16 / records.length) % 3 === 1;
    return {
      ...history,
      sent: records.filter((one, at) => !isWithheld(one, at)),
      withheld: records.filter(isWithheld),
    };
  });
  for (const side of sides) {
    for (const [index, { sent, deeds }] of stories.entries()) {
      const imei = await server.addUnit(side.owner);
      const { value: unit } = await getUnit(server.deps, side.actor, { imei });
      side.units.push(unit);
      await deliver(server, unit, sent);
      if (index % 4 > 0) {
        await trips.addReading(server.deps, side.actor, { imei, at: "2026-03-02T00:00", valueM: FIRST_M });
      }
      await act(server, side, unit, deeds.slice(0, 18));
    }
  }

  const beginnings = stories.map(() => 0);
  async function assertAgree(when) {
    for (const [index, fromMs] of beginnings.entries()) {
      const [kept, whole] = await Promise.all(
        sides.map(({ units }) => stateOf(server, units[index], fromMs)),
      );
      assert.deepEqual(kept, whole, `story ${index} ${when}`);
    }
  }
  async function expire(periods) {
    assert.ok(
      (await setRetention(server.deps, deleting.actor, { ...periods, currentPassword: PASSWORD })).ok,
    );
    await deleteExpired(server.deps, new AbortController().signal);
  }
  async function refoldAll() {
    const writes = deleting.units.map(({ accountId, unitId }) =>
      put(["lateStretches", accountId, unitId], 0)
    );
    await commitInOrder(server.deps.store, [{ writes }]);
    await server.restart();
  }

  await expire({ positionMonths: 1 });
  await assertAgree("after deleting positions");
  await refoldAll();
  await assertAgree("after a migration's refold");
  let deleted = 0;
  for (const [index, { sent, withheld }] of stories.entries()) {
    const unit = deleting.units[index];
    const [{ sealedUntilMs }] = await trips.foldsOf(server.deps, [unit]);
    assert.ok(
      sealedUntilMs > POSITIONS_LIMIT_MS - 3 * 3_600_000 || sent[0].atMs >= sealedUntilMs,
      `story ${index} was left`,
    );
    deleted += sent.filter(({ atMs }) => atMs < sealedUntilMs).length;
    await deliver(server, unit, [...withheld, ...sent]);
    await deliver(server, keeping.units[index], withheld.filter(({ atMs }) => atMs >= sealedUntilMs));
    const left = await readRecords(server.deps.store, unit, PERIOD);
    assert.equal(left.length, [...sent, ...withheld].filter(({ atMs }) => atMs >= sealedUntilMs).length);
  }
  assert.ok(deleted > 20 * RUNS);
  await assertAgree("after late and repeated records");

  await expire({ tripMonths: 1 });
  let gone = 0;
  for (const [index, unit] of deleting.units.entries()) {
    const [kept, whole] = await Promise.all(
      sides.map(({ units }) => trips.assemble(server.deps, units[index], PERIOD)),
    );
    beginnings[index] = kept.carried?.untilMs ?? 0;
    const isNew = ({ startMs }) => startMs >= TRIPS_LIMIT_MS;
    assert.equal(
      kept.entries.filter(isNew).length,
      whole.entries.filter(isNew).length,
      `story ${index} lost a new trip`,
    );
    assert.ok(
      kept.entries.every(({ stopMs }) => stopMs > TRIPS_LIMIT_MS - 3_600_000),
      `story ${index} kept an old trip`,
    );
    assert.ok(await trips.firstTripMs(server.deps.store, unit) >= beginnings[index]);
    assert.deepEqual(kept.unexplained.filter(({ atMs }) => atMs < beginnings[index]), []);
    gone += whole.entries.length - kept.entries.length;
  }
  assert.ok(gone > RUNS);
  await assertAgree("after deleting trips");
  await refoldAll();
  for (const side of sides) {
    for (const [index, { deeds }] of stories.entries()) {
      await act(server, side, side.units[index], deeds.slice(18), POSITIONS_LIMIT_MS + 300_000);
    }
  }
  await assertAgree("after a refold and further edits");
});
