import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as trips from "@/domain/trips/mod.ts";
import { getUnit } from "@/domain/units/mod.ts";
import { ingest } from "@/domain/workflows/mod.ts";
import { DEEDS, doDeed, FIRST_M, histories } from "../support/deeds.ts";
import { actorOf } from "../support/fleet.ts";
import { APRIL_MS, MONTH } from "../support/logbook.ts";
import { TestServer } from "../support/server.ts";
import { samplesOf } from "../support/stories.ts";
import { recordOf, START_MS } from "../support/track.ts";

const ALL_DAYS = { from: "2026-03-01", to: "2026-03-31" };
const BURSTS = 8;

/** What an attested trip must keep. Notes of what came later are beside it. */
const frozen = ({ attested, unit: _unit, ...trip }) => ({ ...trip, month: attested.month });

Deno.test("over random edits, merges, splits and late records, the logbook adds up and attested trips stand", async () => {
  await using server = await TestServer.start({ nowMs: APRIL_MS });
  const { deps } = server;
  const owner = await server.account();
  const colleague = await server.addUser(owner, []);
  const actor = await actorOf(deps, owner);
  const done = new Map();

  for (
    const history of fc.sample(histories, {
      seed: 5,
      numRuns: 12,
    })
  ) {
    const imei = await server.addUnit(owner);
    const { value: unit } = await getUnit(deps, actor, { imei });
    const records = samplesOf(history).map(recordOf);
    const size = Math.ceil(records.length / (2 * BURSTS));
    const bursts = Array.from(
      { length: 2 * BURSTS },
      (_, index) => records.slice(index * size, (index + 1) * size),
    );
    const withheld = bursts.filter((_, index) => index % 3 === 1);
    const deliver = async (records) => {
      await ingest(deps, [{ ...unit, receivedAtMs: APRIL_MS, records }]);
      await trips.refoldLateStretches(deps, { force: true });
    };
    await deliver(bursts.filter((burst) => !withheld.includes(burst)).flat());
    await trips.addReading(deps, actor, { imei, at: "2026-03-02T00:00", valueM: FIRST_M });

    const read = async (days = ALL_DAYS) =>
      (await trips.readLogbook(deps, actor, { imeis: [imei], ...days })).value;
    let attested = [];
    let lastEditId = "none";
    for (const [deed, dice] of history.deeds) {
      const { trips: before } = await read();
      const whose = { month: MONTH, userId: [owner.id, colleague.id, "none"][dice % 3], note: "Test" };
      const outcome = await doDeed(
        {
          deps,
          actor,
          imei,
          before,
          whose,
          lastEditId,
          driverIds: [colleague.id, owner.id],
          late: async () => ({
            ok: withheld.length > 0,
            value: await deliver(withheld.splice(dice % withheld.length, 1).flat()),
          }),
        },
        deed,
        dice,
      );
      if (outcome.ok) done.set(deed, (done.get(deed) ?? 0) + 1);
      lastEditId = outcome.value?.editId ?? lastEditId;

      const story = `${deed} ${dice} in ${JSON.stringify(history)}`;
      const { trips: after, unexplained } = await read();
      after.slice(1).forEach((trip, index) => {
        const previous = after[index];
        assert.ok(previous.stopMs <= trip.startMs, `overlap after ${story}`);
        const jumps = unexplained.some(({ atMs }) => previous.startMs <= atMs && atMs <= trip.stopMs);
        assert.ok(jumps || previous.odometerStopM === trip.odometerStartM, `odometer jumps after ${story}`);
      });
      assert.equal(new Set(after.map(({ id }) => id)).size, after.length, `repeated id after ${story}`);
      assert.ok(
        after.every((trip) =>
          trip.distanceM >= 0 && trip.odometerStopM - trip.odometerStartM === trip.distanceM
        ),
        story,
      );

      const { byTypeM, unexplainedM } = trips.addUp(after, unexplained);
      const { odometerM } = await trips.metersOf(deps, unit);
      assert.equal(
        byTypeM.business + byTypeM.private + byTypeM.other + unexplainedM,
        odometerM - FIRST_M,
        story,
      );

      const day = new Date(before[dice % before.length]?.stopMs ?? START_MS).toISOString().slice(0, 10);
      const ofDay = trips.tripsByDay(after, actor.timeZone).find((other) => other.day === day)?.trips ?? [];
      assert.deepEqual((await read({ from: day, to: day })).trips, ofDay, `one day differs after ${story}`);

      const standing = after.filter((trip) => trip.attested).map(frozen);
      if (deed === "attest" && outcome.ok) {
        const figures = ({ id, odometerStartM, type, driverId }) => [id, odometerStartM, type, driverId];
        assert.deepEqual(
          after.filter((trip) => trip.attested).map(figures),
          before.filter((_, index) => after[index].attested).map(figures),
          story,
        );
      } else if (deed !== "unlock") {
        assert.deepEqual(standing, attested, `attested trips changed after ${story}`);
      }
      attested = standing;
    }
  }
  assert.deepEqual([...new Set(DEEDS)].filter((deed) => !(done.get(deed) >= 3)), []);
});
