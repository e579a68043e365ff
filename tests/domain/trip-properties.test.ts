import assert from "node:assert/strict";
import * as fc from "fast-check";
import { distanceM } from "@/domain/kernel/mod.ts";
import { samplesOf, shuffled, stories } from "../support/stories.ts";
import { tripsOf } from "../support/track.ts";

Deno.test("order of arrival and repeats never change the trips", () => {
  fc.assert(
    fc.property(stories, fc.integer(), (story, seed) => {
      const samples = samplesOf(story);
      assert.deepEqual(tripsOf(shuffled([...samples, ...samples], seed)), tripsOf(samples));
    }),
    { seed: 1, numRuns: 200 },
  );
});

Deno.test("trips follow each other in time, place and odometer, or a gap says why not", () => {
  fc.assert(
    fc.property(stories, (story) => {
      const trips = tripsOf(samplesOf(story));
      for (const [index, trip] of trips.entries()) {
        assert.ok(trip.startMs <= trip.stopMs && trip.distanceM >= 50 && Number.isInteger(trip.distanceM));
        assert.ok(trip.bridgedM <= trip.distanceM);
        const before = trips[index - 1];
        if (!before) continue;
        assert.ok(before.stopMs <= trip.startMs && before.startMs < trip.startMs);
        assert.equal(trip.drivenBeforeM, before.drivenBeforeM + before.distanceM);
        assert.equal(trip.gapBefore?.distanceM ?? 0, Math.round(distanceM(before.stop, trip.start)));
      }
    }),
    { seed: 2, numRuns: 2000 },
  );
});
