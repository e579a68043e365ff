import type { Language } from "./language.ts";
import type { WeeklyHours } from "./weekly-hours.ts";

export type DistanceUnit = "km" | "mi";

export const RIGHTS = ["editUnits", "editZones", "editPlaces", "seeReports"] as const;
export type Right = typeof RIGHTS[number];

export const STAFF_ROLES = ["operator", "support", "reseller"] as const;
export type StaffRole = typeof STAFF_ROLES[number];

interface SignedIn {
  userId: string;
  accountId: string;
  sessionId: string;
  name: string;
  language: Language;
  /** The zone whose days this actor's dates mean. An API caller may choose it. */
  timeZone: string;
}

/** Someone in a customer's account. */
export interface UserActor extends SignedIn {
  kind: "user";
  accountName: string;
  /** False in a private person's account. */
  inCompany: boolean;
  subsiteId: number;
  administrator: boolean;
  /** An administrator has them all. */
  rights: readonly Right[];
  /** The units that a normal user may see. An administrator sees all, and these also outside `viewHours`. */
  unitIds: readonly string[];
  /** When set, the times for which an administrator may see where units are. */
  viewHours: { hours: WeeklyHours; timeZone: string } | null;
  /** Both the user's own flag and the account's switch allow it. */
  liveMap: boolean;
  /** The operator can lock it for an account. */
  maySetSendInterval: boolean;
  mayAddPurposes: boolean;
  /** The parts of the product that the operator has turned on for the account. */
  switches: Record<"carSchedule" | "safeReturnHome" | "alertNumbers", boolean>;
  distanceUnit: DistanceUnit;
}

/** Someone who runs the installation, helps its customers or sells its trackers. They see no positions or trips. */
export interface StaffActor extends SignedIn {
  kind: "staff";
  role: StaffRole;
}

export type SignedInActor = UserActor | StaffActor;

/** Whoever an operation is done for. */
export type Actor = SignedInActor | { kind: "visitor" };

/** Staff are users of this account, which has no entry and no units. */
export const STAFF_ACCOUNT_ID = "staff";

export const VISITOR: Actor = { kind: "visitor" };

/** Whoever can run `admin` on the server. */
export const OPERATOR: StaffActor = {
  kind: "staff",
  role: "operator",
  accountId: STAFF_ACCOUNT_ID,
  userId: "command-line",
  sessionId: "command-line",
  name: "admin",
  language: "en",
  timeZone: "UTC",
};
