import type { Point } from "@/domain/kernel/mod.ts";
import { type Country, CURRENCY_OF } from "@/domain/rates/mod.ts";

/** A set of rules that prices its passages together. */
export const COUNTRY_OF_SCHEME = {
  stockholm: "se",
  goteborg: "se",
  bridge: "se",
  norway: "no",
  london: "gb",
} as const satisfies Record<string, Country>;

export type Scheme = keyof typeof COUNTRY_OF_SCHEME;

interface Named {
  /** Stored with passages and with people's word on them, so it never changes. */
  id: string;
  name: string;
  /** One for each lane or ramp. */
  points: Point[];
}

/** A Backa control point is never charged. It only makes the Backa stations charge. */
export type SwedishTariff =
  | { scheme: "stockholm"; kind: "inner" | "besideEssingeleden" | "essingeleden" }
  | { scheme: "goteborg"; kind: "station" | "backa" | "backaControl" }
  | { scheme: "bridge"; kind: "Motala" | "Sundsvall" | "Skuru" };

export type SwedishStation = Named & SwedishTariff;

export const HOUR_RULES = ["first", "dearest"] as const;
export type HourRule = typeof HOUR_RULES[number];

/** Full prices in NOK. Light is up to 3,500 kg. */
export interface NorwegianTariff {
  light: number;
  lightRush: number | null;
  heavy: number | null;
  heavyRush: number | null;
  /** Minutes since midnight, both included. */
  rushHours: [first: number, last: number][];
  /** The stations of a group charge once in so many minutes. */
  hourRule: { group: string; minutes: number; charges: HourRule } | null;
}

export interface NorwegianStation extends Named {
  scheme: "norway";
  project: string;
  oneWay: boolean;
  /** The compass direction that pays at a one-way station. NVDB does not tell it, so an operator may. */
  bearingDeg: number | null;
  /** Oldest first. Each holds from its day. Null when the station has gone. */
  tariffs: { from: string; tariff: NorwegianTariff | null }[];
}

/** Polygons of rings, the first of each its outline and the others its holes. */
export type Area = Point[][][];

export const LONDON = {
  id: "gb-london",
  name: "London Congestion Charge",
  scheme: "london",
  points: [],
} satisfies
  & Named
  & { scheme: Scheme };

export type Station = SwedishStation | NorwegianStation | Named & { scheme: "london" };

export const DOUBTS = ["offRoute", "noFixes", "ramp", "direction", "zoneEdge"] as const;
export type Doubt = typeof DOUBTS[number];

/** Where a route went past a station, or was in a zone. It knows no prices. */
export interface Crossing {
  stationId: string;
  atMs: number;
  /** When it left a zone. At a station, the same as `atMs`. */
  untilMs: number;
  headingDeg: number;
  doubt: Doubt | null;
}

export function currencyAt(scheme: Scheme): string {
  return CURRENCY_OF[COUNTRY_OF_SCHEME[scheme]];
}
