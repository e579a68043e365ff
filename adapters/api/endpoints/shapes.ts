// Parts of answers that several families of calls share.
import { z } from "zod";
import { ALERT_KINDS, CHANNELS, DELIVERY_STATUSES } from "@/domain/alerts/mod.ts";
import { COMMAND_STAGES, COMMAND_STATUSES, type CommandState, ORDER_KINDS } from "@/domain/commands/mod.ts";
import { inSnakeCase, instant, type Presenting } from "../endpoint.ts";

export const text = z.string();
export const maybeText = z.string().nullable();
export const maybeNumber = z.number().nullable();
export const flag = z.boolean();

export const weeklyHours = z.array(z.object({ day: z.int(), from: text, to: text })).nullable();

export const tenure = z.object({ id: text, user_id: text, from: z.iso.date(), to: z.iso.date().nullable() });

export const carBenefit = z.object({
  list_price: z.number(),
  extras_price: z.number(),
  yearly_vehicle_tax: z.number(),
  first_registered: z.iso.date(),
  employer_pays_fuel: flag,
});

const answered = {
  id: text,
  order: z.looseObject({ kind: z.enum(ORDER_KINDS) }).describe("What was asked, with its settings."),
  by_name: text,
  created_at: instant,
  answered_at: instant.nullable(),
};

export const command = z.object({
  ...answered,
  status: z.enum(COMMAND_STATUSES).describe(
    "`no_reply` can still become `confirmed`. `refused` is all that will never be done.",
  ),
  stage: z.enum(COMMAND_STAGES).describe("Why it has that status. `deferred`: the tracker will do it later."),
  sent_at: instant.nullable(),
  reply: maybeText.describe("The tracker's own words."),
});

export const setting = z.object({
  latest: command.nullable().describe("What was last asked."),
  confirmed: z.object(answered).nullable().describe("What the tracker is known to have."),
});

const issued = z.object({
  id: maybeText.describe("The last command's, if any was needed."),
  commands: z.array(command),
});

/** For a call that puts commands in a queue. */
export const ISSUED = {
  data: issued,
  present: (commands: CommandState[], context: Presenting): z.output<typeof issued> =>
    inSnakeCase(issued).present({ id: commands.at(-1)?.id ?? null, commands }, context),
};

export const delivery = z.object({
  kind: z.enum(ALERT_KINDS),
  name: text,
  channel: z.enum(CHANNELS),
  address: maybeText.describe("For administrators, like `detail`."),
  status: z.enum(DELIVERY_STATUSES).describe(
    "`sent`: the mail server, SMS provider or push service took it.",
  ),
  detail: maybeText.describe("Their own words on the last failure."),
  attempts: z.int(),
  updated_at: instant,
});
