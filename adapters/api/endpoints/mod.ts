import type { MessageKey } from "@/adapters/i18n/mod.ts";
import type { Actor } from "@/domain/kernel/mod.ts";
import { isForStaff } from "../description.ts";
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

export { presentScoredTrip, presentTrip } from "./trip-shapes.ts";
export { HISTORY } from "./trips.ts";

interface Subject {
  title: MessageKey;
  endpoints: Endpoint[];
}

/** The table as the API's pages list it, with what most integrations want first. */
const SUBJECTS: readonly Subject[] = [
  { title: "Trips", endpoints: [...TRIP_ENDPOINTS, ...TRIP_EDIT_ENDPOINTS, ...HISTORY_IMPORT_ENDPOINTS] },
  { title: "KeepPositions", endpoints: TRACKING_ENDPOINTS },
  { title: "Reports", endpoints: REPORT_ENDPOINTS },
  { title: "Units", endpoints: [...UNIT_ENDPOINTS, ...ODOMETER_ENDPOINTS, ...SERVICE_ENDPOINTS] },
  { title: "Commands", endpoints: HARDWARE_ENDPOINTS },
  { title: "SensorsAndBluetooth", endpoints: BLUETOOTH_ENDPOINTS },
  { title: "Drivers", endpoints: [...DRIVER_ENDPOINTS, ...DRIVER_TAG_ENDPOINTS] },
  { title: "ApiAttestation", endpoints: ATTESTATION_ENDPOINTS },
  { title: "Payroll", endpoints: PAYROLL_ENDPOINTS },
  { title: "ApiTaxAndTolls", endpoints: [...TAX_ENDPOINTS, ...TOLL_ENDPOINTS, ...RATE_ENDPOINTS] },
  { title: "Places", endpoints: PLACE_ENDPOINTS },
  { title: "CarSchedule", endpoints: BOOKING_ENDPOINTS },
  { title: "Geofences", endpoints: GEOFENCE_ENDPOINTS },
  { title: "Alarms", endpoints: [...ALARM_ENDPOINTS, ...SAFE_HOME_ENDPOINTS] },
  { title: "AlarmReceivers", endpoints: RECEIVER_ENDPOINTS },
  { title: "Theft", endpoints: THEFT_ENDPOINTS },
  { title: "Users", endpoints: USER_ENDPOINTS },
  { title: "FromFile", endpoints: IMPORT_ENDPOINTS },
  { title: "AccountSettings", endpoints: [...COMPANY_ENDPOINTS, ...ACCOUNT_DATA_ENDPOINTS] },
  { title: "Lists", endpoints: LIST_ENDPOINTS },
  { title: "ApiLogin", endpoints: [...REGISTRATION_ENDPOINTS, ...LOGIN_ENDPOINTS] },
  { title: "Support", endpoints: SUBSITE_ENDPOINTS },
  { title: "Staff", endpoints: STAFF_ENDPOINTS },
];

export const ENDPOINTS: readonly Endpoint[] = SUBJECTS.flatMap(({ endpoints }) => endpoints);

/** A customer has no use for the staff's calls. */
export function subjectsFor(actor: Actor): Subject[] {
  const isShown = (endpoint: Endpoint): boolean => actor.kind === "staff" || !isForStaff(endpoint);
  return SUBJECTS.map(({ title, endpoints }) => ({ title, endpoints: endpoints.filter(isShown) }))
    .filter(({ endpoints }) => endpoints.length > 0);
}

/** For a path that is written in the source. */
export function endpointAt(path: string): Endpoint {
  const endpoint = ENDPOINTS.find((one) => one.path === path);
  if (!endpoint) throw new Error(`The API has no call ${path}.`);
  return endpoint;
}
