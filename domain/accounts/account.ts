import { z } from "zod";
import {
  across,
  type Change,
  optionalText,
  type Outcome,
  put,
  requiredText,
  says,
  type StaffActor,
  type Store,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { subsiteIdInput } from "@/domain/sites/mod.ts";
import { phoneOf, postcodeOf } from "./contact.ts";
import { COUNTRY_DEFAULTS, countryInput } from "./country.ts";
import { identityNumberOf } from "./identity-number.ts";
import { type Account, keys } from "./store.ts";

export const addressInput = {
  street: requiredText(50, "SpecifyAddress"),
  postcode: requiredText(8, "SpecifyAddress"),
  city: requiredText(50, "SpecifyAddress"),
};

const fields = z.object({
  isPrivate: yesOrNo(z.boolean()),
  fullName: requiredText(50, "SpecifyFullName").refine((name) => /\s/.test(name), says("SpecifyFullName")),
  companyName: optionalText(50),
  identityNumber: optionalText(50),
  contactPerson: optionalText(50),
  ...addressInput,
  country: countryInput,
  phone: requiredText(30, "SpecifyPhone"),
  companyPhone: optionalText(30),
  subsiteId: subsiteIdInput,
});

type Fields = z.output<typeof fields>;

/** The fields whose rules depend on the country, each as it is to be stored. */
function byCountry(
  form: Fields,
): Record<"identityNumber" | "postcode" | "phone" | "companyPhone", Outcome<string | null> | null> {
  const { country, isPrivate } = form;
  // This also runs when other fields have failed, and then they hold anything.
  const known = Object.hasOwn(COUNTRY_DEFAULTS, country);
  const isText = (value: unknown): value is string => known && typeof value === "string";
  const kind = isPrivate ? "private" : "company";
  const { identityNumber = "", postcode, phone, companyPhone } = form;
  return {
    identityNumber: (identityNumber === "" || isText(identityNumber)) && typeof isPrivate === "boolean"
      ? identityNumberOf(identityNumber, { kind, country })
      : null,
    postcode: isText(postcode) ? postcodeOf(postcode, country) : null,
    phone: isText(phone) ? phoneOf(phone, country) : null,
    companyPhone: isText(companyPhone) ? phoneOf(companyPhone, country, "companyPhone") : null,
  };
}

export const newAccountInput = fields
  .refine((form) => form.isPrivate !== false || form.companyName, across("companyName", "SpecifyCompanyName"))
  .superRefine((form, context) => {
    for (const outcome of Object.values(byCountry(form))) {
      const problem = outcome?.ok === false && outcome.problems[0];
      if (problem) {
        context.addIssue({
          code: "custom",
          path: [problem.field ?? ""],
          message: problem.key,
          continue: true,
        });
      }
    }
  }, { when: () => true });

export function prepareAccount(
  form: Fields,
  rest: Pick<Account, "id" | "createdAtMs" | "reseller" | "comment" | "paymentType">,
): { account: Account; change: Change } {
  const checked = byCountry(form);
  const valueOf = (outcome: Outcome<string | null> | null): string | null =>
    outcome?.ok ? outcome.value : null;
  const account: Account = {
    ...rest,
    ...COUNTRY_DEFAULTS[form.country],
    kind: form.isPrivate ? "private" : "company",
    name: !form.isPrivate && form.companyName || form.fullName,
    identityNumber: valueOf(checked.identityNumber),
    contactPerson: form.contactPerson ?? null,
    street: form.street,
    postcode: valueOf(checked.postcode) ?? form.postcode,
    city: form.city,
    country: form.country,
    phone: valueOf(checked.phone),
    companyPhone: valueOf(checked.companyPhone),
    subsiteId: form.subsiteId,
    usersMayAddPurposes: false,
    qrCheckInWithoutAccess: false,
    switches: {
      liveMap: true,
      sendInterval: true,
      carSchedule: true,
      safeReturnHome: true,
      extraTimeZones: false,
      alertNumbers: false,
    },
  };
  return { account, change: { writes: [put(keys.account(account.id), account)] } };
}

/** For an id that comes from an actor or from another stored entry. */
export async function findAccount(store: Store, accountId: string): Promise<Account | null> {
  return (await store.get<Account>(keys.account(accountId))).value;
}

/** For the server's own rounds. */
export function everyAccount(store: Store): AsyncIterable<Deno.KvEntry<Account>> {
  return store.list<Account>({ prefix: keys.accounts() }, { batchSize: 500 });
}

/** For an operation, which must show that staff are asking. */
export function accountsForStaff(store: Store, _actor: StaffActor): AsyncIterable<Deno.KvEntry<Account>> {
  return everyAccount(store);
}

/** Rules, months and the holder's days follow the account's zone, whichever zone a caller has chosen. */
export async function timeZoneOf(store: Store, accountId: string): Promise<string> {
  return (await findAccount(store, accountId))?.timeZone ?? "UTC";
}
