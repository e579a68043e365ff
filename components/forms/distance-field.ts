// A distance is typed in kilometres or miles, and an operation takes whole metres.
import type { DistanceUnit } from "@/domain/kernel/mod.ts";
import { METRES_IN } from "../format.ts";

export function distanceAsTyped(metres: number | null, unit: DistanceUnit): number | "" {
  return metres === null ? "" : Math.round(metres / METRES_IN[unit] * 10) / 10;
}

/**
 * What is no number passes on, for the operation to refuse. A field that still shows `shownM` gives exactly
 * that, so that saving a form does not round it.
 */
export function typedAsMetres(typed: unknown, unit: DistanceUnit, shownM: number | null = null): unknown {
  if (typeof typed !== "string" || typed.trim() === "") return typed;
  // Three digits after a mark are thousands, since nobody reads an odometer to the metre.
  const number = Number(typed.replaceAll(/\s|[.,](?=\d{3}(?!\d))/g, "").replace(",", "."));
  if (Number.isNaN(number)) return typed;
  return number === distanceAsTyped(shownM, unit) ? shownM : Math.round(number * METRES_IN[unit]);
}
