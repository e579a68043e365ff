import type { Deps } from "@/adapters/server/deps.ts";
import { type Actor, dateAt } from "@/domain/kernel/mod.ts";
import { exportPayroll, listTollBills, setPayCodes, setTollBill } from "@/domain/payroll/mod.ts";
import { TIME_ZONE } from "./company.ts";
import { done } from "./done.ts";

const PAY_CODES = { carBenefit: "510", fuelBenefit: "515", tollBenefit: "518", mileage: "820" };
const PAY_DAY = 20;
const BILLED_SHARE = 0.9;

/** Last month is exported. Bills have come since, and one for that file's tolls makes a correction. */
export async function seedPayroll(deps: Deps, administrator: Actor): Promise<void> {
  done(await setPayCodes(deps, administrator, PAY_CODES));
  const lastMonth = dateAt(deps.clock.nowMs(), TIME_ZONE).toPlainYearMonth().subtract({ months: 1 });
  const then = lastMonth.toPlainDate({ day: PAY_DAY }).toZonedDateTime({
    timeZone: TIME_ZONE,
    plainTime: "10:15",
  });
  done(
    await exportPayroll({ ...deps, clock: { nowMs: () => then.epochMilliseconds } }, administrator, {
      month: `${lastMonth}`,
      language: "en",
      leaveOutHeld: true,
    }),
  );
  for (const month of [1, 2].map((months) => `${lastMonth.subtract({ months })}`)) {
    const { rows } = done(await listTollBills(deps, administrator, { month }));
    for (const { imei, estimate } of rows.filter(({ estimate }) => estimate).slice(0, 4)) {
      done(
        await setTollBill(deps, administrator, {
          imei,
          month,
          total: Math.round(BILLED_SHARE * (estimate ?? 0)),
        }),
      );
    }
  }
}
