import { z } from "zod";
import { getLatestPosition } from "@/domain/live/mod.ts";
import { listSafeHomes, scheduleSafeHome, setHome, switchSafeHome } from "@/domain/safe-home/mod.ts";
import { type Endpoint, endpoint, instant, NO_DATA } from "../endpoint.ts";
import { maybeNumber, maybeText, text } from "./shapes.ts";

export const SAFE_HOME_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "safe-home/list",
    summary: "Each unit's home and schedule",
    operation: listSafeHomes,
    data: z.array(z.object({
      imei: text,
      name: text,
      RegistrationNumber: maybeText,
      status: z.int(),
      address: maybeText,
      centerLat: maybeNumber,
      centerLng: maybeNumber,
      radius: maybeNumber,
      schedule: z.array(z.array(z.object({ id: z.int(), day: z.int(), time: text }))).nullable()
        .describe("A list for each week. `id` and `day` are both the day, with 0 for Monday."),
      frequency: maybeNumber,
      start_date: z.iso.date().nullable(),
      time_zone: maybeText,
      next_check_at: instant.nullable(),
    })),
    present: (units, { instant }) =>
      units.map(({ unit, on, home, schedule, nextCheckAtMs }) => ({
        ...{ imei: unit.tracker.imei, name: unit.name, RegistrationNumber: unit.registrationNumber },
        status: Number(on),
        address: home?.address ?? null,
        centerLat: home?.lat ?? null,
        centerLng: home?.lon ?? null,
        radius: home?.radiusM ?? null,
        schedule: schedule?.weeks.map((week) => week.map(({ day, time }) => ({ id: day, day, time }))) ??
          null,
        frequency: schedule?.weeks.length ?? null,
        start_date: schedule?.startDate ?? null,
        time_zone: schedule?.timeZone ?? null,
        next_check_at: nextCheckAtMs === null ? null : instant(nextCheckAtMs),
      })),
  }),
  endpoint({
    method: "PUT",
    path: "safe-home/toggle-status",
    summary: "Turn a unit's checks on or off",
    operation: switchSafeHome,
    ...NO_DATA,
  }),
  endpoint({
    method: "PUT",
    path: "safe-home/set-geofence",
    summary: "Set a unit's home, by a position or an address",
    operation: setHome,
    wireNames: { radiusM: "radius", lat: "centerLat", lon: "centerLng" },
    ...NO_DATA,
  }),
  endpoint({
    method: "PUT",
    path: "safe-home/schedule-alert",
    summary: "Set when a unit must be home",
    operation: scheduleSafeHome,
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "terminal/latest-position",
    summary: "Where a unit is. Null when that is unknown or hidden",
    operation: getLatestPosition,
    data: z.object({ Latitude: maybeNumber, Longitude: maybeNumber }),
    present: (position) => ({ Latitude: position?.lat ?? null, Longitude: position?.lon ?? null }),
  }),
];
