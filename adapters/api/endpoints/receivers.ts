import { z } from "zod";
import { getChannels, getReceiverTest, testReceiver } from "@/domain/alerts/mod.ts";
import { LANGUAGES } from "@/domain/kernel/mod.ts";
import {
  addAlertNumber,
  addPushBrowser,
  addSmsCredits,
  assignReceiverUnits,
  getAlarmLocale,
  getOwnReceiver,
  getPush,
  type ListedReceiver,
  listReceivers,
  listReceiverUnits,
  phoneParts,
  removeAlertNumber,
  removePushBrowser,
  removeReceiver,
  saveAlarmLocale,
  saveOwnReceiver,
  saveReceiver,
  setOwnUnit,
  setReceiverUnit,
  switchReceiver,
  unsubscribeByLink,
  unsubscribeByPassword,
} from "@/domain/receivers/mod.ts";
import { asIs, type Endpoint, endpoint, inSnakeCase, instant, NO_DATA } from "../endpoint.ts";
import { delivery, flag, maybeText, text } from "./shapes.ts";

const bit = z.int().min(0).max(1);
const SWITCH_NAMES = { push: "push_notification", security: "security_alarm", function: "function_alarm" };
const ID = asIs(z.object({ id: text }));

const wireReceiver = z.object({
  id: text,
  member_id: maybeText,
  name: text,
  email: maybeText,
  country_code: maybeText,
  phone: maybeText.describe("Without its country code."),
  push_notification: bit,
  security_alarm: bit,
  function_alarm: bit,
  total_units: z.int(),
  total_ble_units: z.int(),
  member: z.object({ push_id: maybeText }).nullable(),
  language: z.enum(LANGUAGES).nullable().describe("Null, like `timezone`, for the account's."),
  timezone: maybeText,
  terminal_id: text.optional().describe("Like `device_type`, only in the list of one unit."),
  device_type: z.enum(["gps", "ble"]).optional(),
});

const LISTED = {
  operation: listReceivers,
  method: "GET",
  data: z.array(wireReceiver),
  present: (receivers: ListedReceiver[]) => receivers.map(presentReceiver),
} as const;

export const RECEIVER_ENDPOINTS: Endpoint[] = [
  endpoint({ ...LISTED, path: "alarm-receiver/list", summary: "The account's alarm receivers" }),
  ...["gps", "ble"].map((deviceType) =>
    endpoint({
      ...LISTED,
      path: `alarm-receiver/list/${deviceType}/{deviceId}`,
      summary: `The receivers of one unit, by its id or its ${deviceType === "gps" ? "IMEI" : "MAC"}`,
      wireNames: { deviceId: "deviceId" },
      fixed: { deviceType },
    })
  ),
  endpoint({
    method: "POST",
    path: "alarm-receiver/add-edit",
    summary: "Add a receiver, or change the given fields of one",
    operation: saveReceiver,
    wireNames: { ...SWITCH_NAMES, language: "language", timeZone: "timezone" },
    ...ID,
  }),
  endpoint({
    method: "GET",
    path: "alarm-receiver/{id}/delete",
    summary: "Remove a receiver",
    operation: removeReceiver,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "alarm-receiver/get-units",
    summary: "The units that a receiver can be given, and which it has",
    operation: listReceiverUnits,
    wireNames: { receiverId: "receiverId", memberId: "memberId" },
    data: z.object({
      gps: z.array(z.object({ ID: text, Name: text, Imei: text, IsSelected: flag, isLocked: flag })),
      ble: z.array(z.object({ id: text, ID: text, Name: text, SerialNumber: text, IsSelected: flag })),
    }),
    present(units) {
      const { gps = [], ble = [] } = Object.groupBy(units, ({ deviceType }) => deviceType);
      return {
        gps: gps.map(({ terminalId, name, serial, selected, lockedBy }) => (
          { ID: terminalId, Name: name, Imei: serial, IsSelected: selected, isLocked: lockedBy !== null }
        )),
        ble: ble.map(({ terminalId: id, name, serial, selected }) => (
          { id, ID: id, Name: name, SerialNumber: serial, IsSelected: selected }
        )),
      };
    },
  }),
  endpoint({
    method: "POST",
    path: "alarm-receiver/unit/assign",
    summary: "Replace a receiver's units",
    operation: assignReceiverUnits,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "alarm-receiver/unit/set",
    summary: "Give a receiver one unit, or take it away",
    operation: setReceiverUnit,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "alarm-receiver/alarm-type/toggle",
    summary: "Turn a receiver's security or function alarms on or off",
    operation: switchReceiver,
    wireNames: { receiverId: "receiverId" },
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "alarm-receiver/test",
    summary: "Send a receiver a test alarm. Users can test their own",
    operation: testReceiver,
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "alarm-receiver/test-result",
    summary: "What became of the last test alarm",
    operation: getReceiverTest,
    ...inSnakeCase(z.array(delivery)),
  }),
  endpoint({
    method: "GET",
    path: "alarm-receiver/own",
    summary: "Yourself as a receiver, or null",
    operation: getOwnReceiver,
    data: wireReceiver.nullable(),
    present: (receiver) => receiver && presentReceiver(receiver),
  }),
  endpoint({
    method: "POST",
    path: "alarm-receiver/own/save",
    summary: "Change how you get alarms",
    operation: saveOwnReceiver,
    wireNames: SWITCH_NAMES,
    ...ID,
  }),
  endpoint({
    method: "POST",
    path: "alarm-receiver/own/unit",
    summary: "Start or stop getting a unit's alarms yourself",
    operation: setOwnUnit,
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "alertconfig/list",
    summary: "SMS credits, which channels are configured, and the alert numbers",
    operation: getChannels,
    ...inSnakeCase(z.object({
      sms_credit: z.int(),
      channels: z.object({ email: flag, sms: flag, push: flag }),
      numbers: z.array(text).describe("Empty unless you are an administrator."),
    })),
  }),
  endpoint({
    method: "POST",
    path: "alertconfig/save",
    summary: "Add an alert number",
    operation: addAlertNumber,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "alertconfig/delete",
    summary: "Remove an alert number",
    operation: removeAlertNumber,
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "alertconfig/language-timezone/get",
    summary: "The language and time zone of alarm messages",
    operation: getAlarmLocale,
    data: z.object({ Language: z.enum(LANGUAGES), TimeZone: text }),
    present: ({ language, timeZone }) => ({ Language: language, TimeZone: timeZone }),
  }),
  endpoint({
    method: "POST",
    path: "alertconfig/language-timezone/save",
    summary: "Change the language and time zone of alarm messages",
    operation: saveAlarmLocale,
    wireNames: { language: "language", timeZone: "timezone" },
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "alertconfig/push",
    summary: "The key to subscribe with, and your browsers that take push",
    operation: getPush,
    ...inSnakeCase(z.object({
      public_key: maybeText,
      browsers: z.array(z.object({ id: text, user_agent: text, created_at: instant })),
    })),
  }),
  endpoint({
    method: "POST",
    path: "alertconfig/push/subscribe",
    summary: "Add a browser's push subscription",
    operation: addPushBrowser,
    fromRequest: ["userAgent"],
    ...ID,
  }),
  endpoint({
    method: "POST",
    path: "alertconfig/push/unsubscribe",
    summary: "Remove a browser's push subscription",
    operation: removePushBrowser,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "user/save-alert-info",
    summary: "Stop a user's alarms, with their password",
    operation: unsubscribeByPassword,
    wireNames: { username: "nt_useremail", password: "nt_password" },
    fromRequest: ["subsiteId"],
    limit: "login",
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "user/stop-alerts",
    summary: "Stop an address's alarms, with the code from a mail's link",
    operation: unsubscribeByLink,
    limit: "recovery",
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "staff/accounts/sms-credits",
    summary: "Add SMS credits to an account",
    operation: addSmsCredits,
    ...inSnakeCase(z.object({ sms_credit: z.int() })),
  }),
];

function presentReceiver(receiver: ListedReceiver): z.output<typeof wireReceiver> {
  const { id, memberId, name, email, language, timeZone, pushId, terminal } = receiver;
  const { countryCode, phone } = phoneParts(receiver.phone);
  return {
    id,
    member_id: memberId,
    name,
    email,
    country_code: countryCode,
    phone,
    language,
    timezone: timeZone,
    push_notification: Number(receiver.push),
    security_alarm: Number(receiver.security),
    function_alarm: Number(receiver.function),
    total_units: receiver.gpsUnitIds.length,
    total_ble_units: receiver.bluetoothUnitIds.length,
    member: memberId === null ? null : { push_id: pushId },
    terminal_id: terminal?.terminalId,
    device_type: terminal?.deviceType,
  };
}
