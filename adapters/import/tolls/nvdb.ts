// The answer of NVDB's API for object type 45, saved as it came.
import { z } from "zod";
import { type Outcome, refuseField, succeed } from "@/domain/kernel/mod.ts";
import type { StationInFile } from "@/domain/tolls/mod.ts";
import { readJson } from "./json.ts";
import { stationOf, type StationTexts } from "./station-fields.ts";

const PROPERTY_IDS = {
  name: 1078,
  project: 10714,
  direction: 9414,
  small_nok: 1820,
  large_nok: 1819,
  small_rush_nok: 9410,
  large_rush_nok: 9411,
  hour_rule: 9412,
  hour_rule_group: 10951,
  hour_rule_minutes: 10952,
};
const TYPE_ID = 9390;
const RUSH_IDS = [[9407, 9408], [9405, 9406]];

const object = z.object({
  id: z.coerce.number(),
  metadata: z.object({ startdato: z.string().nullish(), sluttdato: z.string().nullish() }).nullish(),
  egenskaper: z.array(z.object({ id: z.coerce.number(), verdi: z.unknown().optional() })).nullish(),
  lokasjon: z.object({ geometri: z.object({ wkt: z.string() }).nullish() }).nullish(),
});

/** One page, a list of pages, or a bare list of objects. */
function objectsIn(json: unknown): unknown[] {
  if (Array.isArray(json)) return json.flatMap(objectsIn);
  if (typeof json !== "object" || json === null) return [];
  return "objekter" in json ? objectsIn(json.objekter) : "egenskaper" in json ? [json] : [];
}

/** A null for each that is no road toll in use: a ferry, a private road's box, an ended, free or unplaced one, or a stale copy. */
export function readNvdb(bytes: Uint8Array): Outcome<(StationInFile | null)[]> {
  const json = readJson(bytes);
  if (!json.ok) return json;
  const { data: objects, error } = z.array(object).safeParse(objectsIn(json.value));
  if (!objects) {
    const [index, ...path] = error.issues[0]?.path ?? [];
    return refuseField("file", "NvdbObjectUnreadable", { number: Number(index) + 1, part: path.join(".") });
  }
  const newestFirst = objects.toSorted((a, b) =>
    (b.metadata?.startdato ?? "").localeCompare(a.metadata?.startdato ?? "")
  );
  const seen = new Set<string>();
  const stations: (StationInFile | null)[] = [];
  for (const { id, metadata, egenskaper, lokasjon } of newestFirst) {
    const textOf = (wanted?: number): string =>
      `${egenskaper?.find((one) => one.id === wanted)?.verdi ?? ""}`.trim();
    const wkt = lokasjon?.geometri?.wkt;
    const [, lat, lon] = wkt?.match(/\(\s*(-?[\d.]+)\s+(-?[\d.]+)/) ?? [];
    const texts: StationTexts = {
      ...Object.fromEntries(
        Object.entries(PROPERTY_IDS).map(([field, property]) => [field, textOf(property)]),
      ),
      nvdb_id: `${id}`,
      lat,
      lon,
      rush_hours: RUSH_IDS.map((ids) => ids.map(textOf)).filter(([from, to]) => from && to && from !== to)
        .map((ends) => ends.join("-")).join(" "),
    };
    const type = textOf(TYPE_ID);
    const isRoadToll = type === "" || (/autopass/i.test(type) && !/fer[jg]/i.test(type));
    const place = [texts.name, texts.direction, Number(lat).toFixed(3), Number(lon).toFixed(3)].join();
    if (
      !isRoadToll || metadata?.sluttdato || !texts.small_nok || wkt === undefined || seen.has(place) ||
      seen.has(`${id}`)
    ) {
      stations.push(null);
      continue;
    }
    if (!lat) return refuseField("file", "BadNvdbValue", { id, column: "wkt", value: wkt.slice(0, 40) });
    if (Math.abs(Number(lat)) > 90 || Math.abs(Number(lon)) > 180) {
      return refuseField("file", "NvdbNotInDegrees");
    }
    const station = stationOf({ ...texts, name: texts.name || `NVDB ${id}` }, ".");
    if (typeof station === "string") {
      return refuseField("file", "BadNvdbValue", {
        id,
        column: station,
        value: (texts[station] ?? "").slice(0, 40),
      });
    }
    if (station) seen.add(place).add(`${id}`);
    stations.push(station);
  }
  return succeed(stations);
}
