import { z } from "zod";
import {
  type Account,
  createApiToken,
  CURRENCIES,
  getAccount,
  getSwitches,
  listApiTokens,
  revokeApiToken,
  updateAccount,
} from "@/domain/accounts/mod.ts";
import { type Endpoint, endpoint, instant, NO_DATA } from "../endpoint.ts";

const wireAccount = z.object({
  id: z.string(),
  is_private_account: z.boolean(),
  name: z.string(),
  identity_number: z.string().nullable(),
  contact_person: z.string().nullable(),
  street: z.string(),
  postcode: z.string(),
  city: z.string(),
  country: z.string(),
  phone: z.string().nullable(),
  company_phone: z.string().nullable(),
  time_zone: z.string(),
  distance_unit: z.enum(["km", "mi"]),
  currency: z.enum(CURRENCIES),
  payment_type: z.int().nullable(),
  users_may_add_purposes: z.boolean(),
  qr_check_in_without_access: z.boolean(),
});

export const COMPANY_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "company/get",
    summary: "The account's details and options",
    operation: getAccount,
    data: wireAccount,
    present: presentAccount,
  }),
  endpoint({
    method: "POST",
    path: "company/update",
    summary: "Change the given details and options",
    operation: updateAccount,
    data: wireAccount,
    present: presentAccount,
  }),
  endpoint({
    method: "GET",
    path: "car-schedule/enable-status",
    summary: "Whether the account has the car schedule",
    operation: getSwitches,
    data: z.object({ EnableCarSchedule: z.boolean() }),
    present: ({ carSchedule }) => ({ EnableCarSchedule: carSchedule }),
  }),
  endpoint({
    method: "GET",
    path: "safe-home/config",
    summary: "Whether the account has safe return home",
    operation: getSwitches,
    data: z.object({ EnableSafeReturnHome: z.boolean() }),
    present: ({ safeReturnHome }) => ({ EnableSafeReturnHome: safeReturnHome }),
  }),
  endpoint({
    method: "POST",
    path: "api-token/create",
    summary: "Make a bearer token for an integration. It is shown this once",
    operation: createApiToken,
    data: z.object({ id: z.string(), token: z.string() }),
    present: async (token, { services }) => ({
      id: token.sessionId,
      token: await services.tokens.issue(token, "api"),
    }),
  }),
  endpoint({
    method: "GET",
    path: "api-token/list",
    summary: "The account's API tokens",
    operation: listApiTokens,
    data: z.array(z.object({ id: z.string(), name: z.string(), owner: z.string(), created_at: instant })),
    present: (tokens, { instant }) =>
      tokens.map((token) => ({
        id: token.sessionId,
        name: token.label,
        owner: token.ownerName,
        created_at: instant(token.createdAtMs),
      })),
  }),
  endpoint({
    method: "POST",
    path: "api-token/revoke",
    summary: "Revoke an API token",
    operation: revokeApiToken,
    ...NO_DATA,
  }),
];

function presentAccount(account: Account): z.output<typeof wireAccount> {
  const { id, name, street, postcode, city, country, phone, currency } = account;
  return {
    ...{ id, name, street, postcode, city, country, phone, currency },
    is_private_account: account.kind === "private",
    identity_number: account.identityNumber,
    contact_person: account.contactPerson,
    company_phone: account.companyPhone,
    time_zone: account.timeZone,
    distance_unit: account.distanceUnit,
    payment_type: account.paymentType?.number ?? null,
    users_may_add_purposes: account.usersMayAddPurposes,
    qr_check_in_without_access: account.qrCheckInWithoutAccess,
  };
}
