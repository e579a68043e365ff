// Greater Stockholm's main roads and one fairway, as rough lines between junctions.
import { distanceM, type Point } from "@/domain/kernel/mod.ts";

// deno-fmt-ignore
const JUNCTIONS = {
  norrtull: [59.351, 18.043], haga: [59.362, 18.025], jarvaKrog: [59.378, 18.008], kista: [59.406, 17.957],
  sollentuna: [59.429, 17.936], rotebro: [59.477, 17.915], vasby: [59.520, 17.925], marsta: [59.607, 17.893],
  arlanda: [59.649, 17.929], tomteboda: [59.345, 18.018], fredhall: [59.331, 18.008], essingen: [59.322, 17.996],
  grondal: [59.315, 18.003], nyboda: [59.305, 18.018], vastberga: [59.296, 18.003], bredang: [59.287, 17.950],
  kungensKurva: [59.272, 17.915], fittja: [59.252, 17.862], salem: [59.222, 17.750], sodertalje: [59.190, 17.645],
  arsta: [59.295, 18.050], gullmarsplan: [59.298, 18.080], sickla: [59.304, 18.120], nacka: [59.313, 18.165],
  skuru: [59.315, 18.225], orminge: [59.319, 18.262], gustavsberg: [59.322, 18.390], enskede: [59.278, 18.088],
  farsta: [59.248, 18.100], lanna: [59.200, 18.130], handen: [59.168, 18.155], skarpnack: [59.260, 18.135],
  bollmora: [59.245, 18.225], sodermalm: [59.313, 18.074], slussen: [59.321, 18.070], centralen: [59.331, 18.060],
  odenplan: [59.343, 18.050], fridhemsplan: [59.333, 18.030], karlaplan: [59.338, 18.091], ropsten: [59.357, 18.102],
  lidingo: [59.365, 18.135], roslagstull: [59.352, 18.058], bergshamra: [59.381, 18.040], danderyd: [59.402, 18.037],
  lahall: [59.428, 18.068], taby: [59.444, 18.075], arninge: [59.465, 18.135], rosenkalla: [59.497, 18.175],
  akersberga: [59.481, 18.295], alvik: [59.333, 17.982], bromma: [59.338, 17.939], vallingby: [59.362, 17.872],
  hjulsta: [59.398, 17.885], jakobsberg: [59.423, 17.845], solna: [59.360, 18.000], sundbyberg: [59.362, 17.970],
  rinkeby: [59.391, 17.930], alvsjo: [59.277, 18.015], huddinge: [59.237, 17.982],
  marina: [59.3225, 18.160], halvkakssundet: [59.345, 18.215], askrike: [59.375, 18.270], vaxholm: [59.398, 18.352],
} satisfies Record<string, [number, number]>;

export type Junction = keyof typeof JUNCTIONS;

// deno-fmt-ignore
const ROADS: [limitKmh: number, ...Junction[]][] = [
  [80, "tomteboda", "norrtull", "haga", "jarvaKrog", "kista"],
  [100, "kista", "sollentuna", "rotebro", "vasby", "marsta", "arlanda"],
  [70, "tomteboda", "fredhall", "essingen", "grondal", "nyboda", "vastberga", "bredang", "kungensKurva"],
  [100, "kungensKurva", "fittja", "salem", "sodertalje"],
  [70, "nyboda", "arsta", "gullmarsplan", "sickla", "nacka"],
  [90, "nacka", "skuru", "orminge", "gustavsberg"],
  [80, "gullmarsplan", "enskede", "farsta", "lanna", "handen"],
  [80, "enskede", "skarpnack", "bollmora"],
  [40, "gullmarsplan", "sodermalm", "slussen", "centralen", "odenplan", "norrtull"],
  [40, "fredhall", "fridhemsplan", "centralen", "karlaplan", "roslagstull"],
  [50, "karlaplan", "ropsten", "lidingo"],
  [70, "norrtull", "roslagstull", "bergshamra", "jarvaKrog"],
  [80, "bergshamra", "danderyd", "lahall", "taby", "arninge", "rosenkalla", "akersberga"],
  [60, "fredhall", "alvik", "bromma", "vallingby", "hjulsta"],
  [80, "kista", "rinkeby", "hjulsta", "jakobsberg"],
  [50, "haga", "solna", "sundbyberg", "bromma"],
  [50, "tomteboda", "solna"],
  [60, "arsta", "alvsjo", "huddinge", "kungensKurva"],
  [28, "marina", "halvkakssundet", "askrike", "vaxholm"],
];

/** Where the way between two junctions passes a toll station's cameras. */
// deno-fmt-ignore
const CAMERAS: [Junction, Junction, lat: number, lon: number][] = [
  ["fredhall", "tomteboda", 59.33373, 18.00980], ["fredhall", "fridhemsplan", 59.33119, 18.01097],
  ["gullmarsplan", "sodermalm", 59.30380, 18.07713], ["odenplan", "norrtull", 59.34973, 18.04257],
  ["karlaplan", "roslagstull", 59.35248, 18.05873], ["ropsten", "lidingo", 59.35694, 18.10240],
  ["skuru", "orminge", 59.31376, 18.22700],
];

export interface Waypoint extends Point {
  /** On the way here. */
  limitKmh: number;
  /** The way goes exactly through it. */
  isCamera?: boolean;
}

export function positionOf(junction: Junction): Point {
  const [lat, lon] = JUNCTIONS[junction];
  return { lat, lon };
}

/** The quickest way, with its corners rounded. */
export function wayBetween(from: Junction, to: Junction): Waypoint[] {
  const best = new Map([[from, { hours: 0, way: [{ ...positionOf(from), limitKmh: 30 }] }]]);
  const toVisit = [from];
  for (const here of toVisit) {
    const reached = best.get(here);
    for (const [limitKmh, ...junctions] of ROADS) {
      const index = junctions.indexOf(here);
      for (const next of index === -1 ? [] : [junctions[index - 1], junctions[index + 1]]) {
        if (!next || !reached) continue;
        const hours = reached.hours + distanceM(positionOf(here), positionOf(next)) / 1000 / limitKmh;
        if (hours >= (best.get(next)?.hours ?? Infinity)) continue;
        const cameras = CAMERAS.filter((camera) => camera.includes(here) && camera.includes(next))
          .map(([, , lat, lon]) => ({ lat, lon, limitKmh, isCamera: true }));
        best.set(next, { hours, way: [...reached.way, ...cameras, { ...positionOf(next), limitKmh }] });
        toVisit.push(next);
      }
    }
  }
  const way = best.get(to)?.way;
  if (!way) throw new Error(`No road leads from ${from} to ${to}.`);
  return cutCorners(cutCorners(cutCorners(way)));
}

export function between(from: Point, to: Point, share: number): Point {
  return { lat: from.lat + (to.lat - from.lat) * share, lon: from.lon + (to.lon - from.lon) * share };
}

function cutCorners(way: Waypoint[]): Waypoint[] {
  return way.flatMap((corner, index) => {
    const [before, after] = [way[index - 1], way[index + 1]];
    if (!before || !after || corner.isCamera) return corner;
    return [
      { ...corner, ...between(corner, before, 0.2) },
      { limitKmh: after.limitKmh, ...between(corner, after, 0.2) },
    ];
  });
}
