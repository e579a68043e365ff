import {
  type Clock,
  enqueue,
  type Language,
  type Log,
  type MessageValues,
  MINUTE_MS,
  newId,
  type Outbox,
  type Period,
  workOff,
  type Write,
} from "@/domain/kernel/mod.ts";
import { findSubsite, type SiteDeps, type Subsite, subsiteUrl } from "@/domain/sites/mod.ts";

const OUTBOX: Outbox = { name: "mailOutbox", longestRetryMs: 2 * MINUTE_MS };

export type MailTemplate =
  | "LoginCode"
  | "PasswordReset"
  | "Invitation"
  | "AddressChanged"
  | "UnitLocked"
  | "UnitUnlocked"
  | "UnitUnlockedBySupport"
  | "PrivacyLifted"
  | "Alarm"
  | "CheckedIn"
  | "BookingMade"
  | "BookingChanged"
  | "BookingMadeHeld"
  | "BookingChangedHeld"
  | "BookingCancelled"
  | "HeldCarBooked"
  | "HeldCarFreed"
  | "MonthSubmitted"
  | "MonthAttested"
  | "MonthReturned"
  | "MonthUnlocked"
  | "MonthReminder"
  | "Report"
  | "ReportWithoutFile"
  | "SupportMessage"
  | "FaultReport";

export interface Mail {
  /** The same on every attempt, so that a mailbox can drop a repeat. */
  id: string;
  to: string;
  replyTo?: string;
  language: Language;
  subsiteId: number;
  template: MailTemplate;
  values: MessageValues;
  /** What its button leads to, on the subsite. */
  path?: string;
  unsubscribePath?: string;
  event?: CalendarEvent;
  /** Too big for the outbox, so only for `deliverMail`. */
  attachment?: { fileName: string; mediaType: string; bytes: Uint8Array };
}

/** For the recipient's calendar. A later mail with the same id and a higher sequence replaces it. */
export interface CalendarEvent extends Period {
  id: string;
  sequence: number;
  title: string;
  cancelled: boolean;
  madeAtMs: number;
}

export interface Mailer {
  /** Throws when the mail was not taken. */
  send(mail: Mail, from: { subsite: Subsite; baseUrl: string }): Promise<void>;
}

/** The server says that this recipient can never be reached, so trying again cannot help. */
export class MailRejected extends Error {
  override name = "MailRejected";
}

export interface MailDeps extends SiteDeps {
  clock: Clock;
  log: Log;
  mailer: Mailer;
}

export function queueMail(clock: Clock, draft: Omit<Mail, "id">): Write {
  const mail: Mail = { ...draft, id: newId() };
  // The process's timer keeps mails of the same millisecond in order.
  return enqueue(OUTBOX, [performance.now(), mail.id], mail, clock.nowMs());
}

export function sendMail(deps: MailDeps, stop: AbortSignal): Promise<void> {
  return workOff<Mail>(deps, OUTBOX, { stop, perform: (mail) => deliverMail(deps, mail) });
}

/** For a task of an outbox. It throws when trying again can help. */
export async function deliverMail(deps: MailDeps, mail: Mail): Promise<void> {
  const subsite = await findSubsite(deps, mail.subsiteId);
  try {
    await deps.mailer.send(mail, { subsite, baseUrl: subsiteUrl(deps.siteDefaults, subsite) });
  } catch (cause) {
    if (!(cause instanceof MailRejected)) throw cause;
    deps.log.warn("mail.rejected", { template: mail.template, cause: cause.message });
  }
}
