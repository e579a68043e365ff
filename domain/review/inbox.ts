// Only what needs attention, one question at a time for each trip.
import { z } from "zod";
import { usersOf } from "@/domain/accounts/mod.ts";
import { NO_DRIVER_ID } from "@/domain/attestation/mod.ts";
import {
  clearable,
  dateAt,
  dayInput,
  idInput,
  operation,
  optionalFlag,
  type Outcome,
  pageOf,
  pagingInput,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { itemsOf } from "@/domain/lists/mod.ts";
import {
  asLogged,
  editRefusal,
  type Entry,
  isPrivate,
  type LoggedTrip,
  MAX_UNITS_IN_SEARCH,
  maySeeDetails,
  searchEntries,
  searchInput,
  type TripDeps,
  type UnitEntry,
  unitsDrivenBy,
  type UnitUnexplained,
} from "@/domain/trips/mod.ts";
import { isLockedOut, visibleUnits } from "@/domain/units/mod.ts";
import { type Suggestions, suggestionsFor } from "./suggestions.ts";

export const NEEDS = ["type", "driver", "purpose", "startAddress", "stopAddress", "gap"] as const;
export type Need = typeof NEEDS[number];

export interface InboxItem {
  need: Need;
  trip: LoggedTrip;
  suggestions: Suggestions;
}

export interface Inbox {
  from: string;
  /** How many trips need attention, on all pages. */
  total: number;
  /** Oldest first. */
  items: InboxItem[];
  unexplained: UnitUnexplained[];
}

interface Search {
  imeis: string[];
  from?: string | null;
  to?: string | null;
  everyone?: boolean;
  userId?: string | null;
}

interface Waiting extends Pick<Inbox, "from" | "unexplained"> {
  /** All whose details the actor may see. */
  known: Entry[];
  waiting: (UnitEntry & { need: Need })[];
}

export const readInbox = operation({
  access: "user",
  input: z.object({
    imeis: searchInput.imeis,
    from: clearable(dayInput).describe(
      "It reaches twelve months from there. The first of last month when left out.",
    ),
    to: clearable(dayInput).describe("The last day, where it should end sooner."),
    everyone: optionalFlag.describe("For an administrator: other drivers' trips too."),
    userId: clearable(idInput).describe(
      `For an administrator: one driver's trips, or with \`${NO_DRIVER_ID}\` those that have none.`,
    ),
    ...pagingInput,
  }),
  async run(deps: TripDeps, actor, input) {
    const [found, defaults] = await Promise.all([
      findWaiting(deps, actor, input),
      itemsOf(deps.store, actor.accountId, "purposes"),
    ]);
    if (!found.ok) return found;
    const { from, known, waiting, unexplained } = found.value;
    const shown = pageOf(waiting, input);
    const trips = await asLogged(deps, actor, shown);
    return succeed<Inbox>({
      from,
      total: waiting.length,
      items: shown.flatMap(({ entry, need }, index) =>
        trips[index] ? { need, trip: trips[index], suggestions: suggestionsFor(entry, known, defaults) } : []
      ),
      unexplained: unexplained.filter(({ source, explanation }) => source === "reading" && !explanation),
    });
  },
});

/** Pass what it finds through `asLogged` before showing it. */
export async function findWaiting(
  deps: TripDeps,
  actor: UserActor,
  search: Search,
): Promise<Outcome<Waiting>> {
  const today = dateAt(deps.clock.nowMs(), actor.timeZone);
  const from = search.from ?? `${today.with({ day: 1 }).subtract({ months: 1 })}`;
  const [to = from] = [
    `${today}`,
    `${Temporal.PlainDate.from(from).add({ months: 12 }).subtract({ days: 1 })}`,
    ...search.to ? [search.to] : [],
  ].sort();
  const imeis = search.imeis.length > 0 ? search.imeis : await imeisToReview(deps, actor);
  const [found, users] = await Promise.all([
    searchEntries(deps, actor, { imeis, from, to }),
    usersOf(deps.store, actor.accountId),
  ]);
  if (!found.ok) return found;

  const known = found.value.trips.filter((trip) => maySeeDetails(actor, trip));
  const waiting = known.flatMap(({ unit, entry }) => {
    const isOurs = search.userId
      ? (entry.driverId ?? NO_DRIVER_ID) === search.userId
      : search.everyone || (entry.driverId ?? actor.userId) === actor.userId;
    const need = isOurs && !entry.ongoing && !editRefusal(actor, entry) && needOf(entry, users.length > 1);
    return need ? { unit, entry, need } : [];
  });
  const { unexplained } = found.value;
  return succeed({ from, known: known.map(({ entry }) => entry), waiting, unexplained });
}

/** A private trip needs no purpose or address, and where there is one user, all know who drove. */
function needOf(entry: Entry, hasSeveralUsers: boolean): Need | null {
  const { startAddress, stopAddress } = entry.places;
  if (entry.toReview) return "type";
  if (entry.driverId === null && hasSeveralUsers) return "driver";
  if (!isPrivate(entry)) {
    if (entry.purpose === null && entry.kind === null) return "purpose";
    if (startAddress.precision !== "street") return "startAddress";
    if (stopAddress.precision !== "street") return "stopAddress";
  }
  return entry.gapBefore && entry.gapBefore.note === null ? "gap" : null;
}

/** None means all. In a fleet too large for one search, those that the actor has driven come first. */
async function imeisToReview({ store }: TripDeps, actor: UserActor): Promise<string[]> {
  const units = await visibleUnits(store, actor);
  if (units.length <= MAX_UNITS_IN_SEARCH) return [];
  const driven = (await unitsDrivenBy(store, actor, units)).filter((unit) => !isLockedOut(actor, unit));
  return [...new Set([...driven, ...units].map(({ tracker }) => tracker.imei))].slice(0, MAX_UNITS_IN_SEARCH);
}
