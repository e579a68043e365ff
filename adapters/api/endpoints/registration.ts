import { z } from "zod";
import { validateEmail } from "@/domain/accounts/mod.ts";
import { validateImei } from "@/domain/devices/mod.ts";
import { getPaymentTypes } from "@/domain/sites/mod.ts";
import { registerAccount } from "@/domain/workflows/mod.ts";
import { type Endpoint, endpoint, NO_DATA } from "../endpoint.ts";

export const REGISTRATION_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "POST",
    path: "register-account",
    summary: "Create an account with its administrator and its first unit",
    operation: registerAccount,
    limit: "registration",
    fromRequest: ["subsiteId", "language"],
    wireNames: {
      imei: "Imei",
      isPrivate: "is_private_account",
      fullName: "fullName",
      email: "userName",
      password: "userPassword",
      passwordConfirmation: "userPassword_confirmation",
      companyName: "companyName",
      contactPerson: "contactPerson",
      identityNumber: "personal_org_number",
      street: "address",
      postcode: "zipCode",
      acceptsTerms: "terms",
      subsiteId: "subsiteID",
      paymentType: "paymentType",
    },
    data: z.object({ account_id: z.string(), user_id: z.string() }),
    present: ({ accountId, userId }) => ({ account_id: accountId, user_id: userId }),
  }),
  endpoint({
    method: "GET",
    path: "validate-email",
    summary: "Whether an e-mail address can be registered",
    operation: validateEmail,
    limit: "lookup",
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "validate-imei",
    summary: "Whether a tracker can be registered",
    operation: validateImei,
    limit: "lookup",
    data: z.object({ needs_claim_code: z.boolean() }),
    present: ({ needsClaimCode }) => ({ needs_claim_code: needsClaimCode }),
  }),
  endpoint({
    method: "POST",
    path: "subcription-paymenttypes",
    summary: "A private person's invoice options, by their numbers",
    operation: getPaymentTypes,
    wireNames: { subsiteId: "subsiteID" },
    fromRequest: ["subsiteId", "language"],
    data: z.record(z.string(), z.string()),
    present: (names) => Object.fromEntries(names.map((name, index) => [index + 1, name])),
  }),
];
