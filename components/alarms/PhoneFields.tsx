import { type CountryCode, getCountries, getCountryCallingCode } from "libphonenumber-js";
import type { ReactElement } from "react";
import { type Language, LOCALES } from "@/adapters/i18n/mod.ts";
import type { Account } from "@/domain/accounts/mod.ts";
import { phoneParts } from "@/domain/receivers/mod.ts";
import { Field, type Options, Select } from "../forms/Field.tsx";
import { byName } from "../name-order.ts";

const PREFERRED: CountryCode[] = ["SE", "NO", "GB"];

/** A code that several countries share is listed once, under these. */
const LARGEST: CountryCode[] = [...PREFERRED, "FI", "US", "RU", "AU", "IT", "MA", "RE", "GP", "CW", "SH"];

const made = new Map<Language, Options>();

/** It posts `countryCode` and `phone`. */
export function PhoneFields({ language }: { language: Language }): ReactElement {
  const options = made.get(language) ?? countryOptions(language);
  made.set(language, options);
  return (
    <div class="phone-fields">
      <Select name="countryCode" label="Country" options={options} />
      <Field name="phone" label="MobileNumber" type="tel" autocomplete="off" maxlength={30} />
    </div>
  );
}

export function phoneValues(number: string | null, { country }: Account): object {
  const { countryCode, phone } = phoneParts(number);
  return { phone, countryCode: countryCode ?? getCountryCallingCode(country.toUpperCase() as CountryCode) };
}

function countryOptions(language: Language): Options {
  const names = new Intl.DisplayNames(LOCALES[language], { type: "region" });
  const byCode = Map.groupBy(
    [...LARGEST, ...getCountries()],
    (country) => `${getCountryCallingCode(country)}`,
  );
  const codes = [...byCode].map(([code, [country = "SE"]]) => ({
    code,
    name: `${names.of(country)} +${code}`,
  }));
  const others = codes.slice(PREFERRED.length).sort(byName(LOCALES[language]));
  return [...codes.slice(0, PREFERRED.length), ...others].map(({ code, name }) => [code, name]);
}
