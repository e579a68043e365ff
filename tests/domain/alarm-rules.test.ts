import assert from "node:assert/strict";
import fc from "fast-check";
import { CALM, episodeAfter } from "@/domain/alarm-rules/episode.ts";
import { nextCheckMs } from "@/domain/safe-home/schedule.ts";

function checksOf(schedule, from, count) {
  let atMs = Date.parse(from);
  return Array.from({ length: count }, () => {
    atMs = nextCheckMs({ timeZone: "Europe/Stockholm", ...schedule }, atMs);
    return Temporal.Instant.fromEpochMilliseconds(atMs).toString({
      timeZone: "Europe/Stockholm",
      smallestUnit: "minute",
    });
  });
}

Deno.test("a safe home cycle counts its weeks from the start date's, and skips the days before it", () => {
  const weeks = [[{ day: 0, time: "18:00" }, { day: 4, time: "18:00" }], [], [{ day: 6, time: "07:15" }]];
  assert.deepEqual(checksOf({ weeks, startDate: "2026-12-23" }, "2026-01-01", 4), [
    "2026-12-25T18:00+01:00",
    "2027-01-10T07:15+01:00",
    "2027-01-11T18:00+01:00",
    "2027-01-15T18:00+01:00",
  ]);
});

Deno.test("a check keeps to the wall clock, and comes once on the nights that the clock changes", () => {
  const schedule = { weeks: [[{ day: 6, time: "02:30" }]], startDate: "2026-01-01" };
  assert.deepEqual(checksOf(schedule, "2026-03-23", 2), ["2026-03-29T03:30+02:00", "2026-04-05T02:30+02:00"]);
  assert.deepEqual(checksOf(schedule, "2026-10-20", 2), ["2026-10-25T02:30+02:00", "2026-11-01T02:30+01:00"]);
});

Deno.test("a state alarms once for each stretch in which it has lasted the delay", () => {
  const property = fc.property(fc.array(fc.boolean(), { maxLength: 60 }), fc.nat(4), (states, delay) => {
    let episode = CALM;
    const alarms = states.filter((holds, atMs) => {
      const turn = episodeAfter(episode, { atMs, holds, announced: false }, { delayMs: delay });
      episode = turn.episode;
      return turn.raises;
    });
    const stretches = states.map(Number).join("").split("0").filter(({ length }) => length > delay);
    assert.equal(alarms.length, stretches.length);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});
