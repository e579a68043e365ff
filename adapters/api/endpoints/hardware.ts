import { z } from "zod";
import { problemText } from "@/adapters/i18n/mod.ts";
import { PHONE_APPS, phoneSetups } from "@/adapters/trackers/phone/mod.ts";
import { setupMessages } from "@/adapters/trackers/setup-sms.ts";
import {
  BULK_KINDS,
  BULK_RESULTS,
  cancelBulkTask,
  getBulkTask,
  listBulkTasks,
  retryBulkTask,
  startBulkTask,
} from "@/domain/bulk/mod.ts";
import { cancelCommand, listCommands, repeatCommand } from "@/domain/commands/mod.ts";
import {
  applyProfile,
  FEATURES,
  getConnection,
  getFeatures,
  getPhoneSecret,
  listProfiles,
  removeProfile,
  renewPhoneSecret,
  saveProfile,
  sendRecommendedSettings,
  setFeature,
  setSendInterval,
  switchOutput,
} from "@/domain/hardware/mod.ts";
import { describeOutput, getUnit } from "@/domain/units/mod.ts";
import { type Endpoint, endpoint, inSnakeCase, instant, NO_DATA, type Presenting } from "../endpoint.ts";
import { carBenefit, command, flag, ISSUED, maybeNumber, maybeText, setting, text } from "./shapes.ts";

const connection = z.object({
  online: flag.describe("It has a connection open now. A phone and a tracker on UDP never have."),
  last_contact: instant.nullable(),
  abilities: z.object({ outputs: z.int(), parameters: flag }),
  external_power_mv: maybeNumber,
  battery_mv: maybeNumber,
  battery_percent: maybeNumber,
  mobile_signal: maybeNumber.describe("From 0 to 5."),
  satellites: maybeNumber,
  inputs: z.array(z.object({ input: z.int(), on: flag.nullable() })),
  outputs: z.array(
    z.object({
      output: z.int(),
      label: maybeText,
      immobiliser: flag,
      on: flag.nullable(),
      latest: command.nullable(),
    }),
  ),
  send_interval: setting,
  recommended: setting,
});

const features = z.object({
  available: flag,
  settings: z.object({
    overspeeding: setting,
    eco_driving: setting,
    geozones: setting,
    private_switch: setting,
    car_benefit: setting,
  }),
  benefit: carBenefit.nullable(),
});

const profile = z.object({ id: text, name: text, settings: z.record(text, z.record(text, z.unknown())) });

const task = z.object({
  id: text,
  action: z.looseObject({ kind: z.enum(BULK_KINDS) }),
  units: z.int(),
  by_name: text,
  created_at: instant,
});
const progress = inSnakeCase(task.extend({
  counts: z.record(z.enum(BULK_RESULTS), z.int()),
  results: z.array(
    z.object({
      imei: text,
      name: text,
      result: z.enum(BULK_RESULTS),
      error: maybeText,
      command: command.nullable(),
    }),
  ),
}));

const PHONE_SETUP = {
  data: z.array(z.object({ app: z.enum(PHONE_APPS), url: text, link: text.describe("For a QR code.") })),
  present: (secret: string, { services }: Presenting) => phoneSetups(services.site.publicUrl, secret),
};

export const HARDWARE_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "terminal/connection",
    summary: "A tracker's health, inputs and outputs",
    operation: getConnection,
    ...inSnakeCase(connection),
  }),
  endpoint({
    method: "GET",
    path: "terminal/setup-sms",
    summary: "The text messages that point a tracker at this server",
    operation: getUnit,
    data: z.object({
      messages: z.array(text),
      loopback_only: flag.describe("No real tracker can reach the port."),
    }),
    present: (unit, { services: { site } }) => ({
      messages: setupMessages(unit, site),
      loopback_only: site.trackersOnLoopback,
    }),
  }),
  endpoint({
    method: "GET",
    path: "terminal/phone",
    summary: "A phone unit's secret address for each app",
    operation: getPhoneSecret,
    ...PHONE_SETUP,
  }),
  endpoint({
    method: "POST",
    path: "terminal/phone/renew",
    summary: "Give a phone unit new addresses, and stop the old ones",
    operation: renewPhoneSecret,
    ...PHONE_SETUP,
  }),
  endpoint({
    method: "POST",
    path: "terminal/recommended-settings",
    summary: "Send the recommended settings and read them back",
    operation: sendRecommendedSettings,
    ...ISSUED,
  }),
  endpoint({
    method: "POST",
    path: "terminal/send-interval",
    summary: "Set how often a tracker reports while moving",
    operation: setSendInterval,
    ...ISSUED,
  }),
  endpoint({
    method: "POST",
    path: "terminal/output",
    summary: "Switch a digital output. An immobiliser waits for standstill",
    operation: switchOutput,
    ...ISSUED,
  }),
  endpoint({
    method: "POST",
    path: "terminal/output/describe",
    summary: "Name an output, or mark it as an immobiliser",
    operation: describeOutput,
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "terminal/commands",
    summary: "A unit's commands, and how each has fared",
    operation: listCommands,
    ...inSnakeCase(z.array(command)),
  }),
  endpoint({
    method: "POST",
    path: "terminal/commands/cancel",
    summary: "Withdraw a command that has not been sent",
    operation: cancelCommand,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "terminal/commands/repeat",
    summary: "Send a command again",
    operation: repeatCommand,
    ...ISSUED,
  }),
  endpoint({
    method: "GET",
    path: "terminal/features",
    summary: "A unit's features, as asked for and as confirmed",
    operation: getFeatures,
    ...inSnakeCase(features),
  }),
  endpoint({
    method: "POST",
    path: "terminal/features/set",
    summary: `Switch one of ${FEATURES.join(", ")} on or off`,
    operation: setFeature,
    ...ISSUED,
  }),
  endpoint({
    method: "GET",
    path: "terminal/profiles",
    summary: "The account's feature profiles",
    operation: listProfiles,
    ...inSnakeCase(z.array(profile)),
  }),
  endpoint({
    method: "POST",
    path: "terminal/profiles/save",
    summary: "Add or replace a feature profile",
    operation: saveProfile,
    ...inSnakeCase(profile),
  }),
  endpoint({
    method: "POST",
    path: "terminal/profiles/delete",
    summary: "Remove a feature profile. Units keep their features",
    operation: removeProfile,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "terminal/profiles/apply",
    summary: "Switch a profile's features on for a unit",
    operation: applyProfile,
    ...ISSUED,
  }),
  endpoint({
    method: "POST",
    path: "terminal/bulk/start",
    summary: "Do one thing to many units",
    operation: startBulkTask,
    ...inSnakeCase(task),
  }),
  endpoint({
    method: "GET",
    path: "terminal/bulk/list",
    summary: "The account's bulk tasks",
    operation: listBulkTasks,
    ...inSnakeCase(z.array(task)),
  }),
  endpoint({
    method: "GET",
    path: "terminal/bulk/get",
    summary: "A bulk task's progress, and its result for each unit",
    operation: getBulkTask,
    data: progress.data,
    present: (task, context) =>
      progress.present({
        ...task,
        results: task.results.map((one) => ({
          ...one,
          error: one.problem && problemText(context.t, one.problem),
        })),
      }, context),
  }),
  endpoint({
    method: "POST",
    path: "terminal/bulk/retry",
    summary: "Try again for the units that are neither done nor waiting",
    operation: retryBulkTask,
    ...inSnakeCase(z.object({ units: z.int() })),
  }),
  endpoint({
    method: "POST",
    path: "terminal/bulk/cancel",
    summary: "Withdraw what has not been done or sent",
    operation: cancelBulkTask,
    ...NO_DATA,
  }),
];
