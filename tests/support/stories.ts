import * as fc from "fast-check";
import * as story from "./track.ts";

const lasting = (name, maxS) => fc.tuple(fc.constant(name), fc.integer({ min: 1, max: maxS }));

/** Days of driving with every kind of trouble. A failure prints as the story that caused it. */
export const stories = fc.record({
  steps: fc.array(
    fc.oneof(
      { weight: 4, arbitrary: lasting("drive", 400) },
      { weight: 2, arbitrary: lasting("park", 400) },
      lasting("driveBack", 200),
      lasting("halt", 400),
      lasting("tow", 300),
      lasting("driveWithoutFix", 300),
      lasting("driveInSilence", 1200),
      lasting("standInSilence", 1200),
      lasting("standInSilence", 60_000),
      fc.tuple(fc.constant("strayFixes"), fc.integer({ min: 1, max: 4 }), fc.constantFrom(3000, -2_000_000)),
    ),
    { minLength: 1, maxLength: 16, size: "max" },
  ),
  ignition: fc.boolean(),
  speed: fc.boolean(),
});

export function samplesOf({ steps, ...options }) {
  return story.track(steps.map(([name, ...values]) => story[name](...values)), options);
}

export function shuffled(items, seed) {
  return fc.sample(fc.shuffledSubarray(items, { minLength: items.length }), { seed, numRuns: 1 })[0];
}
