import { type CountryCode, parsePhoneNumberFromString } from "libphonenumber-js";
import { type Outcome, refuseField, succeed } from "@/domain/kernel/mod.ts";
import type { Country } from "./store.ts";

/** As E.164. A number without a country code is taken to be in the account's country. */
export function phoneOf(text: string, country: Country, field = "phone"): Outcome<string> {
  const phone = parsePhoneNumberFromString(text, {
    defaultCountry: country.toUpperCase() as CountryCode,
    extract: false,
  });
  if (phone?.isValid()) return succeed(phone.number);
  // Norwegian mobile numbers do begin with 46 and 47, so this is only a guess at what went wrong.
  const codeRepeated = /^(\+|00)(46|47)(46|47|07)|^(46|47|07)/.test(text.replaceAll(/[^\d+]/g, ""));
  return refuseField(field, codeRepeated && country !== "gb" ? "MakeSurePhoneNunIsCorrect" : "InvalidPhone");
}

export function postcodeOf(text: string, country: Country): Outcome<string> {
  const pattern = country === "gb" ? /^[a-z\d][a-z\d ]{3,7}$/i : /^\d[\d ]{3,6}$/;
  return pattern.test(text) ? succeed(text.toUpperCase()) : refuseField("postcode", "InvalidPostcode");
}
