// Outputs and reporting. Each has a planner, which a bulk task shares with the operation for one unit.
import { z } from "zod";
import { carryOut, type CommandDeps, type Order, outputOrder, type Planner } from "@/domain/commands/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  lowerCased,
  numeric,
  operation,
  type Outcome,
  refuse,
  refuseField,
  succeed,
  type UserActor,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { type OutputNumber, outputNumberInput } from "@/domain/units/mod.ts";

export const SECONDS_IN = { sec: 1, min: 60, hour: 3600 } as const;
const MIN_SEND_INTERVAL_S = 5;
const MAX_SEND_INTERVAL_S = 24 * 3600;

/** Slower than this, a route cuts corners enough to lose distance. */
const RECOMMENDED_SEND_INTERVAL_S = 30;
const FACTORY_SEND_PERIOD_S = 120;

export const intervalInput = {
  interval: numeric(z.int().min(1)).describe("How often it reports while moving."),
  intervalUnit: lowerCased(z.enum(["sec", "min", "hour"]).default("sec")),
};

export const outputInput = { output: outputNumberInput, on: yesOrNo(z.boolean()) };

export const switchOutput = operation({
  access: "editUnits",
  input: z.object({ imei: imeiInput, ...outputInput }),
  run: (deps: CommandDeps, actor, { imei, output, on }) =>
    carryOut(deps, actor, { imei }, outputPlanner(output, on)),
});

export const setSendInterval = operation({
  access: "editUnits",
  input: z.object({ imei: imeiInput, ...intervalInput }),
  async run(deps: CommandDeps, actor, { imei, interval, intervalUnit }) {
    const seconds = sendIntervalS(actor, interval, intervalUnit);
    return seconds.ok
      ? await carryOut(deps, actor, { imei }, intervalPlanner(actor, seconds.value))
      : seconds;
  },
});

/** A send interval that someone has chosen, or that the account may not change, is left as it is. */
export const sendRecommendedSettings = operation({
  access: "editUnits",
  input: z.object({ imei: imeiInput }),
  run: (deps: CommandDeps, actor, { imei }) =>
    carryOut(deps, actor, { imei }, (_unit, queue) => {
      const chosenS = queue.setting("sendInterval").latest?.order.seconds;
      const seconds = RECOMMENDED_SEND_INTERVAL_S;
      const orders: Order[] = chosenS === undefined && actor.maySetSendInterval
        ? [{ kind: "recommended", roamingSendS: seconds }, { kind: "sendInterval", seconds }]
        : [{ kind: "recommended", roamingSendS: chosenS ?? FACTORY_SEND_PERIOD_S }];
      return succeed({ orders });
    }),
});

export function sendIntervalS(
  actor: UserActor,
  interval: number,
  unit: keyof typeof SECONDS_IN,
): Outcome<number> {
  if (!actor.maySetSendInterval) return refuse("forbidden", "SendIntervalLocked");
  const seconds = interval * SECONDS_IN[unit];
  return seconds >= MIN_SEND_INTERVAL_S && seconds <= MAX_SEND_INTERVAL_S
    ? succeed(seconds)
    : refuseField("interval", "SendIntervalRange", {
      min: MIN_SEND_INTERVAL_S,
      max: MAX_SEND_INTERVAL_S / 3600,
    });
}

export function outputPlanner(output: OutputNumber, on: boolean): Planner {
  return (unit) => succeed({ orders: [outputOrder(unit, output, on)] });
}

export function intervalPlanner(actor: UserActor, seconds: number): Planner {
  return () =>
    actor.maySetSendInterval
      ? succeed({ orders: [{ kind: "sendInterval", seconds }] })
      : refuse("forbidden", "SendIntervalLocked");
}
