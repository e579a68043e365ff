import type { UserActor } from "@/domain/kernel/mod.ts";
import { isLockedAgainst, type TripDeps } from "@/domain/trips/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { isBookable } from "./access.ts";
import { inTurn, release } from "./commit.ts";
import { bookingsDuring } from "./store.ts";

/** After a change to the unit: cancels or ends the bookings that can no longer be driven, and mails their drivers. */
export function releaseStrandedBookings(deps: TripDeps, actor: UserActor, unit: Unit): Promise<void> {
  return inTurn(deps, actor, async () => {
    const ahead = await bookingsDuring(deps.store, unit, { fromMs: deps.clock.nowMs(), untilMs: Infinity });
    for (const booking of ahead) {
      if (!isBookable(unit) || isLockedAgainst(booking, unit)) await release(deps, actor, { booking, unit });
    }
  });
}
