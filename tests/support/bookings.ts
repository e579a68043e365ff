import { START_MS } from "./track.ts";

/** 07:00 on Tuesday 10 March in Stockholm, two hours before the first trip of a track. */
export const MORNING_MS = START_MS - 2 * 3_600_000;

/** A time alone is on that day, and `MM-DD HH:mm` in that year. */
const inFull = (time) =>
  time.length === 5 ? `2026-03-10 ${time}` : time.length === 11 ? `2026-${time}` : time;

export function bookingOf(driver, imei, start, end, fields = {}) {
  return {
    imei,
    start_date: inFull(start),
    end_date: inFull(end),
    purpose: "Errand",
    driver_id: driver.id,
    ...fields,
  };
}

export async function book(user, ...what) {
  return (await user.post("car-schedule/save", bookingOf(user, ...what))).id;
}

/** The car's entries in a week, as "day start-end". */
export async function weekOf(user, imei, week_day = "2026-03-10") {
  const { BookingSchedules: [{ Schedule }] } = await user.get("car-schedule/week", { Imeis: imei, week_day });
  return Schedule.map(({ date, start_time, end_time }) => `${date.slice(8)} ${start_time}-${end_time}`);
}
