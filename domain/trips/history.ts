import { z } from "zod";
import { namesOfUsers } from "@/domain/accounts/mod.ts";
import { idInput, operation, succeed, type UserActor } from "@/domain/kernel/mod.ts";
import { findTrip, type FoundTrip } from "./access.ts";
import type { Decision, TripChange } from "./book/decisions.ts";
import type { TripDeps } from "./folds.ts";
import { asLogged, isOthersRule, type LoggedTrip, maySeeDetails } from "./logged.ts";

export interface LoggedChange {
  editId: string;
  atMs: number;
  userName: string;
  change: TripChange;
  /** Of the driver that it names. */
  driverName: string | null;
  undone: boolean;
}

export interface TripWithHistory {
  trip: LoggedTrip;
  /** Oldest first. Empty for someone who may not know where the trip went. */
  history: LoggedChange[];
}

export const getTrip = operation({
  access: "user",
  input: z.object({ id: idInput }),
  async run(deps: TripDeps, actor, { id }) {
    const found = await findTrip(deps, actor, id);
    return found.ok
      ? succeed((await withHistories(deps, actor, [found.value]))[0] as TripWithHistory)
      : found;
  },
});

/** For trips that the actor may know of. */
export async function withHistories(
  deps: TripDeps,
  actor: UserActor,
  found: readonly FoundTrip[],
): Promise<TripWithHistory[]> {
  const decisions = found.map((trip) => decisionsShown(actor, trip));
  const userIds = decisions.flat().flatMap(({ userId, change }) =>
    change.driverId ? [userId, change.driverId] : userId
  );
  const [names, trips] = await Promise.all([
    namesOfUsers(deps.store, actor.accountId, userIds),
    asLogged(deps, actor, found),
  ]);
  return trips.map((trip, index) => ({ trip, history: historyOf(actor, decisions[index] ?? [], names) }));
}

function decisionsShown(actor: UserActor, found: FoundTrip): Decision[] {
  const { entry, book } = found;
  const ownId = entry.origin === "hand" ? entry.id : null;
  // What was said of another trip added by hand for the same time may be someone else's secret.
  return (maySeeDetails(actor, found) ? book.decisionsAbout(entry) : [])
    .filter(({ manualId, userId }) =>
      manualId === ownId || (entry.replacesManual && userId === entry.driverId)
    );
}

function historyOf(actor: UserActor, decisions: Decision[], names: Map<string, string>): LoggedChange[] {
  const undone = new Set(decisions.map(({ change }) => change.undoes));
  return decisions.map(({ editId, decidedAtMs, userId, change }): LoggedChange => {
    const { ruling } = change;
    return {
      editId,
      atMs: decidedAtMs,
      userName: names.get(userId) ?? "",
      change: ruling?.by.kind === "rule" && isOthersRule(actor, ruling.by)
        ? { ruling: { ...ruling, by: { ...ruling.by, name: "" } } }
        : change,
      driverName: names.get(change.driverId ?? "") ?? null,
      undone: undone.has(editId),
    };
  });
}
