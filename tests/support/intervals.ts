// Replays recorded drives as a tracker with a slower send interval would have reported them.
import { distanceM } from "@/domain/kernel/mod.ts";
import { germany, liverpoolBuses, newJersey, omahaDrives, withHeadings } from "./shared.ts";
import { tripsOf } from "./track.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0);

export const chordsM = (fixes) => sum(fixes.slice(1).map((fix, index) => distanceM(fixes[index], fix)));

/** Each gives its drives and their true total. */
export const RECORDINGS = {
  "Omaha": () => ({ drives: omahaDrives().map(withHeadings), trueM: 45_858 }),
  "Germany": () => ({ drives: [withHeadings(germany())], trueM: 42_417 }),
  "New Jersey": () => ({ drives: [newJersey().map(({ odometerM: _, ...fix }) => fix)], trueM: 9232 }),
  // The whole runs. Nothing measured them, so their own chords stand in, and those are somewhat short.
  "Liverpool": () => {
    const drives = liverpoolBuses().flatMap((fixes) => [...Map.groupBy(fixes, ({ run }) => run).values()])
      .filter((fixes) => chordsM(fixes) > 9500);
    return { drives, trueM: sum(drives.map(chordsM)) };
  },
};

/** What each kind of sender changes in a fix. */
export const SENDERS = {
  "speed and heading": {},
  "speed only": { headingDeg: undefined },
  "heading only": { speedKmh: undefined },
  "neither": { speedKmh: undefined, headingDeg: undefined },
  "both always 0": { speedKmh: 0, headingDeg: 0 },
};

/** One fix for each interval plus the first and the last, with the ignition off at the last. */
export function thinned(fixes, intervalS, offsetS) {
  const slot = ({ atMs }) => Math.floor(((atMs - fixes[0].atMs) / 1000 - offsetS) / intervalS);
  return fixes
    .filter((fix, index) => index === 0 || index === fixes.length - 1 || slot(fix) !== slot(fixes[index - 1]))
    .map((fix) => ({ ...fix, ignition: fix !== fixes.at(-1) }));
}

/** Errors of the total in per cent: the mean over every whole-second offset, the worst, and the chords' mean. */
export function errorsAt({ drives, trueM }, intervalS, sender) {
  const percent = (metres) => 100 * (sum(metres) / trueM - 1);
  const replays = Array.from({ length: intervalS }, (_, offsetS) => {
    const sent = drives.map((fixes) =>
      thinned(fixes, intervalS, offsetS).map((fix) => ({ ...fix, ...sender }))
    );
    return {
      trips: percent(sent.flatMap(tripsOf).map((trip) => trip.distanceM)),
      chords: percent(sent.map(chordsM)),
    };
  });
  return {
    mean: sum(replays.map(({ trips }) => trips)) / intervalS,
    worst: replays.map(({ trips }) => trips).reduce((a, b) => Math.abs(b) > Math.abs(a) ? b : a),
    chords: sum(replays.map(({ chords }) => chords)) / intervalS,
  };
}
