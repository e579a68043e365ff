// What became of each message. "Sent" means only that the mail server, SMS provider or push service took it.
import type { ReactElement } from "react";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import type { DeliveryStatus, ShownDelivery } from "@/domain/alerts/mod.ts";
import { Badge, type Tone } from "../Badge.tsx";
import { CHANNEL_LABELS } from "./words.ts";

const LOOKS: Record<DeliveryStatus, [MessageKey, Tone]> = {
  waiting: ["DeliveryWaiting", "pending"],
  retrying: ["DeliveryRetrying", "caution"],
  sent: ["DeliverySent", "good"],
  failed: ["DeliveryFailed", "bad"],
  summarised: ["DeliverySummarised", "plain"],
  merged: ["DeliveryMerged", "plain"],
  withheld: ["DeliveryWithheld", "plain"],
  no_credit: ["DeliveryNoCredit", "bad"],
  saved_as_file: ["DeliveryFiled", "plain"],
  not_configured: ["DeliveryNotConfigured", "caution"],
};

const KIND_LABELS: Partial<Record<ShownDelivery["kind"], MessageKey>> = {
  reminder: "AlarmReminder",
  summary: "AlarmSummary",
};

export function Deliveries(
  { deliveries, state }: { deliveries: ShownDelivery[]; state: PortalState },
): ReactElement {
  const { t, deps } = state;
  return (
    <ul class="rows deliveries">
      {deliveries.map((delivery) => {
        const { name, channel, address, kind, status, detail, updatedAtMs } = delivery;
        const [label, tone] = LOOKS[status];
        const kindLabel = KIND_LABELS[kind];
        const when = formatOf(state).moment(updatedAtMs, deps.clock.nowMs());
        return (
          <li key={delivery}>
            <span>
              {name}
              <small>
                {[kindLabel && t(kindLabel), t(CHANNEL_LABELS[channel]), address, when].filter(Boolean).join(
                  " · ",
                )}
              </small>
              {status === "withheld" && <small>{t("DeliveryWithheldAdvice")}</small>}
              {detail && (
                <small>
                  <q>{detail}</q>
                </small>
              )}
            </span>
            <Badge tone={tone}>{t(label)}</Badge>
          </li>
        );
      })}
    </ul>
  );
}

export function DeliverySummary({ statuses, t }: { statuses: DeliveryStatus[]; t: Translate }): ReactElement {
  return (
    <span class="badges">
      {[...Map.groupBy(statuses, (status) => status)].map(([status, { length }]) => (
        <Badge key={status} tone={LOOKS[status][1]}>
          {t(LOOKS[status][0])}
          {length > 1 && ` × ${length}`}
        </Badge>
      ))}
    </span>
  );
}
