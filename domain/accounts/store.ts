import type { DistanceUnit } from "@/domain/kernel/mod.ts";

export type Country = "se" | "no" | "gb";

export interface Account {
  id: string;
  kind: "company" | "private";
  /** The company's name, or the private person's. */
  name: string;
  /** Organisation number or personal number, as it was given. */
  identityNumber: string | null;
  contactPerson: string | null;
  street: string;
  postcode: string;
  city: string;
  country: Country;
  /** E.164. */
  phone: string;
  timeZone: string;
  distanceUnit: DistanceUnit;
  subsiteId: number;
  reseller: string;
  comment: string | null;
  paymentType: number | null;
  createdAtMs: number;
}

export interface UserRef {
  accountId: string;
  userId: string;
}

export interface User extends UserRef {
  firstName: string;
  lastName: string;
  email: string;
  passwordHash: string;
  administrator: boolean;
  unitIds: string[];
  createdAtMs: number;
}

export interface Session extends UserRef {
  sessionId: string;
  remembered: boolean;
  createdAtMs: number;
  expiresAtMs: number;
}

export interface LoginFailures {
  count: number;
  expiresAtMs: number;
}

export const keys = {
  account: (accountId: string): Deno.KvKey => ["accounts", accountId],
  user: ({ accountId, userId }: UserRef): Deno.KvKey => ["users", accountId, userId],
  userByLogin: (username: string): Deno.KvKey => ["userByLogin", username],
  sessions: (): Deno.KvKey => ["sessions"],
  session: (ref: UserRef & { sessionId: string }): Deno.KvKey => [
    "sessions",
    ref.accountId,
    ref.userId,
    ref.sessionId,
  ],
  loginFailures: (): Deno.KvKey => ["failuresByLogin"],
  failuresByLogin: (username: string): Deno.KvKey => ["failuresByLogin", username],
};
