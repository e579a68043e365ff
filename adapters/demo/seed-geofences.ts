import type { Deps } from "@/adapters/server/deps.ts";
import { createGeofence } from "@/domain/geofences/mod.ts";
import type { Actor } from "@/domain/kernel/mod.ts";
import { VEHICLES } from "./company.ts";
import { done } from "./done.ts";
import { positionOf } from "./roads.ts";

const WORKING_DAY = [0, 1, 2, 3, 4].map((day) => ({ day, from: "06:00", to: "18:00" }));

/** Before the history, which then raises their alarms. */
export async function seedGeofences(deps: Deps, administrator: Actor): Promise<void> {
  const imeisOf = (...types: string[]): string[] =>
    VEHICLES.filter(({ vehicleType }) => types.includes(vehicleType)).map(({ imei }) => imei);
  const { lat, lon } = positionOf("vasby");
  const corners = [[3, -5], [4, 3], [0, 7], [-3, 4], [-3, -4]].map(([north = 0, east = 0]) => ({
    lat: lat + north / 1000,
    lon: lon + east / 1000,
  }));
  for (
    const zone of [
      {
        name: "The marina",
        ...positionOf("marina"),
        radiusM: 400,
        imeis: imeisOf("motorboat"),
        alarmOn: ["exit", "enter"],
      },
      { name: "Building site", corners, imeis: imeisOf("excavator"), theftMode: true },
      {
        name: "The truck's yard",
        ...positionOf("arsta"),
        radiusM: 300,
        imeis: imeisOf("truck"),
        pausedHours: WORKING_DAY,
      },
    ]
  ) done(await createGeofence(deps, administrator, zone));
}
