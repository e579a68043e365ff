import type { Deps } from "@/adapters/server/deps.ts";
import { bookCar, listBookingDrivers } from "@/domain/bookings/mod.ts";
import { type Actor, dateAt, DAY_MS } from "@/domain/kernel/mod.ts";
import { editUnit } from "@/domain/units/mod.ts";
import { TIME_ZONE, VEHICLES } from "./company.ts";
import { done } from "./done.ts";

type Plan = [
  car: string,
  driver: string,
  weekday: number,
  from: string,
  days: number,
  to: string,
  purpose: string,
];

/** These cover the simulated working day, so the past ones give their trips a driver and a purpose. */
// deno-fmt-ignore
const EVERY_WEEK: Plan[] = [
  ["Pool car", "Alva", 1, "06:30", 0, "16:00", "Quotes and measuring"],
  ["Pool car", "Noah", 3, "06:30", 0, "16:00", "Site inspections"],
  ["Pool car", "Alva", 4, "06:30", 0, "15:00", "Customer visits"],
  ["Excavator", "Noah", 4, "06:30", 1, "15:00", "Drainage work"],
  ["Work boat", "Alva", 5, "06:30", 0, "12:00", "Jetty survey"],
];

/** Only from tomorrow, since the history has these drivers in other vehicles. */
// deno-fmt-ignore
const AHEAD: Plan[] = [
  ["Crane truck", "Noah", 1, "06:30", 1, "17:00", "Roof trusses"],
  ["Pool car", "Sara", 2, "08:00", 0, "11:30", "Supplier meeting"],
  ["Pool car", "Erik", 2, "13:00", 0, "16:00", "Safety course"],
  ["Pool car", "Omar", 5, "15:00", 2, "18:00", "Weekend on call"],
  ["Tool trailer", "Erik", 2, "07:00", 2, "16:00", "Bathroom renovation"],
  ["Service van 3", "Alva", 4, "15:30", 0, "17:00", "Collect materials"],
  ["Tool trailer", "Alva", 4, "17:00", 0, "19:00", "Recycling centre"],
];

/** The schedule has a column for these. */
const MODELS = {
  "Service van 1": "Ford Transit",
  "Service van 2": "VW Crafter",
  "Service van 3": "VW ID. Buzz",
  "Pool car": "Volvo EX30",
  "Crane truck": "Scania P 280",
};

const WEEKS = [-2, -1, 0, 1];

/** Before the history, and made as if a month ago. */
export async function seedBookings(deps: Deps, administrator: Actor): Promise<void> {
  const nowMs = deps.clock.nowMs();
  const earlier = { ...deps, clock: { nowMs: () => nowMs - 30 * DAY_MS } };
  const today = dateAt(nowMs, TIME_ZONE);
  const drivers = done(await listBookingDrivers(deps, administrator, {}));
  const imeiOf = (car: string): string | undefined => VEHICLES.find(({ name }) => name === car)?.imei;
  for (const [car, vehicleModel] of Object.entries(MODELS)) {
    done(await editUnit(deps, administrator, { imei: imeiOf(car), vehicleModel }));
  }
  for (const weeks of WEEKS) {
    for (const plan of [...EVERY_WEEK, ...AHEAD]) {
      const [car, driver, weekday, from, days, to, purpose] = plan;
      const day = today.add({ weeks }).add({ days: weekday - today.dayOfWeek });
      if (AHEAD.includes(plan) && Temporal.PlainDate.compare(day, today) <= 0) continue;
      done(
        await bookCar(earlier, administrator, {
          imei: imeiOf(car),
          driverId: drivers.find(({ firstName }) => firstName === driver)?.id,
          startDate: `${day} ${from}`,
          endDate: `${day.add({ days })} ${to}`,
          purpose,
        }),
      );
    }
  }
}
