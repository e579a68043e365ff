// A week as the calendar draws it. The server has already worded it, in the user's language and time zone.
import type { Texts } from "@/adapters/i18n/mod.ts";

export const WEEK_TEXTS = [
  "CarSchedule",
  "Name",
  "RegistrationNumber",
  "Model",
  "BookCar",
  "BookCarOn",
  "BookingGridHint",
  "BookingsEarlierInWeek",
  "NoBookings",
  "HeldCarCheckIn",
] as const;

export type WeekTexts = Texts<typeof WEEK_TEXTS>;

export interface DayView {
  /** `YYYY-MM-DD`. */
  day: string;
  label: string;
  past: boolean;
  /** Its CSS classes. */
  look: string;
}

export interface SlotView {
  id: string;
  /** From 0 for Monday. */
  column: number;
  /** The time as the number HHmm, for sorting. */
  start: number;
  time: string;
  driver: string;
  purpose: string;
  look: string;
  /** It is the user's own, and takes a check-in. */
  checkIn: boolean;
}

export interface CarView {
  imei: string;
  name: string;
  plate: string;
  model: string;
  /** It is booked for the user, who cannot book it. */
  lent: boolean;
  /** Someone else holds it. */
  held: boolean;
  slots: SlotView[];
}

export interface WeekView {
  version: string;
  days: DayView[];
  cars: CarView[];
}

export interface WeekProps {
  week: WeekView;
  /** The page's address with no dialog open. It always has a query. */
  address: string;
  texts: WeekTexts;
}

export function bookingLink(address: string, id: string): string {
  return `${address}&dialog=edit&id=${id}`;
}

export function newBookingLink(address: string, first: string, imei = "", last = first): string {
  return `${address}&dialog=add&first=${first}${imei && `&car=${imei}`}${
    last === first ? "" : `&last=${last}`
  }`;
}
