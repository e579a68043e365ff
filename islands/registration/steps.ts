import type { Texts } from "@/adapters/i18n/mod.ts";

// deno-fmt-ignore
export const WIZARD_TEXTS = [
  "StepWelcome", "StepCountry", "StepImei", "StepReseller", "StepCompanyName", "StepName", "StepEmail",
  "StepPersonalNumber", "StepOrgNumber", "StepAddress", "StepPhone", "StepPassword", "StepReview",
  "Company", "CompanyAdvice", "PrivateUser", "PrivateUserAdvice", "AccountKind", "Country", "Sweden",
  "Norway", "UnitedKingdom", "Imei", "ImeiHint", "ClaimCode", "ClaimCodeHint", "Reseller", "ResellerHint",
  "CompanyName", "FirstName", "LastName", "NameHint", "Email", "EmailHint", "PersonalNumber",
  "PersonalNumberHint", "OrgNumber", "Street", "Postcode", "City", "Phone", "Min8CharacterPhoneNumber",
  "Password", "PasswordHint", "ConfirmPassword", "ShowPassword", "PaymentType", "AcceptTerms",
  "TermsImplied", "ReadTerms", "CharactersLeft", "Progress", "SoFar", "Back", "Next", "CreateAccount",
  "BackToLogin", "NoConnection",
  "FirstUnitName", "FirstUnitNameHint", "ConfirmPasswordHint",
] as const;

export type WizardTexts = Texts<typeof WIZARD_TEXTS>;
type TextKey = keyof WizardTexts;

/** By the names of the registration's input, except that the name is asked for in two parts. */
export type Values = Record<string, string>;

export interface Input {
  name: string;
  label: TextKey;
  hint?: TextKey;
  type?: "email" | "tel" | "password";
  inputmode?: "numeric";
  autocomplete?: string;
  /** Shown as a count of the characters that remain. */
  maxLength?: number;
  optional?: boolean;
}

export interface Step {
  id: string;
  heading: TextKey;
  inputs: Input[];
  appliesTo?(values: Values): boolean;
}

const isCompany = ({ isPrivate }: Values): boolean => isPrivate !== "1";

export const MAX_NAME_LENGTH = 50;

// deno-fmt-ignore
const STEPS: Step[] = [
  { id: "welcome", heading: "StepWelcome", inputs: [] },
  { id: "country", heading: "StepCountry", inputs: [] },
  { id: "imei", heading: "StepImei", inputs: [
    { name: "imei", label: "Imei", hint: "ImeiHint", inputmode: "numeric", maxLength: 15 },
    { name: "claimCode", label: "ClaimCode", hint: "ClaimCodeHint", optional: true },
    { name: "unitName", label: "FirstUnitName", hint: "FirstUnitNameHint", optional: true, maxLength: 50 },
  ] },
  { id: "reseller", heading: "StepReseller", inputs: [{ name: "reseller", label: "Reseller", maxLength: 255 }] },
  { id: "companyName", heading: "StepCompanyName", appliesTo: isCompany, inputs: [
    { name: "companyName", label: "CompanyName", autocomplete: "organization", maxLength: 50 },
  ] },
  { id: "name", heading: "StepName", inputs: [
    { name: "firstName", label: "FirstName", autocomplete: "given-name" },
    { name: "lastName", label: "LastName", autocomplete: "family-name" },
  ] },
  { id: "email", heading: "StepEmail", inputs: [
    { name: "email", label: "Email", hint: "EmailHint", type: "email", autocomplete: "username" },
  ] },
  { id: "personalNumber", heading: "StepPersonalNumber", appliesTo: (values) => !isCompany(values) && values.country === "se", inputs: [
    { name: "personalNumber", label: "PersonalNumber", hint: "PersonalNumberHint", autocomplete: "off" },
  ] },
  { id: "orgNumber", heading: "StepOrgNumber", appliesTo: isCompany, inputs: [
    { name: "orgNumber", label: "OrgNumber", maxLength: 50 },
  ] },
  { id: "address", heading: "StepAddress", inputs: [
    { name: "street", label: "Street", autocomplete: "address-line1", maxLength: 50 },
    { name: "postcode", label: "Postcode", autocomplete: "postal-code", maxLength: 8 },
    { name: "city", label: "City", autocomplete: "address-level2", maxLength: 50 },
  ] },
  { id: "phone", heading: "StepPhone", inputs: [{ name: "phone", label: "Phone", type: "tel", autocomplete: "tel" }] },
  { id: "password", heading: "StepPassword", inputs: [
    { name: "password", label: "Password", hint: "PasswordHint", type: "password", autocomplete: "new-password" },
    { name: "passwordConfirmation", label: "ConfirmPassword", hint: "ConfirmPasswordHint", type: "password", autocomplete: "new-password" },
  ] },
  { id: "review", heading: "StepReview", inputs: [] },
];

export function stepsFor(values: Values): Step[] {
  return STEPS.filter((step) => step.appliesTo?.(values) ?? true);
}

/** The farthest step that can be jumped to: the first that is not filled in. */
export function lastReachable(values: Values): number {
  const steps = stepsFor(values);
  const unfilled = steps.findIndex(({ id, inputs }) =>
    id === "welcome"
      ? !values.isPrivate
      : inputs.some(({ name, optional }) => !optional && !values[name]?.trim())
  );
  return unfilled === -1 ? steps.length - 1 : unfilled;
}

/** What the server is sent: only the answers of the steps that apply. */
export function inputOf(values: Values): Values {
  const { firstName = "", lastName = "", personalNumber = "", orgNumber = "", companyName = "", ...rest } =
    values;
  return {
    ...rest,
    fullName: firstName.trim() && lastName.trim() ? `${firstName.trim()} ${lastName.trim()}` : "",
    ...isCompany(values) ? { companyName, identityNumber: orgNumber } : { identityNumber: personalNumber },
  };
}

/** The wizard's input for a field that the server names. */
export function inputNameOf(field: string, values: Values): string {
  if (field === "fullName") return values.firstName?.trim() ? "lastName" : "firstName";
  return field === "identityNumber" ? (isCompany(values) ? "orgNumber" : "personalNumber") : field;
}
