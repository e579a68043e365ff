// From a schedule to what the calendar draws.
import { type PortalState, todayOf } from "@/adapters/http/page-state.ts";
import { LOCALES, type Translate } from "@/adapters/i18n/mod.ts";
import type { Schedule, Slot } from "@/domain/bookings/mod.ts";
import type { SortLink } from "@/islands/car-week/Grid.tsx";
import type { CarView, DayView, WeekView } from "@/islands/car-week/view.ts";
import { withQuery } from "../links.ts";
import { dayLabel } from "./words.ts";

const SORTS = { name: "Name", plate: "RegistrationNumber", model: "Model" } as const;
const SORT_FIELDS = ["name", "plate", "model"] as const;

export function weekView(state: PortalState, url: URL, { days, cars }: Schedule, version: string): WeekView {
  const { t, actor } = state;
  const views = cars.map(({ unit, slots }): CarView => ({
    imei: unit.tracker.imei,
    name: unit.name,
    plate: unit.registrationNumber ?? "",
    model: unit.vehicleModel ?? "",
    slots: slots.map((slot) => ({
      id: slot.booking.id,
      column: days.findIndex(({ day }) => day === slot.day),
      start: Number(slot.startTime.replace(":", "")),
      time: slotTime(slot, t),
      driver: slot.booking.driverName,
      purpose: slot.booking.purpose,
      look: slotLook(slot, actor.userId),
    })),
  }));
  return { version, days: days.map(({ day }) => dayView(state, day)), cars: views.sort(orderOf(state, url)) };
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

export function sortLinks(url: URL): SortLink[] {
  const { by, descending } = sortInUrl(url);
  return SORT_FIELDS.map((field) => ({
    heading: SORTS[field],
    href: withQuery(url, { sort: field, order: field === by && !descending ? "desc" : null }),
    order: field !== by ? undefined : descending ? "descending" : "ascending",
  }));
}

function sortInUrl({ searchParams }: URL): { by: keyof typeof SORTS; descending: boolean } {
  return {
    by: SORT_FIELDS.find((field) => field === searchParams.get("sort")) ?? "name",
    descending: searchParams.get("order") === "desc",
  };
}

/** Cars without the value come last, either way. */
function orderOf({ language }: PortalState, url: URL): (a: CarView, b: CarView) => number {
  const { by, descending } = sortInUrl(url);
  const { compare } = new Intl.Collator(LOCALES[language], { numeric: true });
  return (a, b) =>
    Number(!a[by]) - Number(!b[by]) || (descending ? -1 : 1) * compare(a[by], b[by]) ||
    compare(a.name, b.name);
}

function isAllDay({ startTime, endTime }: Slot): boolean {
  return startTime === "00:00" && endTime === "24:00";
}

function classes(worn: Record<string, boolean>): string {
  return Object.keys(worn).filter((name) => worn[name]).join(" ");
}
