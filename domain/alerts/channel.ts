import type { KnownAlarm } from "@/domain/alarms/mod.ts";
import type { DistanceUnit } from "@/domain/kernel/mod.ts";
import type { AlarmLocale, PushBrowser, PushService } from "@/domain/receivers/mod.ts";
import type { Subsite } from "@/domain/sites/mod.ts";

export const CHANNELS = ["email", "sms", "push"] as const;
export type ChannelName = typeof CHANNELS[number];

export const ALERT_KINDS = ["alarm", "reminder", "summary", "test"] as const;

/** A message about alarms, holding only what its reader may know. */
export interface Alert extends AlarmLocale {
  /** The same on every attempt. */
  id: string;
  kind: typeof ALERT_KINDS[number];
  alarms: (KnownAlarm & { address: string | null })[];
  /** How many more a summary stands for than it holds. */
  more: number;
  /** The name of someone whose SMS could not be sent. */
  insteadOf: string | null;
  /** Whether its reader can open the portal. */
  hasLogin: boolean;
  distanceUnit: DistanceUnit;
  subsite: Subsite;
  baseUrl: string;
  nowMs: number;
}

/** Each throws when the message was not taken. Null is a channel that is not configured. */
export interface Channels {
  email: {
    /** False when mails are only written to files. */
    isConfigured: boolean;
    send(alert: Alert, to: string, unsubscribeCode: string): Promise<void>;
  };
  sms: { send(alert: Alert, to: string): Promise<void> } | null;
  push: (PushService & { send(alert: Alert, to: PushBrowser): Promise<void> }) | null;
}

/** Trying again cannot help. */
export class Undeliverable extends Error {
  override name = "Undeliverable";

  /** `isGone`: the address is no more. */
  constructor(message: string, readonly isGone = false) {
    super(message);
  }
}
