// A guard and a zone that starts theft mode often lie around the same place. Leaving both is one piece of news.
import { type Alarm, alarmsDuring } from "@/domain/alarms/mod.ts";
import { listValues, MINUTE_MS, type Store } from "@/domain/kernel/mod.ts";
import type { Listener } from "./audience.ts";
import { deliveriesKey, type Delivery, type DeliveryStatus, destinationOf } from "./delivery.ts";

const SAME_EXIT_MS = 5 * MINUTE_MS;

const ON_ITS_WAY: DeliveryStatus[] = ["waiting", "retrying", "sent", "saved_as_file"];

/**
 * The destinations that another zone's alarm tells. A theft alarm says more, so a guard's gives way to it.
 * It never gives way to a guard's, which does not say that theft mode has started. Of two theft alarms, the
 * first to be routed is the one that is sent.
 */
export async function toldOfSameExit(
  store: Store,
  alarm: Alarm,
  audienceOf: (other: Alarm) => Promise<Listener[]>,
): Promise<Set<string>> {
  const told = new Set<string>();
  if (!suggestsTheft(alarm)) return told;
  const period = { fromMs: alarm.atMs - SAME_EXIT_MS, untilMs: alarm.atMs + SAME_EXIT_MS };
  for (const other of await alarmsDuring(store, alarm, period)) {
    // One that someone has answered cannot stand in, since this one may be about a new exit.
    if (!other.startsTheft || other.geofence?.id === alarm.geofence?.id || other.acknowledged) continue;
    const reached = !alarm.startsTheft
      ? (await audienceOf(other)).flatMap(({ recipient, mayKnow }) =>
        recipient.addresses.filter((_, index) => mayKnow[index])
      )
      : (await listValues<Delivery>(store, { prefix: deliveriesKey(other.accountId, other.id) }))
        .filter(({ status }) => ON_ITS_WAY.includes(status));
    for (const to of reached) told.add(destinationOf(to));
  }
  return told;
}

function suggestsTheft({ type, geofence, startsTheft }: Alarm): boolean {
  return type === "geofence_exit" && (startsTheft || geofence?.kind === "guard");
}
