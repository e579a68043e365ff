import organisationsnummer from "organisationsnummer";
import personnummer from "personnummer";
import { type Outcome, refuseField, succeed } from "@/domain/kernel/mod.ts";
import type { Account, Country } from "./store.ts";

// Both packages are typed as CommonJS, while it is their ES modules that get loaded.
const Organisationsnummer = organisationsnummer as unknown as typeof organisationsnummer.default;
const Personnummer = personnummer as unknown as typeof personnummer.default;

const NORWEGIAN_WEIGHTS = [3, 2, 7, 6, 5, 4, 3, 2, 1];

/** Each gives the number's one spelling, or null when it is not valid. */
const ORGANISATION_NUMBERS: Record<Country, (text: string) => string | null> = {
  // A sole trader's is the personal number, which the library accepts too.
  se: (text) => Organisationsnummer.valid(text) ? Organisationsnummer.parse(text).format(true) : null,
  no(text) {
    const digits = text.replace(/^NO|MVA$/g, "").replaceAll("-", "");
    const sum = NORWEGIAN_WEIGHTS.reduce((total, weight, index) => total + weight * Number(digits[index]), 0);
    return /^\d{9}$/.test(digits) && sum > 0 && sum % 11 === 0 ? digits : null;
  },
  // It has no check digit, and is often written without its leading zeros.
  gb: (text) =>
    /^(\d{1,8}|[A-Z]{2}\d{6}|[A-Z]{2}\d{5}[A-Z]|R\d{7})$/.test(text) && /[1-9]/.test(text)
      ? text.padStart(8, "0")
      : null,
};

/** Private persons outside Sweden give none. */
export function identityNumberOf(
  text: string | null | undefined,
  { kind, country }: Pick<Account, "kind" | "country">,
): Outcome<string | null> {
  if (kind === "private" && country !== "se") return succeed(null);
  const compact = text?.replaceAll(/\s/g, "").replace(/[–—]/, "-").toUpperCase();
  if (!compact) {
    return refuseField("identityNumber", kind === "private" ? "SpecifypersonalNum" : "SpecifyOrgNumber");
  }
  if (kind === "private") {
    return Personnummer.valid(compact)
      ? succeed(Personnummer.parse(compact).format(true))
      : refuseField("identityNumber", "InvalidPersonalNum");
  }
  const number = ORGANISATION_NUMBERS[country](compact);
  return number ? succeed(number) : refuseField("identityNumber", "InvalidOrgNumber");
}
