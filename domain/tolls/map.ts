// Every station and zone that the installation knows, kept in memory until the operator changes one.
import { digestOf, listValues, type Store } from "@/domain/kernel/mod.ts";
import type { TripDeps } from "@/domain/trips/mod.ts";
import { type CourseFix, legsOf } from "./course.ts";
import { crossingsOn } from "./crossings.ts";
import { Gates } from "./gates.ts";
import {
  type Area,
  type Crossing,
  type HourRule,
  LONDON,
  type NorwegianStation,
  type Station,
} from "./station.ts";
import { SWEDISH_STATIONS } from "./swedish-stations.ts";
import { visitsOn } from "./uncharted.ts";
import { Zone } from "./zone.ts";

/** Raise it when the same fixes would give other crossings, so that stored ones are found again. */
const FINDER_VERSION = 2;

export const keys = {
  /** Written last with every change below. */
  head: (): Deno.KvKey => ["tollMap", "head"],
  stations: (): Deno.KvKey => ["tollMap", "stations"],
  station: (id: string): Deno.KvKey => ["tollMap", "stations", id],
  zone: (): Deno.KvKey => ["tollMap", "zone"],
};

export interface Imported {
  atMs: number;
  /** Stations, or a zone's corners. */
  count: number;
}

export interface MapHead {
  norway: Imported | null;
  london: Imported | null;
  /** The operator's word on a group, which goes before what was imported. */
  hourRules: Record<string, HourRule>;
}

export const EMPTY_HEAD: MapHead = { norway: null, london: null, hourRules: {} };

/** Each ring as latitude, longitude and so on, in ten-millionths of a degree. */
export type PackedArea = Int32Array[][];
export const STEPS_PER_DEGREE = 1e7;

export interface TollMap extends MapHead {
  /** Changes with where the stations are, and not with their prices. */
  version: string;
  stations: ReadonlyMap<string, Station>;
  crossingsOf(fixes: readonly CourseFix[]): Crossing[];
}

export interface TollDeps extends TripDeps {
  tollMap: { versionstamp?: string | null; map?: TollMap };
}

export async function tollMapOf(
  { store, tollMap: kept }: Pick<TollDeps, "store" | "tollMap">,
): Promise<TollMap> {
  const { value: head, versionstamp } = await store.get<MapHead>(keys.head());
  if (kept.map && kept.versionstamp === versionstamp) return kept.map;
  const map = await makeTollMap(head ?? EMPTY_HEAD, await norwegianStationsOf(store), await areaOf(store));
  Object.assign(kept, { versionstamp, map });
  return map;
}

export async function makeTollMap(
  head: MapHead,
  norwegian: NorwegianStation[],
  area: Area | null,
): Promise<TollMap> {
  const stations: Station[] = [...SWEDISH_STATIONS, ...norwegian, ...area ? [LONDON] : []];
  const [gates, zone] = [new Gates(stations), area && new Zone(area)];
  const uncharted = [...norwegian.length > 0 ? [] : ["no"] as const, ...area ? [] : ["gb"] as const];
  const places = [FINDER_VERSION, stations.map(({ id, points }) => [id, points]), area];
  return {
    ...head,
    version: await digestOf(JSON.stringify(places)),
    stations: new Map(stations.map((station) => [station.id, station])),
    crossingsOf(fixes) {
      const legs = legsOf(fixes);
      return [...crossingsOn(legs, gates), ...zone?.staysOn(legs) ?? [], ...visitsOn(fixes, uncharted)];
    },
  };
}

export function norwegianStationsOf(store: Store): Promise<NorwegianStation[]> {
  return listValues(store, { prefix: keys.stations() });
}

async function areaOf(store: Store): Promise<Area | null> {
  const { value: packed } = await store.get<PackedArea>(keys.zone());
  return packed?.map((rings) =>
    rings.map((ring) =>
      Array.from({ length: ring.length / 2 }, (_, index) => ({
        lat: (ring[2 * index] ?? 0) / STEPS_PER_DEGREE,
        lon: (ring[2 * index + 1] ?? 0) / STEPS_PER_DEGREE,
      }))
    )
  ) ?? null;
}
