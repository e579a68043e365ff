import type { Endpoint } from "../endpoint.ts";
import { ACCOUNT_DATA_ENDPOINTS } from "./account-data.ts";
import { ALARM_ENDPOINTS } from "./alarms.ts";
import { ATTESTATION_ENDPOINTS } from "./attestation.ts";
import { BLUETOOTH_ENDPOINTS } from "./bluetooth.ts";
import { BOOKING_ENDPOINTS } from "./bookings.ts";
import { COMPANY_ENDPOINTS } from "./company.ts";
import { DRIVER_TAG_ENDPOINTS } from "./driver-tags.ts";
import { DRIVER_ENDPOINTS } from "./drivers.ts";
import { GEOFENCE_ENDPOINTS } from "./geofences.ts";
import { HARDWARE_ENDPOINTS } from "./hardware.ts";
import { HISTORY_IMPORT_ENDPOINTS } from "./history-import.ts";
import { IMPORT_ENDPOINTS } from "./imports.ts";
import { LIST_ENDPOINTS } from "./lists.ts";
import { LOGIN_ENDPOINTS } from "./login.ts";
import { ODOMETER_ENDPOINTS } from "./odometer.ts";
import { PAYROLL_ENDPOINTS } from "./payroll.ts";
import { PLACE_ENDPOINTS } from "./places.ts";
import { RATE_ENDPOINTS } from "./rates.ts";
import { RECEIVER_ENDPOINTS } from "./receivers.ts";
import { REGISTRATION_ENDPOINTS } from "./registration.ts";
import { REPORT_ENDPOINTS } from "./reports.ts";
import { SAFE_HOME_ENDPOINTS } from "./safe-home.ts";
import { SERVICE_ENDPOINTS } from "./service.ts";
import { STAFF_ENDPOINTS } from "./staff.ts";
import { SUBSITE_ENDPOINTS } from "./subsites.ts";
import { TAX_ENDPOINTS } from "./tax.ts";
import { THEFT_ENDPOINTS } from "./theft.ts";
import { TOLL_ENDPOINTS } from "./tolls.ts";
import { TRACKING_ENDPOINTS } from "./tracking.ts";
import { TRIP_EDIT_ENDPOINTS } from "./trip-edits.ts";
import { TRIP_ENDPOINTS } from "./trips.ts";
import { UNIT_ENDPOINTS } from "./units.ts";
import { USER_ENDPOINTS } from "./users.ts";

export const ENDPOINTS: readonly Endpoint[] = [
  ...REGISTRATION_ENDPOINTS,
  ...LOGIN_ENDPOINTS,
  ...USER_ENDPOINTS,
  ...COMPANY_ENDPOINTS,
  ...ACCOUNT_DATA_ENDPOINTS,
  ...LIST_ENDPOINTS,
  ...SUBSITE_ENDPOINTS,
  ...UNIT_ENDPOINTS,
  ...IMPORT_ENDPOINTS,
  ...HARDWARE_ENDPOINTS,
  ...SERVICE_ENDPOINTS,
  ...BLUETOOTH_ENDPOINTS,
  ...DRIVER_TAG_ENDPOINTS,
  ...TRACKING_ENDPOINTS,
  ...TRIP_ENDPOINTS,
  ...TRIP_EDIT_ENDPOINTS,
  ...REPORT_ENDPOINTS,
  ...ODOMETER_ENDPOINTS,
  ...DRIVER_ENDPOINTS,
  ...ATTESTATION_ENDPOINTS,
  ...GEOFENCE_ENDPOINTS,
  ...BOOKING_ENDPOINTS,
  ...ALARM_ENDPOINTS,
  ...RECEIVER_ENDPOINTS,
  ...THEFT_ENDPOINTS,
  ...SAFE_HOME_ENDPOINTS,
  ...HISTORY_IMPORT_ENDPOINTS,
  ...PLACE_ENDPOINTS,
  ...TAX_ENDPOINTS,
  ...TOLL_ENDPOINTS,
  ...PAYROLL_ENDPOINTS,
  ...RATE_ENDPOINTS,
  ...STAFF_ENDPOINTS,
];
