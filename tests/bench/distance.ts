import { errorsAt, RECORDINGS, SENDERS } from "../support/intervals.ts";
import { germany, hasShared, newJersey, omaha } from "../support/shared.ts";
import { tripsOf } from "../support/track.ts";
import { whole } from "./support.ts";

export function distance(report) {
  if (!hasShared) return report("Skipped", "../shared is missing");
  const drives = [
    ["Omaha at 10 s with headings, against its 1 s fixes", omaha(), 45_858],
    ["Germany at 5 s, against the car's own speed", germany(), 42_417],
    [
      "New Jersey by GPS alone, against its odometer",
      newJersey().map(({ odometerM: _, ...fix }) => fix),
      9232,
    ],
  ];
  for (const [name, samples, trueM] of drives) {
    const trips = tripsOf(samples);
    const metres = trips.reduce((sum, trip) => sum + trip.distanceM, 0);
    report(name, `${whole(metres)} m in ${trips.length}, ${(100 * (metres / trueM - 1)).toFixed(1)} %`);
  }
  for (const [name, read] of Object.entries(RECORDINGS)) {
    const recording = read();
    for (const intervalS of [30, 60]) {
      for (const [sends, sender] of Object.entries(SENDERS)) {
        const { mean, worst, chords } = errorsAt(recording, intervalS, sender);
        report(
          `${name} at ${intervalS} s, ${sends}`,
          `mean ${mean.toFixed(1)} %, worst offset ${worst.toFixed(1)} %, chords ${chords.toFixed(1)} %`,
        );
      }
    }
  }
}
