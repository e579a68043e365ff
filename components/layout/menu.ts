import type { MessageKey } from "@/adapters/i18n/mod.ts";
import { type Access, type Actor, hasAccess, type UserActor } from "@/domain/kernel/mod.ts";
import type { IconShape } from "../Icon.tsx";
import * as icons from "../icons.ts";
import { PATHS } from "../links.ts";

interface Entry {
  path: string;
  /** Other paths whose pages belong to it. */
  covers?: string[];
  label: MessageKey;
  icon: IconShape;
  shownTo: Access | ((actor: Actor) => boolean);
}

interface Group {
  heading: MessageKey | null;
  entries: Entry[];
}

const GROUPS: Group[] = [
  {
    heading: null,
    entries: [
      { path: PATHS.liveMap, label: "LiveMap", icon: icons.mapIcon, shownTo: "liveMap" },
      {
        path: PATHS.tripLog,
        covers: [PATHS.attest, PATHS.checkIn],
        label: "TripLog",
        icon: icons.routeIcon,
        shownTo: "user",
      },
      { path: PATHS.carSchedule, label: "CarSchedule", icon: icons.bookingIcon, shownTo: "carSchedule" },
      {
        path: PATHS.reports,
        covers: [PATHS.congestionReport],
        label: "Reports",
        icon: icons.reportIcon,
        shownTo: "seeReports",
      },
      { path: PATHS.places, label: "Places", icon: icons.placeIcon, shownTo: "user" },
      { path: PATHS.geofences, label: "Geofences", icon: icons.zoneIcon, shownTo: "user" },
      { path: PATHS.alarms, label: "Alarms", icon: icons.alarmIcon, shownTo: "user" },
      {
        path: PATHS.units,
        covers: [PATHS.unit, PATHS.driverTags, PATHS.profiles, PATHS.bulkTasks],
        label: "Units",
        icon: icons.carIcon,
        shownTo: "user",
      },
      {
        path: PATHS.ownLists,
        label: "PurposesAndProjects",
        icon: icons.listIcon,
        shownTo: (actor) => actor.kind === "user" && actor.mayAddPurposes && !actor.administrator,
      },
      { path: PATHS.accounts, label: "Accounts", icon: icons.accountsIcon, shownTo: "support" },
      { path: PATHS.stock, label: "Stock", icon: icons.stockIcon, shownTo: "reseller" },
      { path: PATHS.refusedTrackers, label: "RefusedTrackers", icon: icons.silentIcon, shownTo: "operator" },
      { path: PATHS.subsites, label: "Subsites", icon: icons.subsitesIcon, shownTo: "operator" },
      { path: PATHS.rates, label: "RatesAndTolls", icon: icons.ratesIcon, shownTo: "operator" },
      { path: PATHS.staff, label: "Staff", icon: icons.usersIcon, shownTo: "operator" },
      { path: PATHS.auditLog, label: "AuditLog", icon: icons.auditIcon, shownTo: "operator" },
    ],
  },
  {
    heading: "Administration",
    entries: [
      { path: PATHS.addUnit, label: "AddUnit", icon: icons.addIcon, shownTo: "administrator" },
      { path: PATHS.users, label: "Users", icon: icons.usersIcon, shownTo: "administrator" },
      {
        path: PATHS.payroll,
        label: "Payroll",
        icon: icons.payrollIcon,
        shownTo: (actor) => actor.kind === "user" && actor.administrator && actor.inCompany,
      },
      { path: PATHS.receivers, label: "AlarmReceivers", icon: icons.testAlarmIcon, shownTo: "administrator" },
      {
        path: PATHS.alertNumbers,
        label: "AlertNumbers",
        icon: icons.smsIcon,
        shownTo: administratorWith("alertNumbers"),
      },
      {
        path: PATHS.safeHome,
        label: "SafeReturnHome",
        icon: icons.homeIcon,
        shownTo: administratorWith("safeReturnHome"),
      },
      { path: PATHS.settings, label: "AccountSettings", icon: icons.settingsIcon, shownTo: "administrator" },
    ],
  },
  {
    heading: "You",
    entries: [
      { path: PATHS.profile, label: "MyLogin", icon: icons.profileIcon, shownTo: "signedIn" },
      {
        path: PATHS.support,
        covers: [PATHS.developers],
        label: "Support",
        icon: icons.supportIcon,
        shownTo: "user",
      },
    ],
  },
];

function administratorWith(name: keyof UserActor["switches"]): Entry["shownTo"] {
  return (actor) => actor.kind === "user" && actor.administrator && actor.switches[name];
}

export function menuFor(actor: Actor): Group[] {
  const isShown = ({ shownTo }: Entry): boolean =>
    typeof shownTo === "function" ? shownTo(actor) : hasAccess(actor, shownTo);
  return GROUPS.map((group) => ({ ...group, entries: group.entries.filter(isShown) })).filter(({ entries }) =>
    entries.length > 0
  );
}

/** The entry with the longest path that begins the page's, since a report can lie under the trip log's address. */
export function currentEntry(groups: readonly Group[], { pathname }: URL): Entry | undefined {
  const matches = groups.flatMap(({ entries }) => entries).flatMap((entry) =>
    [entry.path, ...entry.covers ?? []].filter((start) => pathname.startsWith(start))
      .map(({ length }) => ({ entry, length }))
  );
  return matches.sort((a, b) => b.length - a.length)[0]?.entry;
}

/** Everyone starts at the top of their own menu. */
export function homeOf(actor: Actor): string {
  return menuFor(actor)[0]?.entries[0]?.path ?? PATHS.login;
}
