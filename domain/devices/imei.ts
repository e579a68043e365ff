import { z } from "zod";
import { type ProblemKey, says, typed } from "@/domain/kernel/mod.ts";

export const imeiInput: z.ZodType<string> = imeiAskedAs("SpecifyImei");

export function imeiAskedAs(missing: ProblemKey): z.ZodType<string> {
  return typed(
    z.string(says(missing)).regex(/^\d+$/, says("ImeiNotNumeric")).regex(/^\d{15}$/, says("ImeiLength")),
    (text) => text.replaceAll(/[\s-]/g, ""),
  );
}

/** The Luhn check. Some makers ignore it, so a wrong digit is a warning and never a refusal. */
export function hasValidCheckDigit(imei: string): boolean {
  const digits = [...imei].map((digit, index) => Number(digit) * (index % 2 + 1));
  return digits.reduce((sum, digit) => sum + (digit > 9 ? digit - 9 : digit), 0) % 10 === 0;
}
