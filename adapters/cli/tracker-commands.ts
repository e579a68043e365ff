import { between, wayBetween } from "@/adapters/demo/roads.ts";
import { reachable } from "@/adapters/server/settings.ts";
import { StartupError } from "@/adapters/server/startup-error.ts";
import { type Sample, SimulatedTracker } from "@/adapters/trackers/teltonika/simulator.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import { bearingDeg, distanceM, KMH_PER_M_PER_S, MINUTE_MS, SECOND_MS } from "@/domain/kernel/mod.ts";
import { countSetAside } from "@/domain/tracking/mod.ts";
import { type Command, commandFor, failure, type LocalCommand, misused, success } from "./command.ts";

/** A measured trip cannot be removed, so none is made up for a number that a real tracker may have. */
const MADE_UP_TYPE_CODE = "99000000";
const SLOT_MS = 10 * MINUTE_MS;
const SPEED_KMH = 70;
const STEP_M = 200;
const PARKED_MS = 2 * MINUTE_MS;

export const COUNT_SET_ASIDE: Command = commandFor({
  name: "records set-aside",
  summary: "Counts the records that were acknowledged and kept, but left out of positions and trips.",
  operation: countSetAside,
  rows: (counts) => [
    [counts.datedTooEarly, "dated before 2010"],
    [counts.datedAhead, "dated over a day ahead"],
    [counts.unprocessable, "could not be processed"],
    [counts.inNoUnit, "from a tracker that was in no unit then"],
  ],
});

export const SIMULATE: LocalCommand = {
  name: "simulate",
  arguments: "IMEI",
  summary:
    `Reports a short drive to the running server's Teltonika port, as a tracker would. The IMEI must begin with ${MADE_UP_TYPE_CODE}.`,
  async run([typed, ...extra], { settings: { trackerHost, teltonikaPort } }) {
    const imei = imeiInput.safeParse(typed).data;
    if (!imei || extra.length > 0) return misused(SIMULATE);
    if (!imei.startsWith(MADE_UP_TYPE_CODE)) {
      return failure([`Only a made-up IMEI can be simulated, such as ${MADE_UP_TYPE_CODE}0000010.`]);
    }
    const address = { hostname: reachable(trackerHost), port: teltonikaPort };
    using tracker = await SimulatedTracker.connect(address, imei).catch((cause: Error) => {
      throw new StartupError(
        "code" in cause
          ? `Nothing answers on port ${address.port} of ${address.hostname}; start the server, with the same settings.`
          : `No unit has the tracker ${imei}; add it to the stock, and register an account with it.`,
        { cause },
      );
    });
    await tracker.send(driveBefore(Date.now()));
    return success([`${imei} reported a drive from a few minutes ago. It is in its unit's trip log.`]);
  },
};

/** It shuttles by the clock, so that a second run repeats the same records and never overlaps them. */
function driveBefore(nowMs: number): Sample[] {
  const slot = Math.floor(nowMs / SLOT_MS) - 1;
  const way = slot % 2 === 0 ? wayBetween("kista", "rotebro") : wayBetween("rotebro", "kista");
  const points = way.flatMap((from, index) => {
    const to = way[index + 1] ?? from;
    const steps = Math.max(1, Math.round(distanceM(from, to) / STEP_M));
    return Array.from({ length: steps }, (_, step) => between(from, to, step / steps));
  });
  let atMs = slot * SLOT_MS;
  return points.flatMap((here, index): Sample[] => {
    const next = points[index + 1];
    if (!next) {
      return [atMs, atMs + PARKED_MS].map((atMs) => ({ ...here, atMs, speedKmh: 0, ignition: false }));
    }
    const sample = { ...here, atMs, speedKmh: SPEED_KMH, headingDeg: bearingDeg(here, next), ignition: true };
    atMs += Math.ceil(distanceM(here, next) / SPEED_KMH * KMH_PER_M_PER_S) * SECOND_MS;
    return [sample];
  });
}
