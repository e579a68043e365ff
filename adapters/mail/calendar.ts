import ical, { ICalAttendeeStatus, ICalCalendarMethod, ICalEventStatus } from "ical-generator";
import type { CalendarEvent } from "@/domain/notifications/mod.ts";

interface Parties {
  from: { name: string; address: string };
  to: string;
}

/** An invitation that needs no answer. A calendar knows the event by its id, and keeps the highest sequence. */
export function calendarPart(
  event: CalendarEvent,
  { from, to }: Parties,
): { method: string; filename: string; content: string } {
  const method = event.cancelled ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.REQUEST;
  const calendar = ical({ method, prodId: { company: "Milsten", product: "Car schedule" } });
  calendar.createEvent({
    id: `${event.id}@milsten`,
    sequence: event.sequence,
    stamp: new Date(event.madeAtMs),
    start: new Date(event.fromMs),
    end: new Date(event.untilMs),
    summary: event.title.replaceAll(/[\s\p{Cc}]+/gu, " "),
    status: event.cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    organizer: { name: from.name, email: from.address },
    attendees: [{ email: to, rsvp: false, status: ICalAttendeeStatus.ACCEPTED }],
  });
  return { method, filename: "booking.ics", content: `${calendar}\r\n` };
}
