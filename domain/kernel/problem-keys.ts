/** Every reason an operation can give for a refusal. The type checker demands each in three languages. */
export const PROBLEM_KEYS = [
  // Any input
  "Required",
  "InvalidValue",
  "TooLong",
  "TooManyItems",
  "TooSmall",
  "TooBig",
  "ChooseOneOf",
  "InvalidDay",
  "InvalidNumber",
  "InvalidWholeNumber",
  "InvalidTimeZone",
  "EndBeforeStart",
  // Any request
  "Unauthenticated",
  "NotAllowed",
  "InvalidJson",
  "BodyTooLarge",
  "TooManyRequests",
  "CallNotFound",
  "SomethingWentWrong",
  // Accounts
  "SpecifyUsername",
  "SpecifyPassword",
  "WrongLogin",
  "LoginLocked",
  "SpecifyValidEmail",
  "EnterValidEmail",
  "EmailInUse",
  "SpecifyNewPassword",
  "PasswordMustInclude",
  "PasswordNotMatch",
  "SpecifyReseller",
  "SpecifyCompanyName",
  "SpecifyFullName",
  "SpecifyOrgNumber",
  "SpecifypersonalNum",
  "SpecifyAddress",
  "SpecifyCountry",
  "SpecifyPhone",
  "InvalidPhone",
  "AcceptTerms&Conditions",
  // Trackers and units
  "SpecifyImei",
  "ImeiNotNumeric",
  "ImeiLength",
  "ImeiDoesNotExist",
  "ImeiInUse",
  "WrongClaimCode",
  "SpecifyUnitName",
  "InvalidPlate",
  "UnitNotFound",
  // Positions and trips
  "TooManyPositions",
  "TripNotFound",
  "MaxTwelveMonths",
  "MaxSevenDaysOnMap",
  "TooManyUnits",
] as const;

export type ProblemKey = typeof PROBLEM_KEYS[number];

export function isProblemKey(text: string): text is ProblemKey {
  return (PROBLEM_KEYS as readonly string[]).includes(text);
}
