import { z } from "zod";
import { listRates, RATE_NAMES, removeRate, setRate } from "@/domain/rates/mod.ts";
import { FACT_NAMES } from "@/domain/tax/mod.ts";
import { type Endpoint, endpoint, inSnakeCase, NO_DATA } from "../endpoint.ts";
import { flag, text } from "./shapes.ts";

const rate = z.object({
  name: z.enum(RATE_NAMES),
  from: z.iso.date(),
  through: z.iso.date(),
  value: z.union([z.number(), text]).describe("A table is a text of steps, such as `06:00=15 06:30=30`."),
  source: text,
  confirmed: flag,
  by_operator: flag,
});

export const grounds = z.object({
  rates: z.array(
    rate.extend({ outdated: flag.describe("Used after its last day, for want of a newer one.") }),
  ),
  unconfirmed: flag,
  outdated: flag,
  missing: z.array(z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("fact"), fact: z.enum(FACT_NAMES), imei: text, unit_name: text }),
    z.object({ kind: z.literal("rate"), rate: z.enum(RATE_NAMES), day: z.iso.date() }),
    z.object({ kind: z.literal("tollData"), country: text }),
  ])).describe("Why an amount is null."),
});

export const RATE_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "rates/list",
    summary: "Every dated rate with its source, the built-in ones and the operator's",
    operation: listRates,
    ...inSnakeCase(z.array(rate)),
  }),
  endpoint({
    method: "POST",
    path: "staff/rates/set",
    summary: "Add a rate, or override a built-in one",
    operation: setRate,
    ...inSnakeCase(rate),
  }),
  endpoint({
    method: "POST",
    path: "staff/rates/delete",
    summary: "Remove one of the operator's rates",
    operation: removeRate,
    ...NO_DATA,
  }),
];
