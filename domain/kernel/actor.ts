export type DistanceUnit = "km" | "mi";

export interface UserActor {
  kind: "user";
  userId: string;
  accountId: string;
  sessionId: string;
  name: string;
  accountName: string;
  administrator: boolean;
  /** The units that a normal user may see. An administrator sees all of the account's. */
  unitIds: readonly string[];
  /** The zone whose days this actor's dates mean. */
  timeZone: string;
  distanceUnit: DistanceUnit;
}

/** Whoever an operation is done for. */
export type Actor = UserActor | { kind: "visitor" } | { kind: "operator" };

export const VISITOR: Actor = { kind: "visitor" };
export const OPERATOR: Actor = { kind: "operator" };
