import { namesOfUsers, timeZoneOf } from "@/domain/accounts/mod.ts";
import type { Store, UserActor } from "@/domain/kernel/mod.ts";
import type { Entry } from "@/domain/trips/mod.ts";
import { eventsOf, monthAt, type MonthEvent, NO_DRIVER_ID, ownerOf } from "./month.ts";

/** How far one driver's month has come, for some of its trips. */
export interface Closing {
  month: string;
  /** Null for the trips with no driver. */
  driverName: string | null;
  trips: number;
  attestedTrips: number;
  /** Oldest first. Only the driver and administrators get them. */
  events: MonthEvent[];
}

/** For trips that the actor may know of, in order. */
export async function closingsOf(
  store: Store,
  actor: UserActor,
  entries: readonly Entry[],
): Promise<Closing[]> {
  const { accountId } = actor;
  const timeZone = await timeZoneOf(store, accountId);
  const monthOf = ({ attested, startMs }: Entry): string => attested?.month ?? monthAt(startMs, timeZone);
  const userOf = (entry: Entry): string => ownerOf(entry, NO_DRIVER_ID);
  const names = await namesOfUsers(store, accountId, entries.map(userOf));
  const closings: Closing[] = [];
  for (const [month, ofMonth] of Map.groupBy(entries, monthOf)) {
    for (const [userId, own] of Map.groupBy(ofMonth, userOf)) {
      const maySee = actor.administrator || userId === actor.userId;
      closings.push({
        month,
        driverName: names.get(userId) || null,
        trips: own.length,
        attestedTrips: own.filter(({ attested }) => attested).length,
        events: maySee ? await eventsOf(store, { accountId, userId, month }) : [],
      });
    }
  }
  return closings;
}
