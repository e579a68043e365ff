import { z } from "zod";
import { audited } from "@/domain/audit/mod.ts";
import {
  clearable,
  type Clock,
  commitInOrder,
  dayInput,
  lowerCased,
  operation,
  optionalFlag,
  type Outcome,
  put,
  refuse,
  refuseField,
  remove,
  requiredText,
  says,
  type Store,
  succeed,
  typed,
} from "@/domain/kernel/mod.ts";
import { keys, rateBookOf } from "./book.ts";
import {
  countryOfRate,
  isTable,
  type Rate,
  RATE_NAMES,
  RATE_UNITS,
  type RateName,
  taxYearOf,
} from "./rate.ts";
import { stepsOf, tidySteps } from "./steps.ts";

const MAX_PERCENT = 200;
const MAX_VALUE = 100_000_000;

interface RateDeps {
  store: Store;
  clock: Clock;
}

const nameInput = typed(
  z.enum(RATE_NAMES, says("UnknownRate")),
  (text) => RATE_NAMES.find((name) => name.toLowerCase() === text.toLowerCase()) ?? text,
);

/** Anyone who gets a figure may check the rates behind it. */
export const listRates = operation({
  access: "signedIn",
  input: z.object({ country: lowerCased(z.enum(["se", "no", "gb"]).optional()).optional() }),
  async run({ store }: RateDeps, _actor, { country }) {
    const { all } = await rateBookOf(store);
    return succeed(all.filter(({ name }) => !country || countryOfRate(name) === country));
  },
});

/** It goes before the built-in rate on its days. A second one from the same day replaces the first. */
export const setRate = operation({
  access: "operator",
  input: z.object({
    rate: nameInput,
    from: dayInput,
    through: clearable(dayInput).describe("Its last day. Without one, the end of its tax year."),
    value: requiredText(500).describe("A number, or for a table steps such as `06:00=15 06:30=30`."),
    source: requiredText(200),
    confirmed: optionalFlag.describe("Whether it was read in the source. It is unless you say otherwise."),
  }),
  async run({ store, clock }: RateDeps, actor, { rate: name, from, source, confirmed = true, ...input }) {
    const through = input.through ?? taxYearOf(countryOfRate(name), from).to;
    if (through < from) return refuseField("through", "EndBeforeStart");
    const value = valueIn(name, input.value);
    if (!value.ok) return value;
    const rate: Rate = { name, from, through, value: value.value, source, confirmed, byOperator: true };
    const subject = `${name} ${from} – ${through}: ${rate.value} (${source})`;
    await commitInOrder(store, [{
      writes: [put(keys.rate(rate), rate), audited(clock, actor, "AuditRateSet", subject)],
    }]);
    return succeed(rate);
  },
});

export const removeRate = operation({
  access: "operator",
  input: z.object({ rate: nameInput, from: dayInput }),
  async run({ store, clock }: RateDeps, actor, { rate: name, from }) {
    const { key, value: rate } = await store.get<Rate>(keys.rate({ name, from }));
    if (!rate) return refuse("notFound", "NoOwnRate");
    await commitInOrder(store, [{
      writes: [remove(key), audited(clock, actor, "AuditRateRemoved", `${name} ${from}: ${rate.value}`)],
    }]);
    return succeed(null);
  },
});

function valueIn(name: RateName, text: string): Outcome<Rate["value"]> {
  const unit = RATE_UNITS[name];
  if (isTable(name)) {
    const byTime = unit === "moneyByTime";
    const example = byTime ? "06:00=15 06:30=30 18:30=0" : "0=4 51=17 55=18";
    const table = tidySteps(text);
    return stepsOf(table, byTime) ? succeed(table) : refuseField("value", "InvalidRateSteps", { example });
  }
  const digits = text.replaceAll(/\s/g, "");
  // 59,200 is a price base amount to a Briton and 59.2 to a Swede.
  if (unit === "money" && /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) {
    return refuseField("value", "AmbiguousRate");
  }
  if (!/^-?\d+([.,]\d+)?$/.test(digits)) return refuseField("value", "InvalidNumber");
  const [value, max] = [Number(digits.replace(",", ".")), unit === "percent" ? MAX_PERCENT : MAX_VALUE];
  // Only an interest rate has ever been below zero.
  if (value < 0 && name !== "seLoanRate") return refuseField("value", "TooSmall", { min: 0 });
  return value > max ? refuseField("value", "TooBig", { max }) : succeed(value);
}
