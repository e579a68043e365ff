import { z } from "zod";
import {
  newAccountInput,
  newUser,
  type PasswordHasher,
  passwordsMatch,
  prepareAccount,
  prepareUser,
  repeatedPasswordInput,
  splitName,
  validateEmail,
} from "@/domain/accounts/mod.ts";
import { validateImei } from "@/domain/devices/mod.ts";
import {
  across,
  type Clock,
  DEFAULT_LANGUAGE,
  emailInput,
  joinRefusals,
  languageInput,
  newId,
  numeric,
  operation,
  optionalFlag,
  optionalText,
  parseInput,
  type Problem,
  refuseField,
  requiredText,
  says,
  succeed,
  transact,
  VISITOR,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { findSubsite, type SiteDeps } from "@/domain/sites/mod.ts";
import { newUnitInput, prepareUnit } from "@/domain/units/mod.ts";

export interface SignUpDeps extends SiteDeps {
  clock: Clock;
  passwords: PasswordHasher;
}

const registrationInput = newAccountInput.safeExtend({
  ...newUnitInput.pick({
    imei: true,
    claimCode: true,
    registrationNumber: true,
    vehicleType: true,
    defaultTripType: true,
    odometerM: true,
  }).shape,
  unitName: optionalText(50).describe("The first unit's name. It is the IMEI when left out."),
  reseller: requiredText(255, "SpecifyReseller"),
  comment: optionalText(500),
  email: emailInput,
  ...repeatedPasswordInput,
  acceptsTerms: yesOrNo(z.literal(true, says("AcceptTerms&Conditions"))),
  paymentType: numeric(z.int(says("SelectPaymentMode")).default(1)).describe(
    "For a private person, where the subsite has options.",
  ),
  language: languageInput,
  singleForm: optionalFlag.describe(
    "The single form also asks a company for its phone and a contact person.",
  ),
})
  .check(passwordsMatch())
  .refine(
    (form) => !form.singleForm || form.isPrivate || form.companyPhone,
    across("companyPhone", "SpecifyPhone"),
  )
  .refine(
    (form) => !form.singleForm || form.isPrivate || form.contactPerson,
    across("contactPerson", "SpecifyContactPerson"),
  );

/** The account, its administrator and its first unit are one commit, so a refusal leaves nothing behind. */
export const registerAccount = operation({
  access: "anyone",
  input: registrationInput,
  async run(deps: SignUpDeps, _actor, input) {
    const { email, reseller, comment = null, language = DEFAULT_LANGUAGE } = input;
    const options = input.isPrivate ? (await findSubsite(deps, input.subsiteId)).paymentTypes : [];
    const option = options[input.paymentType - 1];
    if (options.length > 0 && !option) return refuseField("paymentType", "SelectPaymentMode");
    const paymentType = option ? { number: input.paymentType, name: option.en } : null;
    const passwordHash = await deps.passwords.hash(input.password);

    return await transact(deps.store, async () => {
      const createdAtMs = deps.clock.nowMs();
      const { account, change } = prepareAccount(input, {
        id: newId(),
        createdAtMs,
        reseller,
        comment,
        paymentType,
      });
      const user = newUser({
        ...splitName(input.fullName),
        ...{ email, language, passwordHash, createdAtMs },
        accountId: account.id,
        phone: account.phone,
        administrator: true,
      });
      const unit = await prepareUnit(deps, account.id, { ...input, name: input.unitName ?? input.imei });
      const login = await prepareUser(deps.store, user);
      if (!unit.ok || !login.ok) return joinRefusals(unit, login);
      return succeed({
        result: { accountId: account.id, userId: user.userId },
        changes: [change, ...unit.value.changes, ...login.value],
      });
    });
  },
});

/** All that is wrong with a form so far. The wizard shows a step's share, and the single form all at once. */
export async function registrationProblems(
  deps: SignUpDeps,
  form: Record<string, unknown>,
): Promise<Problem[]> {
  const tracker = await validateImei(deps, VISITOR, form);
  const unclaimed = tracker.ok && tracker.value.needsClaimCode && !String(form.claimCode ?? "").trim();
  const { problems } = joinRefusals(
    unclaimed ? refuseField("claimCode", "WrongClaimCode") : tracker,
    await validateEmail(deps, VISITOR, form),
    parseInput(registrationInput, form),
  );
  return problems.filter((problem, index) =>
    problems.findIndex(({ field }) => field === problem.field) === index
  );
}
