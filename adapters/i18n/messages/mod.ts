import type { ProblemKey } from "@/domain/kernel/mod.ts";
import type { Message } from "../languages.ts";
import { ACCOUNT_DATA } from "./account-data.ts";
import { ACCOUNTS } from "./accounts.ts";
import { ADMINISTRATION } from "./administration.ts";
import { ALARMS } from "./alarms.ts";
import { ATTESTATION } from "./attestation.ts";
import { AUTOPLAN } from "./autoplan.ts";
import { BLUETOOTH } from "./bluetooth.ts";
import { BOOKINGS } from "./bookings.ts";
import { COMMANDS } from "./commands.ts";
import { DEVELOPERS } from "./developers.ts";
import { DRIVER_TAGS } from "./driver-tags.ts";
import { DRIVERS } from "./drivers.ts";
import { FEATURES } from "./features.ts";
import { GENERAL } from "./general.ts";
import { HISTORY_IMPORT } from "./history-import.ts";
import { LAYOUT } from "./layout.ts";
import { LIVE_MAP } from "./live-map.ts";
import { LOGIN } from "./login.ts";
import { MAIL } from "./mail.ts";
import { ODOMETER } from "./odometer.ts";
import { PAYROLL } from "./payroll.ts";
import { PLACES } from "./places.ts";
import { RATES } from "./rates.ts";
import { RECEIVERS } from "./receivers.ts";
import { REGISTRATION } from "./registration.ts";
import { REPORTS } from "./reports.ts";
import { REVIEW } from "./review.ts";
import { SAFE_HOME } from "./safe-home.ts";
import { SERVICE } from "./service.ts";
import { STAFF } from "./staff.ts";
import { TAX } from "./tax.ts";
import { THEFT } from "./theft.ts";
import { TOLLS } from "./tolls.ts";
import { TRACKERS } from "./trackers.ts";
import { TRIP_EDITS } from "./trip-edits.ts";
import { TRIPS } from "./trips.ts";
import { ROW_IMPORT } from "./row-import.ts";
import { UNITS } from "./units.ts";
import { VEHICLE_TYPES } from "./vehicle-types.ts";

/** Each message holds its three languages side by side, so none can be missing. */
export const MESSAGES = {
  ...GENERAL,
  ...LAYOUT,
  ...ACCOUNTS,
  ...ACCOUNT_DATA,
  ...LOGIN,
  ...REGISTRATION,
  ...ADMINISTRATION,
  ...STAFF,
  ...DEVELOPERS,
  ...MAIL,
  ...UNITS,
  ...LIVE_MAP,
  ...TRIPS,
  ...PAYROLL,
  ...SAFE_HOME,
  ...THEFT,
  ...RECEIVERS,
  ...BOOKINGS,
  ...REPORTS,
  ...AUTOPLAN,
  ...TOLLS,
  ...TAX,
  ...RATES,
  ...ALARMS,
  ...ATTESTATION,
  ...ODOMETER,
  ...DRIVERS,
  ...REVIEW,
  ...TRIP_EDITS,
  ...VEHICLE_TYPES,
  ...ROW_IMPORT,
  ...TRACKERS,
  ...COMMANDS,
  ...FEATURES,
  ...BLUETOOTH,
  ...DRIVER_TAGS,
  ...SERVICE,
  ...PLACES,
  ...HISTORY_IMPORT,
} satisfies Record<ProblemKey, Message>;
