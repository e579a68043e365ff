import type { Deps } from "@/adapters/server/deps.ts";
import { reportToAutoplan, setAutoplanAutomatic } from "@/domain/autoplan/mod.ts";
import { type Actor, dateAt } from "@/domain/kernel/mod.ts";
import { saveFuelPrice } from "@/domain/lists/mod.ts";
import { setHolderTerms } from "@/domain/tax/mod.ts";
import { addPassage, listTolls, removePassage } from "@/domain/tolls/mod.ts";
import { getUnit } from "@/domain/units/mod.ts";
import { TIME_ZONE } from "./company.ts";
import { done } from "./done.ts";
import type { SimulatedVehicle } from "./vehicle.ts";

const MONTHLY_PAYMENT = 800;
const EARLIER_PETROL_PRICE = 16.84;

/** One holder drives on the employer's fuel and pays for the car, while the other pays for her own charging. */
export async function seedTax(deps: Deps, administrator: Actor, vehicles: SimulatedVehicle[]): Promise<void> {
  const imei = vehicles.find(({ facts }) => facts.benefit && !facts.locked)?.imei;
  const id = done(await getUnit(deps, administrator, { imei })).holders[0]?.id;
  done(
    await setHolderTerms(deps, administrator, {
      imei,
      id,
      fuelPaidBy: "employer",
      monthlyPayment: MONTHLY_PAYMENT,
    }),
  );

  const today = dateAt(deps.clock.nowMs(), TIME_ZONE);
  const from = `${today.subtract({ months: 4 })}`;
  done(await saveFuelPrice(deps, administrator, { fuel: "petrol", price: EARLIER_PETROL_PRICE, from }));

  const second = today.with({ day: 2 }).subtract({ months: 1 }).toZonedDateTime({
    timeZone: TIME_ZONE,
    plainTime: "09:00",
  });
  const lastMonth = { ...deps, clock: { nowMs: () => second.epochMilliseconds } };
  done(await reportToAutoplan(lastMonth, administrator, { imei }));
  done(await setAutoplanAutomatic(deps, administrator, { imei, on: true }));

  const search = { imeis: [imei], from: `${today.with({ day: 1 })}`, to: `${today}` };
  const doubtful = done(await listTolls(deps, administrator, search)).passages.filter(({ doubt }) => doubt);
  for (const [index, { stationId, atMs }] of doubtful.slice(0, 2).entries()) {
    const decide = index === 0 ? removePassage : addPassage;
    done(await decide(deps, administrator, { imei, stationId, at: new Date(atMs).toISOString() }));
  }
}
