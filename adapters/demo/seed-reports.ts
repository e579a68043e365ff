import type { Deps } from "@/adapters/server/deps.ts";
import { type Actor, dateAt } from "@/domain/kernel/mod.ts";
import { saveFuelPrice } from "@/domain/lists/mod.ts";
import { addMailing } from "@/domain/reports/mod.ts";
import { TIME_ZONE } from "./company.ts";
import { done } from "./done.ts";

/** By how many months ago each began. */
const EARLIER_PRICES = [
  { months: 4, diesel: 17.2, petrol: 15.9, electric: 2.3 },
  { months: 1, diesel: 17.65, petrol: 16.2, electric: 2.45 },
];

export async function seedReports(deps: Deps, administrator: Actor): Promise<void> {
  const thisMonth = dateAt(deps.clock.nowMs(), TIME_ZONE).with({ day: 1 });
  for (const { months, ...prices } of EARLIER_PRICES) {
    for (const [fuel, price] of Object.entries(prices)) {
      done(
        await saveFuelPrice(deps, administrator, { fuel, price, from: `${thisMonth.subtract({ months })}` }),
      );
    }
  }
  done(await addMailing(deps, administrator, { report: "summary", every: "month", format: "xlsx" }));
  done(await addMailing(deps, administrator, { report: "eco", every: "week" }));
}
