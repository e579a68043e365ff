// Whether a holder's private driving was so little that there is no benefit. The burden of proof is theirs.
import type { TripDeps } from "@/domain/trips/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { MINOR_USE } from "./car.ts";
import { slackIn } from "./coverage.ts";
import type { HeldDays } from "./holding.ts";
import type { PrivateUse } from "./private-use.ts";
import type { Scope } from "./scope.ts";
import { type Stretch, useOf } from "./use.ts";

/** `unproven` is within the limits by a logbook that does not cover the holding, so the full value is due. */
export type MinorUse = "proven" | "unproven" | null;

export interface HeldCar {
  unit: Unit;
  held: HeldDays[];
}

/** `cars` are all the holder's benefit cars of the year. Until the last is handed in, the full value is due. */
export async function minorUseOf(
  deps: TripDeps,
  { country, today, days }: Scope,
  privateUse: PrivateUse,
  holder: { accountId: string; userId: string },
  cars: readonly HeldCar[],
): Promise<MinorUse> {
  if (country === "gb" || cars.some(({ held }) => held.some(({ to }) => to >= today))) return null;
  const { stretches } = await privateUse.of(holder);
  if (!isWithinLimits(stretches, 0)) return null;
  let scaledM = 0;
  for (const { unit, held } of cars) {
    for (const range of held) {
      const slack = await slackIn(deps, days, unit, range);
      if (!slack) return "unproven";
      stretches.push(...slack.gaps);
      scaledM += slack.scaledM;
    }
  }
  return isWithinLimits(stretches, scaledM) ? "proven" : "unproven";
}

function isWithinLimits(stretches: readonly Stretch[], moreM: number): boolean {
  const { privateDays, privateM } = useOf(stretches);
  return privateDays <= MINOR_USE.days && privateM + moreM <= MINOR_USE.distanceM;
}
