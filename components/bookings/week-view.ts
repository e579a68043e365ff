// From a schedule to what the calendar draws.
import { type PortalState, todayOf } from "@/adapters/http/page-state.ts";
import { LOCALES, type Translate } from "@/adapters/i18n/mod.ts";
import { isHeldByOther, type Schedule, type Slot } from "@/domain/bookings/mod.ts";
import type { SortLink } from "@/islands/car-week/Grid.tsx";
import type { CarView, DayView, WeekView } from "@/islands/car-week/view.ts";
import { sortedInUrl } from "../sorting.ts";
import { dayLabel } from "./words.ts";

const SORT_TEXTS = {
  name: (car: CarView) => car.name,
  plate: (car: CarView) => car.plate,
  model: (car: CarView) => car.model,
};
const SORT_HEADINGS = [["name", "Name"], ["plate", "RegistrationNumber"], ["model", "Model"]] as const;

export function weekView(state: PortalState, url: URL, { days, cars }: Schedule, version: string): WeekView {
  const { t, actor } = state;
  const week = { fromMs: days[0]?.fromMs ?? 0, untilMs: days.at(-1)?.untilMs ?? 0 };
  const views = cars.map(({ unit, slots, lent }): CarView => ({
    imei: unit.tracker.imei,
    name: unit.name,
    plate: unit.registrationNumber ?? "",
    model: unit.vehicleModel ?? "",
    lent,
    held: !lent && isHeldByOther(actor, unit, week),
    slots: slots.map((slot) => ({
      id: slot.booking.id,
      column: days.findIndex(({ day }) => day === slot.day),
      start: Number(slot.startTime.replace(":", "")),
      time: slotTime(slot, t),
      driver: slot.booking.driverName,
      purpose: slot.booking.purpose,
      look: slotLook(slot, actor.userId),
      checkIn: slot.booking.needsCheckIn && slot.booking.driverId === actor.userId,
    })),
  }));
  const { rows } = sortedInUrl(views, SORT_TEXTS, { url, locale: LOCALES[state.language] });
  return { version, days: days.map(({ day }) => dayView(state, day)), cars: rows };
}

export function dayView(state: PortalState, day: string): DayView {
  const today = `${todayOf(state)}`;
  const look = classes({
    "is-past": day < today,
    "is-today": day === today,
    "is-weekend": Temporal.PlainDate.from(day).dayOfWeek > 5,
  });
  return { day, label: dayLabel(day, state.language), past: day < today, look };
}

export function slotTime(slot: Slot, t: Translate): string {
  if (isAllDay(slot)) return t("BookedAllDay");
  if (slot.fromDayBefore) return t("BookedUntilTime", { time: slot.endTime });
  return slot.intoNextDay
    ? t("BookedFromTime", { time: slot.startTime })
    : `${slot.startTime}–${slot.endTime}`;
}

export function slotLook(slot: Slot, userId: string): string {
  return classes({
    slot: true,
    "is-own": slot.booking.driverId === userId,
    "is-all-day": isAllDay(slot),
    "from-before": slot.fromDayBefore,
    "goes-on": slot.intoNextDay,
  });
}

export function sortLinks({ language }: PortalState, url: URL): SortLink[] {
  const { by } = sortedInUrl([], SORT_TEXTS, { url, locale: LOCALES[language] });
  return SORT_HEADINGS.map(([name, heading]) => ({ heading, ...by(name) }));
}

function isAllDay({ startTime, endTime }: Slot): boolean {
  return startTime === "00:00" && endTime === "24:00";
}

function classes(worn: Record<string, boolean>): string {
  return Object.keys(worn).filter((name) => worn[name]).join(" ");
}
