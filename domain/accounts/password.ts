import { z } from "zod";
import { across, digestOf, says } from "@/domain/kernel/mod.ts";
import type { User } from "./store.ts";

const MIN_PASSWORD_LENGTH = 8;
const MAX_PASSWORD_LENGTH = 200;

export interface PasswordHasher {
  hash(password: string): Promise<string>;
  /** Takes as long without a hash as with one, so that timing does not tell which names exist. */
  verify(password: string, hash: string | null): Promise<boolean>;
}

export const newPasswordInput: z.ZodType<string> = z.string(says("SpecifyNewPassword"))
  .min(1, says("SpecifyNewPassword"))
  .max(MAX_PASSWORD_LENGTH, says("TooLong"))
  .refine(isStrong, says("PasswordMustInclude"));

export const repeatedPasswordInput = {
  password: newPasswordInput,
  passwordConfirmation: z.string(says("SpecifyNewPassword")),
};

/** For a schema's `check`. */
export function passwordsMatch(
  { repeatIsOptional = false } = {},
): z.core.$ZodCheck<{ password: string; passwordConfirmation?: string }> {
  return z.refine(
    ({ password, passwordConfirmation }) =>
      (repeatIsOptional ? passwordConfirmation ?? password : passwordConfirmation) === password,
    across("passwordConfirmation", "PasswordNotMatch"),
  );
}

function isStrong(password: string): boolean {
  const kinds = [/\p{Lu}/u, /\d/, /[^\p{L}\d]/u];
  return password.length >= MIN_PASSWORD_LENGTH && kinds.every((kind) => kind.test(password));
}

/** A password to check. The rules for new ones do not apply to it. */
export const passwordInput: z.ZodType<string> = z.string(says("SpecifyPassword"))
  .min(1, says("SpecifyPassword"))
  .max(MAX_PASSWORD_LENGTH, says("TooLong"));

/** Changes with the password and the address, so that what was issued before either changed stops counting. */
export function credentialStamp({ email, passwordHash }: User): Promise<string> {
  return digestOf(`${email} ${passwordHash}`);
}
