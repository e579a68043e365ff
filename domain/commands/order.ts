// What can be asked of a tracker, in no protocol's words. An order holds numbers, flags and a checked MAC
// and never a text, so nothing that a user types can become part of a command.
import type { Abilities } from "@/domain/devices/mod.ts";
import type { Point } from "@/domain/kernel/mod.ts";
import type { OutputNumber } from "@/domain/units/mod.ts";

export const SENSOR_SLOTS = [1, 2, 3, 4] as const;
export type SensorSlot = typeof SENSOR_SLOTS[number];

export const ZONE_EVENTS = ["exit", "entry", "both"] as const;

/** A circle in the tracker's own memory. */
export interface Geozone extends Point {
  radiusM: number;
  reports: typeof ZONE_EVENTS[number];
}

/** The limits of eco driving are in m/s². */
export type FeatureOrder =
  | { kind: "overspeeding"; on: boolean; limitKmh: number }
  | { kind: "ecoDriving"; on: boolean; acceleration: number; braking: number; cornering: number }
  | { kind: "geozones"; on: boolean; zones: Geozone[] }
  | { kind: "privateSwitch"; on: boolean; input: 1 | 2 | 3 };

export type Order =
  | FeatureOrder
  | { kind: "output"; output: OutputNumber; on: boolean; immobiliser: boolean }
  | { kind: "sendInterval"; seconds: number }
  | { kind: "recommended"; roamingSendS: number }
  /** Private trips must still have positions, since a benefit rests on their distance and tolls. */
  | { kind: "carBenefit" }
  | { kind: "bluetooth"; on: boolean }
  | { kind: "sensor"; slot: SensorSlot; mac: string | null }
  /** Upper bounds, which never slow a tracker. Off puts back what they displaced. */
  | { kind: "reportingLimit"; on: boolean; movingS: number; stationaryS: number }
  /** The tracker's own alerts for towing and unplugging, and the last of its zones. Off clears only that zone. */
  | { kind: "guard"; on: boolean; zone: Geozone | null };

/** The tracker's own settings that a limit has replaced, under the protocol's names for them. */
export type Displaced = Record<string, number>;

export const ORDER_KINDS = [
  "output",
  "sendInterval",
  "recommended",
  "overspeeding",
  "ecoDriving",
  "geozones",
  "privateSwitch",
  "carBenefit",
  "bluetooth",
  "sensor",
  "reportingLimit",
  "guard",
] as const satisfies Order["kind"][];

/** What an order sets. A later order on the same subject replaces an earlier one's effect. */
export type Subject =
  | Exclude<Order["kind"], "output" | "sensor">
  | `output${OutputNumber}`
  | `sensor${SensorSlot}`;

export function subjectOf(order: Order): Subject {
  if (order.kind === "output") return `output${order.output}`;
  return order.kind === "sensor" ? `sensor${order.slot}` : order.kind;
}

/** It stops an engine. */
export function isCut(order: Order): boolean {
  return order.kind === "output" && order.immobiliser && order.on;
}

export function isAble({ outputs, parameters }: Abilities, order: Order): boolean {
  return order.kind === "output" ? order.output <= outputs : parameters;
}
