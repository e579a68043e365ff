import { type CountryCode, parsePhoneNumberFromString } from "libphonenumber-js";
import { z } from "zod";
import {
  across,
  numeric,
  optionalText,
  type Outcome,
  type Prepared,
  put,
  refuseField,
  requiredText,
  says,
  succeed,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { COUNTRIES, countryInput } from "./country.ts";
import { type Account, keys } from "./store.ts";

export const newAccountInput = z.object({
  isPrivate: yesOrNo(z.boolean()),
  fullName: requiredText(50, "SpecifyFullName").refine((name) => /\s/.test(name), says("SpecifyFullName")),
  companyName: optionalText(50),
  identityNumber: optionalText(50),
  contactPerson: optionalText(50),
  street: requiredText(50, "SpecifyAddress"),
  postcode: requiredText(8, "SpecifyAddress"),
  city: requiredText(50, "SpecifyAddress"),
  country: countryInput,
  phone: requiredText(30, "SpecifyPhone"),
  reseller: requiredText(255, "SpecifyReseller"),
  comment: optionalText(500),
  acceptsTerms: yesOrNo(z.literal(true, says("AcceptTerms&Conditions"))),
  subsiteId: numeric(z.int().min(0).max(7).default(0)),
  paymentType: numeric(z.int().min(0).optional()).optional(),
})
  .refine((form) => form.isPrivate !== false || form.companyName, across("companyName", "SpecifyCompanyName"))
  .refine(
    (form) => form.isPrivate !== false || form.identityNumber,
    across("identityNumber", "SpecifyOrgNumber"),
  )
  .refine(
    (form) => form.isPrivate !== true || form.country !== "se" || form.identityNumber,
    across("identityNumber", "SpecifypersonalNum"),
  );

export function prepareAccount(
  input: z.output<typeof newAccountInput>,
  { id, nowMs }: { id: string; nowMs: number },
): Outcome<Prepared<Account>> {
  const phone = parsePhoneNumberFromString(input.phone, input.country.toUpperCase() as CountryCode);
  if (!phone?.isValid()) return refuseField("phone", "InvalidPhone");
  const { timeZone, distanceUnit } = COUNTRIES[input.country];
  const account: Account = {
    id,
    kind: input.isPrivate ? "private" : "company",
    name: !input.isPrivate && input.companyName || input.fullName,
    identityNumber: input.identityNumber ?? null,
    contactPerson: input.contactPerson ?? null,
    street: input.street,
    postcode: input.postcode,
    city: input.city,
    country: input.country,
    phone: phone.number,
    timeZone,
    distanceUnit,
    subsiteId: input.subsiteId,
    reseller: input.reseller,
    comment: input.comment ?? null,
    paymentType: input.paymentType ?? null,
    createdAtMs: nowMs,
  };
  return succeed({ result: account, changes: [{ writes: [put(keys.account(id), account)] }] });
}
