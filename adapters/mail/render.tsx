import { renderToString } from "preact-render-to-string";
import { translator } from "@/adapters/i18n/mod.ts";
import { DEFAULT_BRAND_COLOUR } from "@/components/layout/Brand.tsx";
import type { Mail, MailTemplate } from "@/domain/notifications/mod.ts";
import type { Subsite } from "@/domain/sites/mod.ts";
import type { MessageKey } from "@/adapters/i18n/mod.ts";

interface Wording {
  subject: MessageKey;
  body: MessageKey;
  /** The value that is set apart below the body: a code, or someone's own words. */
  quoted?: "code" | "message";
  button?: MessageKey;
  note?: MessageKey;
}

const BOOKING_MADE: Wording = {
  subject: "BookingMadeSubject",
  body: "BookingMadeBody",
  quoted: "message",
  button: "OpenBooking",
};
const BOOKING_CHANGED: Wording = {
  ...BOOKING_MADE,
  subject: "BookingChangedSubject",
  body: "BookingChangedBody",
};

const WORDING: Record<MailTemplate, Wording> = {
  LoginCode: { subject: "LoginCodeSubject", body: "LoginCodeBody", quoted: "code", note: "LoginCodeNote" },
  PasswordReset: { subject: "ResetSubject", body: "ResetBody", button: "ChoosePassword", note: "ResetNote" },
  Invitation: {
    subject: "InvitationSubject",
    body: "InvitationBody",
    button: "ChoosePassword",
    note: "InvitationNote",
  },
  AddressChanged: { subject: "AddressChangedSubject", body: "AddressChangedBody" },
  UnitLocked: { subject: "UnitLockedSubject", body: "UnitLockedBody" },
  UnitUnlocked: { subject: "UnitUnlockedSubject", body: "UnitUnlockedBody" },
  UnitUnlockedBySupport: { subject: "UnitUnlockedSubject", body: "UnitUnlockedBySupportBody" },
  PrivacyLifted: { subject: "PrivacyLiftedSubject", body: "PrivacyLiftedBody", quoted: "message" },
  Alarm: { subject: "AlarmMail", body: "AlarmMail", quoted: "message", button: "OpenAlarm" },
  CheckedIn: { subject: "CheckedInSubject", body: "CheckedInBody", button: "SeeWhoIsCheckedIn" },
  BookingMade: BOOKING_MADE,
  BookingChanged: BOOKING_CHANGED,
  BookingMadeHeld: { ...BOOKING_MADE, note: "BookingNeedsCheckIn" },
  BookingChangedHeld: { ...BOOKING_CHANGED, note: "BookingNeedsCheckIn" },
  HeldCarBooked: {
    subject: "HeldCarBookedSubject",
    body: "HeldCarBookedBody",
    quoted: "message",
    button: "OpenBooking",
  },
  HeldCarFreed: { subject: "HeldCarFreedSubject", body: "HeldCarFreedBody", button: "CarSchedule" },
  BookingCancelled: {
    subject: "BookingCancelledSubject",
    body: "BookingCancelledBody",
    quoted: "message",
    button: "CarSchedule",
  },
  MonthSubmitted: { subject: "SubmittedSubject", body: "SubmittedBody", button: "OpenMonth" },
  MonthAttested: { subject: "AttestedSubject", body: "AttestedBody", quoted: "message", button: "OpenMonth" },
  MonthReturned: { subject: "ReturnedSubject", body: "ReturnedBody", quoted: "message", button: "OpenMonth" },
  MonthUnlocked: { subject: "UnlockedSubject", body: "UnlockedBody", quoted: "message", button: "OpenMonth" },
  MonthReminder: { subject: "ReminderSubject", body: "ReminderBody", button: "OpenMonth" },
  Report: { subject: "ReportSubject", body: "ReportBody", button: "OpenReport", note: "ReportMailNote" },
  ReportWithoutFile: {
    subject: "ReportSubject",
    body: "ReportWithoutFileBody",
    quoted: "message",
    button: "OpenReport",
    note: "ReportMailNote",
  },
  SupportMessage: { subject: "SupportSubject", body: "SupportBody", quoted: "message" },
  FaultReport: { subject: "FaultSubject", body: "SupportBody", quoted: "message" },
};

export interface RenderedMail {
  subject: string;
  text: string;
  html: string;
}

/** Mail programs take only inline styles. */
export function renderMail(mail: Mail, subsite: Subsite, baseUrl: string): RenderedMail {
  const { brand, email, phone } = subsite;
  const t = translator(mail.language);
  const say = (key?: MessageKey): string => key ? t(key, { ...mail.values, brand }) : "";
  const wording = WORDING[mail.template];
  const [subject, body, button, note] = [
    say(wording.subject).replaceAll(/\s+/g, " "),
    say(wording.body),
    say(wording.button),
    say(wording.note),
  ];
  const quoted = wording.quoted ? String(mail.values[wording.quoted]) : "";
  const link = mail.path ? baseUrl + mail.path : "";
  const unsubscribe = mail.unsubscribePath ? baseUrl + mail.unsubscribePath : "";
  const signature = [brand, email, phone].filter(Boolean).join(" · ");
  const colour = subsite.colour ?? DEFAULT_BRAND_COLOUR;
  const quoteStyle = wording.quoted === "code"
    ? "font-size:28px;font-weight:600;letter-spacing:4px"
    : "white-space:pre-wrap";

  const html = renderToString(
    <html lang={mail.language}>
      <body style="margin:0;padding:24px 12px;background:#f4f6f7;color:#16212a;font:16px/1.5 system-ui,Arial,sans-serif">
        <div
          style={`max-width:480px;margin:auto;padding:28px;background:#fff;border-radius:12px;border-top:4px solid ${colour}`}
        >
          <h1 style={`margin:0 0 16px;font-size:20px;color:${colour}`}>{brand}</h1>
          <p>{body}</p>
          {quoted && (
            <p style={`padding:12px 16px;background:#f4f6f7;border-radius:8px;${quoteStyle}`}>{quoted}</p>
          )}
          {link && (
            <p>
              <a
                href={link}
                style={`display:inline-block;padding:12px 20px;border-radius:8px;background:${colour};color:#fff;text-decoration:none`}
              >
                {button}
              </a>
            </p>
          )}
          {note && <p style="color:#55626d;font-size:14px">{note}</p>}
        </div>
        <p style="color:#55626d;font-size:13px;text-align:center">{signature}</p>
        {unsubscribe && (
          <p style="font-size:13px;text-align:center">
            <a href={unsubscribe} style="color:#55626d">{t("StopTheseAlarms")}</a>
          </p>
        )}
      </body>
    </html>,
  );
  const text = [
    body,
    quoted,
    link && `${button}:\n${link}`,
    note,
    unsubscribe && `${t("StopTheseAlarms")}:\n${unsubscribe}`,
    `-- \n${signature}`,
  ].filter(Boolean).join(
    "\n\n",
  );
  return { subject, text: `${text}\n`, html: `<!DOCTYPE html>${html}` };
}
