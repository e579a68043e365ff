// An account's settings and lists are exported as the API answers them. That passes them through the same
// gates as the pages, gives them names that stay, and lets the OpenAPI document describe them.
import { endpointAt, type Presenting } from "@/adapters/api/mod.ts";
import type { Fields } from "@/adapters/http/body.ts";
import { SENSOR_HISTORY_DAYS } from "@/domain/bluetooth/mod.ts";
import type { Outcome } from "@/domain/kernel/mod.ts";

/** What a call is repeated for. */
export interface Subjects {
  imeis: string[];
  macs: string[];
  userIds: string[];
  months: Temporal.PlainYearMonth[];
  /** With those to come. */
  bookedMonths: Temporal.PlainYearMonth[];
}

type Repeat = (subjects: Subjects) => Fields[];

const once: Repeat = () => [{}];
const byUnit: Repeat = ({ imeis }) => imeis.map((imei) => ({ imei }));
const byMac: Repeat = ({ macs }) => macs.map((mac) => ({ mac }));
const byUnitAndYear: Repeat = ({ imeis, months }) =>
  imeis.flatMap((imei) =>
    [...new Set(months.map(({ year }) => year))].map((year) => ({
      imei,
      from: `${year}-01-01`,
      to: `${year}-12-31`,
    }))
  );

/** By file name. A call that gives a secret, such as a phone's address or a check-in code, does not belong here. */
export const EXPORTED_CALLS: Record<string, [path: string, Repeat]> = {
  "account": ["company/get", once],
  "retention": ["company/retention", once],
  "users": ["user/list", once],
  "departments": ["department/list", once],
  "tags": ["tags/list", once],
  "projects": ["project/list", once],
  "purposes": ["purpose/list", once],
  "other-trip-kinds": ["other-triptype/list", once],
  "fuel-prices": ["fuelsettings/list", once],
  "places": ["places/list", once],
  "rules": ["places/rules", once],
  "geofences": ["geofence/list", once],
  "driver-tags": ["driver-identification/list", once],
  "alarm-receivers": ["alarm-receiver/list", once],
  "alert-numbers": ["alertconfig/list", once],
  "safe-homes": ["safe-home/list", once],
  "report-mailings": ["triplog/reports/mailings", once],
  "access-log": ["triplog/access-log", once],
  "spare-trackers": ["terminal/spares", once],
  "feature-profiles": ["terminal/profiles", once],
  "units": ["terminal/get", byUnit],
  "unit-names": ["terminal/name-history", byUnit],
  "unit-locks": ["terminal/lock-log", byUnit],
  "unit-features": ["terminal/features", byUnit],
  "unit-commands": ["terminal/commands", byUnit],
  "service": ["terminal/service", byUnit],
  "odometers": ["terminal/odometer/list", byUnit],
  "days-away": ["triplog/away/list", byUnit],
  "tax-facts": ["terminal/tax", byUnit],
  "autoplan": ["terminal/autoplan", byUnit],
  "theft-reports": ["terminal/theft/report", byUnit],
  "alarm-settings": ["alertconfig/settings", byUnit],
  "alarms": ["alarm/list", byUnit],
  "unexplained": ["triplog/unexplained", byUnitAndYear],
  "tolls": ["triplog/passages/list", byUnitAndYear],
  "pay-codes": ["payroll/codes", once],
  "payroll-exports": ["payroll/exports", once],
  "toll-bills": ["payroll/toll-bills", ({ months }) => months.map((month) => ({ month: `${month}` }))],
  "bluetooth-units": ["ble-settings/list", once],
  "bluetooth-alarm-settings": ["alertconfig/ble-settings", byMac],
  "sensor-readings": [
    "ble-settings/readings",
    ({ macs }) => macs.map((mac) => ({ mac, days: SENSOR_HISTORY_DAYS })),
  ],
  "months": [
    "attest/month",
    ({ userIds, months }) =>
      userIds.flatMap((user_id) => months.map((month) => ({ user_id, month: `${month}` }))),
  ],
  "bookings": [
    "car-schedule/month",
    ({ bookedMonths }) => bookedMonths.map((month) => ({ month: `${month}` })),
  ],
};

/** The whole of what a GET answers. */
export function answerOf(path: string, fields: Fields, context: Presenting): Promise<Outcome<unknown>> {
  const req = new Request(context.services.deps.siteDefaults.publicUrl);
  return endpointAt(path).call(context.actor, { fields: { limit: -1, ...fields }, req }, context);
}
