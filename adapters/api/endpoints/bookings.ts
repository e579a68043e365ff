import { z } from "zod";
import {
  bookCar,
  cancelBooking,
  changeBooking,
  endBooking,
  findFreeCars,
  getBooking,
  listBookingDrivers,
  type ListedBooking,
  readCarUse,
  readMonthSchedule,
  readOwnBookings,
  readWeekSchedule,
  type SavedBooking,
  type Schedule,
  type Slot,
  TIME_CORRECTIONS,
} from "@/domain/bookings/mod.ts";
import { SECOND_MS } from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { type Endpoint, endpoint, instant, NO_DATA, type Presenting } from "../endpoint.ts";
import { flag, maybeText, text } from "./shapes.ts";

const wireCar = z.object({
  ID: text,
  Name: text,
  RegistrationNumber: maybeText,
  Model: maybeText,
  Imei: text,
});

const wireBooking = z.object({
  booking_id: text,
  imei: text,
  purpose: text,
  booked_by: text.describe("The driver's id."),
  driver_name: text,
  start_at: instant.describe("With `end_at`, the whole booking."),
  end_at: instant,
  version: z.int(),
  editable: flag,
  needs_check_in: flag.describe("Its trips go to the car's holder unless the driver checks in."),
});

const wireSlot = wireBooking.extend({
  date: text.describe("A booking has an entry for each day that it touches."),
  start_time: text.describe("`HH:mm` on that day."),
  end_time: text.describe("`24:00` when it lasts the day out."),
});

const wirePeriod = z.object({
  start_at: instant,
  end_at: instant,
  corrections: z.array(z.enum(TIME_CORRECTIONS)).describe("What was done to a time that had passed."),
});

const wireSchedule = z.object({
  BookingSchedules: z.array(wireCar.extend({ Schedule: z.array(wireSlot) })),
  OldestBooking: maybeText.describe("The day on which the first booking of these cars began."),
});

const AS_SCHEDULE = {
  wireNames: { imeis: "Imeis" },
  fixed: { withOldest: true, withLent: false },
  data: wireSchedule,
  present: ({ cars, oldestDay }: Schedule, context: Presenting): z.output<typeof wireSchedule> => ({
    BookingSchedules: cars.map(({ unit, slots }) => ({
      ...presentCar(unit),
      Schedule: slots.map((slot) => presentSlot(slot, context)),
    })),
    OldestBooking: oldestDay,
  }),
};

const AS_SAVED = {
  fixed: { mayRepeat: false },
  data: wirePeriod.extend({ id: text, version: z.int() }),
  present: (saved: SavedBooking, context: Presenting) => ({
    id: saved.id,
    version: saved.version,
    ...presentPeriod(saved, context),
  }),
};

export const BOOKING_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "car-schedule/week",
    summary: "The bookings of your cars in a week, from Monday",
    operation: readWeekSchedule,
    ...AS_SCHEDULE,
  }),
  endpoint({
    method: "GET",
    path: "car-schedule/month",
    summary: "The bookings of your cars in a month",
    operation: readMonthSchedule,
    ...AS_SCHEDULE,
  }),
  endpoint({
    method: "GET",
    path: "car-schedule/mine",
    summary: "Your own bookings in the six weeks that show a month",
    operation: readOwnBookings,
    data: z.array(wireSlot),
    present: ({ slots }, context) => slots.map((slot) => presentSlot(slot, context)),
  }),
  endpoint({
    method: "GET",
    path: "car-schedule/get",
    summary: "One booking",
    operation: getBooking,
    data: wireBooking,
    present: presentBooking,
  }),
  endpoint({
    method: "POST",
    path: "car-schedule/drivers",
    summary: "Those whom you may book a car for",
    operation: listBookingDrivers,
    data: z.object({ members: z.array(z.object({ ID: text, FirstName: text, FullName: text })) }),
    present: (drivers) => ({
      members: drivers.map(({ id, firstName, name }) => ({ ID: id, FirstName: firstName, FullName: name })),
    }),
  }),
  endpoint({
    method: "POST",
    path: "car-schedule/save",
    summary: "Book a car",
    operation: bookCar,
    ...AS_SAVED,
  }),
  endpoint({
    method: "POST",
    path: "car-schedule/update",
    summary: "Change a booking that has not begun",
    operation: changeBooking,
    ...AS_SAVED,
  }),
  endpoint({
    method: "POST",
    path: "car-schedule/delete",
    summary: "Remove a booking that has not begun",
    operation: cancelBooking,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "car-schedule/end",
    summary: "End a booking that is under way",
    operation: endBooking,
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "car-schedule/free",
    summary: "The cars that are free for a whole period",
    operation: findFreeCars,
    wireNames: { imeis: "Imeis" },
    data: wirePeriod.extend({
      cars: z.array(wireCar.extend({
        free_until: instant.nullable().describe("When its next booking begins."),
        held: flag.describe("Someone else is its holder in the period."),
      })),
    }),
    present: (found, context) => ({
      ...presentPeriod(found, context),
      cars: found.cars.map(({ unit, freeUntilMs, held }) => ({
        ...presentCar(unit),
        free_until: freeUntilMs === null ? null : context.instant(freeUntilMs),
        held,
      })),
    }),
  }),
  endpoint({
    method: "GET",
    path: "car-schedule/use",
    summary: "How much each car was booked and driven",
    operation: readCarUse,
    wireNames: { imeis: "Imeis" },
    data: z.array(wireCar.extend({
      bookings: z.int(),
      unused_bookings: z.int().describe("Those within the period that ended with no trip."),
      booked_s: z.int(),
      booked_share: z.number().describe("Of all the period's hours, from 0 to 1."),
      trips: z.int(),
      driven_s: z.int(),
      distance_m: z.int(),
    })),
    present: (cars) =>
      cars.map((car) => ({
        ...presentCar(car.unit),
        bookings: car.bookings,
        unused_bookings: car.unusedBookings,
        booked_s: car.bookedMs / SECOND_MS,
        booked_share: car.bookedShare,
        trips: car.trips,
        driven_s: Math.round(car.drivenMs / SECOND_MS),
        distance_m: car.distanceM,
      })),
  }),
];

function presentCar(unit: Unit): z.output<typeof wireCar> {
  return {
    ID: unit.unitId,
    Name: unit.name,
    RegistrationNumber: unit.registrationNumber,
    Model: unit.vehicleModel,
    Imei: unit.tracker.imei,
  };
}

function presentBooking(booking: ListedBooking, { instant }: Presenting): z.output<typeof wireBooking> {
  const { purpose, version, editable } = booking;
  return {
    booking_id: booking.id,
    imei: booking.unit.tracker.imei,
    booked_by: booking.driverId,
    driver_name: booking.driverName,
    start_at: instant(booking.fromMs),
    end_at: instant(booking.untilMs),
    needs_check_in: booking.needsCheckIn,
    ...{ purpose, version, editable },
  };
}

function presentSlot(
  { booking, day, startTime, endTime }: Slot,
  context: Presenting,
): z.output<typeof wireSlot> {
  return { ...presentBooking(booking, context), date: day, start_time: startTime, end_time: endTime };
}

function presentPeriod(
  { fromMs, untilMs, corrections }: Pick<SavedBooking, "fromMs" | "untilMs" | "corrections">,
  { instant }: Presenting,
): z.output<typeof wirePeriod> {
  return { start_at: instant(fromMs), end_at: instant(untilMs), corrections };
}
