export const PATHS = {
  login: "/",
  register: "/user/register",
  forgotPassword: "/user/forgot-password",
  deletion: "/account/deletion",
  setup: "/setup",
  developers: "/developers",
  apiCalls: "/developers/calls",
  logout: "/user/logout",
  profile: "/user/profile",
  support: "/user/support",
  dismiss: "/user/dismiss-announcement",
  liveMap: "/user/realtime-tracking",
  tripLog: "/user/create-triplog",
  trip: "/user/create-triplog/trip",
  passages: "/user/create-triplog/passages",
  editTrips: "/user/create-triplog/edit",
  addTrip: "/user/create-triplog/add",
  review: "/user/create-triplog/review",
  months: "/user/create-triplog/months",
  month: "/user/create-triplog/month",
  attest: "/administration/attest",
  accessLog: "/user/create-triplog/access-log",
  checkIn: "/user/check-in",
  importHistory: "/user/create-triplog/import",
  routeAsGpx: "/user/create-triplog/gpx",
  applyRules: "/user/create-triplog/apply-rules",
  carSchedule: "/user/car-schedule",
  freeCars: "/user/car-schedule/free",
  carUse: "/user/car-schedule/use",
  reports: "/user/reports",
  congestionReport: "/user/create-triplog/congestionreportnew",
  places: "/user/places",
  place: "/user/places/add-edit-places",
  rules: "/user/places/rules",
  addresses: "/user/places/addresses",
  geofences: "/user/geofences",
  geofence: "/user/geofences/add-edit-geofences",
  alarms: "/user/alarms",
  ownAlarms: "/user/alarms/mine",
  unitAlarms: "/user/edit-terminal/alarms",
  theft: "/user/edit-terminal/theft",
  theftFile: "/user/edit-terminal/theft-file",
  police: "/stolen",
  policeFile: "/stolen/file",
  unsubscribe: "/user/alerts",
  receivers: "/administration/configure-alarm-receiver",
  alertNumbers: "/administration/configure-alert-numbers",
  safeHome: "/administration/safe-return-home",
  units: "/user/edit-terminal-list",
  bluetoothUnits: "/user/edit-terminal-list/bluetooth",
  serviceDue: "/user/edit-terminal-list/service",
  unit: "/user/edit-terminal",
  unitTax: "/user/edit-terminal/tax",
  bluetoothUnit: "/user/edit-terminal/bluetooth",
  addUnit: "/administration/add-terminal",
  driverTags: "/administration/driver-tags",
  profiles: "/administration/feature-profiles",
  bulkTasks: "/administration/bulk-tasks",
  ownLists: "/user/purposes-and-projects",
  payroll: "/administration/payroll",
  tollBills: "/administration/payroll/toll-bills",
  payCodes: "/administration/payroll/pay-codes",
  users: "/administration/user-accounts",
  settings: "/administration/account-settings",
  apiTokens: "/administration/account-settings/api-tokens",
  accounts: "/staff/accounts",
  stock: "/staff/stock",
  refusedTrackers: "/staff/refused-trackers",
  rates: "/staff/rates",
  subsites: "/staff/subsites",
  staff: "/staff/members",
  auditLog: "/staff/audit-log",
} as const;

type Query = Record<string, string | number | string[] | null>;

/** A local address with some of its query changed. Null and "" remove a parameter, and a notice or an offer to undo is never carried on. */
export function withQuery(address: string | URL, changes: Query): string {
  const url = new URL(address, "http://local.invalid");
  // Apart from the URL, which would parse itself again at every change.
  const query = new URLSearchParams(url.search);
  for (const [name, value] of Object.entries({ notice: null, undo: null, ...changes })) {
    query.delete(name);
    for (const item of [value ?? []].flat()) if (item !== "") query.append(name, String(item));
  }
  // A path that begins with two slashes would be read as another site.
  return url.pathname.replace(/^\/+/, "/") + (query.size > 0 ? `?${query}` : "");
}

/** Where a page that several others lead to goes back to: its `?back=`, so that the way out is the way in. */
export function backIn({ searchParams }: URL): string | null {
  return localAddress(searchParams.get("back"));
}

/** The same for a dialog that other pages open. It is `?opener=`, since the dialog's own page can have a `back` too. */
export function pageBehindDialog(url: URL): URL {
  return new URL(localAddress(url.searchParams.get("opener")) ?? url, url);
}

/** This page, as another's `back` or `opener`. */
export function asBack(url: URL | string): string {
  return withQuery(url, { dialog: null, id: null, lang: null });
}

/** Anyone can write a link or a form, so an address to return to is null unless it is a path on this site. */
export function localAddress(address: unknown): string | null {
  return typeof address === "string" && /^\/\w/.test(address) ? withQuery(address, {}) : null;
}
