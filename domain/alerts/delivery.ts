// One message to one address. Each channel has its own outbox, so a slow one delays no other.
import { enqueue, MINUTE_MS, type Outbox, put, type Write } from "@/domain/kernel/mod.ts";
import type { Alert, ChannelName } from "./channel.ts";
import type { RecipientRef } from "./recipients.ts";

export const DELIVERY_STATUSES = [
  "waiting",
  "retrying",
  "sent",
  "failed",
  "summarised",
  "withheld",
  "no_credit",
  "not_configured",
  "saved_as_file",
  "merged",
] as const;
export type DeliveryStatus = typeof DELIVERY_STATUSES[number];

/** What a message is about. */
export interface Subject {
  accountId: string;
  /** The first alarm's id, or for a test the receiver's. */
  topic: string;
  kind: Alert["kind"];
  /** Tells a topic's messages apart. */
  round: number;
  alarmIds: string[];
  more: number;
}

export interface Delivery extends Subject {
  recipient: RecipientRef;
  name: string;
  channel: ChannelName;
  /** For push, a browser's id. */
  address: string;
  insteadOf: string | null;
  status: DeliveryStatus;
  /** The provider's own words. */
  detail: string | null;
  attempts: number;
  /** A credit has been taken for it. */
  paid: boolean;
  firstTriedAtMs: number | null;
  updatedAtMs: number;
}

export function outboxOf(channel: ChannelName): Outbox {
  return { name: `${channel}Alerts`, longestRetryMs: 2 * MINUTE_MS };
}

export function deliveriesKey(accountId: string, topic: string): Deno.KvKey {
  return ["alarmDeliveries", accountId, topic];
}

export function destinationOf({ channel, address }: Pick<Delivery, "channel" | "address">): string {
  return `${channel} ${address}`;
}

/** Two receivers with one address share it, and so get one message. */
export function deliveryKey({ accountId, topic, round, channel, address }: Delivery): Deno.KvKey {
  return [...deliveriesKey(accountId, topic), round, channel, address];
}

export function newDelivery(
  subject: Subject,
  to:
    & Pick<Delivery, "recipient" | "name" | "channel" | "address">
    & Partial<Pick<Delivery, "status" | "insteadOf">>,
  nowMs: number,
): Delivery {
  return {
    ...subject,
    ...{ status: "waiting", insteadOf: null, detail: null, attempts: 0, paid: false, firstTriedAtMs: null },
    ...to,
    updatedAtMs: nowMs,
  };
}

export function deliveryWrites(delivery: Delivery): Write[] {
  const key = deliveryKey(delivery);
  const { status, channel, updatedAtMs } = delivery;
  return [
    put(key, delivery),
    ...status === "waiting" ? [enqueue(outboxOf(channel), key.slice(1), key, updatedAtMs)] : [],
  ];
}
