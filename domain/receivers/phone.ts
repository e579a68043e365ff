import { parsePhoneNumberFromString } from "libphonenumber-js";
import { z } from "zod";
import { type Account, phoneOf } from "@/domain/accounts/mod.ts";
import { clearable, type Outcome, refuseField, requiredText, says, typed } from "@/domain/kernel/mod.ts";

const MIN_DIGITS = 8;

export const phoneInput = {
  countryCode: clearable(typed(z.string().regex(/^\+?\d{1,3}$/, says("InvalidPhone"))))
    .describe("Such as 46. Without it, the account's country."),
  phone: clearable(requiredText(30)),
};

/** As E.164. The number may repeat its country code, or carry another after a plus. */
export function mobileOf(
  text: string,
  countryCode: string | null | undefined,
  { country }: Account,
): Outcome<string> {
  const digits = text.replaceAll(/\D/g, "");
  if (digits.length < MIN_DIGITS) return refuseField("phone", "PhoneTooShort", { min: MIN_DIGITS });
  const code = countryCode?.replace("+", "");
  if (!code || /^(\+|00)/.test(text)) return phoneOf(text, country);
  const national = phoneOf(`+${code} ${text.replace(/^0+/, "")}`, country);
  return national.ok || !digits.startsWith(code) ? national : phoneOf(`+${text}`, country);
}

export function phoneParts(phone: string | null): { countryCode: string | null; phone: string | null } {
  const parsed = phone === null ? undefined : parsePhoneNumberFromString(phone);
  return { countryCode: parsed?.countryCallingCode ?? null, phone: parsed?.nationalNumber ?? null };
}
