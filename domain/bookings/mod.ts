export {
  getBooking,
  isHeldByOther,
  listBookableCars,
  listBookingDrivers,
  type ListedBooking,
} from "./access.ts";
export {
  bookCar,
  cancelBooking,
  changeBooking,
  endBooking,
  MAX_BOOKING_PURPOSE_LENGTH,
  type SavedBooking,
} from "./edit.ts";
export { findFreeCars, type FreeCar } from "./free.ts";
export { bookingsForLogbook } from "./logbook.ts";
export { MIN_BOOKING_MS, TIME_CORRECTIONS } from "./period.ts";
export {
  type CarSchedule,
  mondayOf,
  readMonthSchedule,
  readOwnBookings,
  readWeekSchedule,
  type Schedule,
  scheduleVersion,
} from "./schedule.ts";
export type { CalendarDay, Slot } from "./slots.ts";
export { removeBookingsBefore } from "./store.ts";
export { type CarUse, readCarUse } from "./use.ts";
export { releaseStrandedBookings } from "./withdraw.ts";
