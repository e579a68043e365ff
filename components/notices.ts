import type { MessageKey } from "@/adapters/i18n/mod.ts";

/** What `?notice=` may say after a form. A link can show none but these. */
const NOTICES = [
  "Saved",
  "Removed",
  "CanNowLogIn",
  "ResetLinkSent",
  "PasswordChanged",
  "InvitationSent",
  "MessageSent",
  "SessionEnded",
  "LoginUnlocked",
  "AccountErased",
  "UnitAdded",
  "NewBookingSuccessMsg",
  "UpdateSuccessMsg",
  "DeleteMsg",
  "BookingEnded",
  "SetToCurrentTime",
  "SetToOneHourAhead",
  "Undone",
  "NothingChanged",
  "ReminderSent",
  "TripAdded",
  "MonthWasSubmitted",
  "MonthWasAttested",
  "MonthWasReturned",
  "PlaceChanged",
  "HomeAddressUpdateMsg",
  "AlertScheduleUpdated",
  "AutoplanReported",
] as const satisfies MessageKey[];

export type NoticeKey = typeof NOTICES[number];

export function noticeOf({ searchParams }: URL): NoticeKey | undefined {
  return NOTICES.find((key) => key === searchParams.get("notice"));
}
