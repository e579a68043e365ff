import { z } from "zod";
import { says } from "@/domain/kernel/mod.ts";

const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 200;

export interface PasswordHasher {
  hash(password: string): Promise<string>;
  /** Takes as long without a hash as with one, so that timing does not tell which names exist. */
  verify(password: string, hash: string | null): Promise<boolean>;
}

export const newPasswordInput: z.ZodType<string> = z.string(says("SpecifyNewPassword"))
  .min(1, says("SpecifyNewPassword"))
  .max(MAX_PASSWORD_LENGTH, says("TooLong"))
  .refine(isStrong, says("PasswordMustInclude"));

function isStrong(password: string): boolean {
  const kinds = [/\p{Lu}/u, /\d/, /[^\p{L}\d]/u];
  return password.length >= MIN_PASSWORD_LENGTH && kinds.every((kind) => kind.test(password));
}
