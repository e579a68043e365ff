// What a fixture's release is asked: every call that reads, with each value below that it takes and answers to.
import { ENDPOINTS } from "@/adapters/api/endpoints/mod.ts";

/** It deletes, although it is a GET. */
const NOT_READS = ["alarm-receiver/{id}/delete"];

/** They name the ports, which are new at each start. */
const NOT_STORED = ["terminal/connection", "terminal/setup-sms"];

/** Other reads add to these, so they are asked first. */
export const LOGS = ["triplog/access-log", "staff/audit-log"];

const FIELDS = { from: "2026-01-01", to: "2026-04-15", month: "2026-03", year: 2026, limit: -1 };

const byId = ({ id }) => ({ id });
const byMac = ({ SerialNumber }) => ({ mac: SerialNumber, days: 1 });

/** The calls that are about one item. Each has the call that lists them, and makes questions of its answer. */
const ITEMS = {
  "triplog/trip": ["triplog/list", (trips) => trips.filter((_, index) => index % 10 === 0).map(byId)],
  "triplog/route": ["triplog/list", (trips) => trips.slice(0, 2).map(byId)],
  "geofence/get": ["geofence/list", (zones) => zones.map(byId)],
  "alarm/get": ["alarm/list", (alarms) => alarms.slice(-5).map(byId)],
  "places/edit": ["places/list", (places) => places.map(byId)],
  "terminal/bulk/get": ["terminal/bulk/list", (tasks) => tasks.map(byId)],
  "ble-settings/get": ["ble-settings/list", (sensors) => sensors.map(byMac)],
  "ble-settings/readings": ["ble-settings/list", (sensors) => sensors.map(byMac)],
  "alertconfig/ble-settings": ["ble-settings/list", (sensors) => sensors.map(byMac)],
  "staff/accounts/get": ["staff/accounts/list", (accounts) => accounts.map(({ id }) => ({ account_id: id }))],
};

/** `ask` gives null for a question that is refused. Some of those returned will be too. */
export async function questionsFor(ask) {
  const imeis = (await ask("terminal/list?limit=-1") ?? []).map(({ Imei }) => Imei);
  const reads = ENDPOINTS.filter(({ method, path }) =>
    method === "GET" && ![...NOT_READS, ...NOT_STORED, ...LOGS].includes(path)
  );
  const questions = [];
  for (const { path, fields, wireName } of reads) {
    const names = Object.keys(fields).map(wireName);
    const common = Object.fromEntries(Object.entries(FIELDS).filter(([name]) => names.includes(name)));
    const question = (more) => `${path}?${new URLSearchParams({ ...common, ...more })}`;
    const isPerUnit = names.includes("imei") && await ask(question()) === null;
    questions.push(...isPerUnit ? imeis.map((imei) => question({ imei })) : [question()]);
    const [list, itemsOf] = ITEMS[path] ?? [];
    const listed = list && await ask(`${list}?${new URLSearchParams(FIELDS)}`);
    if (listed) questions.push(...itemsOf(listed).map(question));
  }
  for (const imei of imeis) {
    const { pictures = [] } = await ask(`terminal/theft/report?imei=${imei}`) ?? {};
    questions.push(...pictures.map(({ id }) => `terminal/pictures/get?imei=${imei}&id=${id}`));
  }
  return questions;
}
