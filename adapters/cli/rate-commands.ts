import { rateLabel } from "@/components/tax/rate-words.ts";
import { listRates, type Rate, RATE_NAMES, RATE_UNITS, removeRate, setRate } from "@/domain/rates/mod.ts";
import { type Command, commandFor, success, t } from "./command.ts";

export const RATE_COMMANDS: Command[] = [
  {
    name: "rate names",
    arguments: "",
    summary: "Lists every rate that can be set: name, unit and meaning.",
    run: () =>
      Promise.resolve(
        success(RATE_NAMES.map((name) => [name, RATE_UNITS[name], rateLabel(name, t)].join("\t"))),
      ),
  },
  commandFor({
    name: "rate list",
    summary: "Lists the dated rates: name, first and last day, value, status, origin and source.",
    operation: listRates,
    options: ["country"],
    rows: (rates) => rates.map(rateRow),
  }),
  commandFor({
    name: "rate set",
    summary:
      "Adds a rate from a day, or overrides a built-in one. It lasts its tax year unless --through says otherwise.",
    operation: setRate,
    positionals: ["rate", "from", "value"],
    options: ["source", "through", "confirmed"],
    rows: (rate) => [rateRow(rate)],
  }),
  commandFor({
    name: "rate remove",
    summary: "Removes one of the operator's rates.",
    operation: removeRate,
    positionals: ["rate", "from"],
  }),
];

function rateRow({ name, from, through, value, confirmed, byOperator, source }: Rate): (string | number)[] {
  return [
    name,
    from,
    through,
    value,
    confirmed ? "confirmed" : "unconfirmed",
    byOperator ? "operator" : "built-in",
    source || "-",
  ];
}
