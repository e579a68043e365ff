import { z } from "zod";
import {
  type Change,
  clearable,
  given,
  joinRefusals,
  lowerCased,
  operation,
  optionalFlag,
  type Outcome,
  put,
  refuse,
  refuseField,
  requiredText,
  type Store,
  succeed,
  transact,
  typed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { findSubsite, type SiteDeps } from "@/domain/sites/mod.ts";
import { addressInput, findAccount } from "./account.ts";
import { phoneOf, postcodeOf } from "./contact.ts";
import { identityNumberOf } from "./identity-number.ts";
import { type Account, type Currency, keys, type Switches } from "./store.ts";

export const CURRENCIES = ["SEK", "NOK", "GBP"] as const;

const TIME_ZONES = ["Europe/Stockholm", "Europe/Oslo", "Europe/London", "Europe/Helsinki"];
const EXTRA_TIME_ZONES = ["Asia/Kathmandu"];

export function timeZonesFor({ switches, timeZone }: Account): string[] {
  return [...new Set([...TIME_ZONES, ...switches.extraTimeZones ? EXTRA_TIME_ZONES : [], timeZone])];
}

export const getAccount = operation({
  access: "administrator",
  input: z.object({}),
  async run(deps: SiteDeps, actor) {
    const account = await findAccount(deps.store, actor.accountId);
    return account ? succeed(await asShown(deps, account)) : refuse("notFound", "AccountNotFound");
  },
});

export const getSwitches = operation({
  access: "user",
  input: z.object({}),
  async run({ store }: { store: Store }, actor) {
    const account = await findAccount(store, actor.accountId);
    return account ? succeed(account.switches) : refuse("notFound", "AccountNotFound");
  },
});

/** Fields that are left out stay as they are. The country cannot change, since the tax rules follow it. */
export const updateAccount = operation({
  access: "administrator",
  input: z.object({
    name: requiredText(50, "SpecifyCompanyName").optional(),
    identityNumber: clearable(requiredText(50)),
    contactPerson: clearable(requiredText(50)),
    street: addressInput.street.optional(),
    postcode: addressInput.postcode.optional(),
    city: addressInput.city.optional(),
    phone: requiredText(30, "SpecifyPhone").optional(),
    companyPhone: clearable(requiredText(30)),
    timeZone: requiredText(50).optional(),
    distanceUnit: lowerCased(z.enum(["km", "mi"])).optional(),
    currency: typed(z.enum(CURRENCIES), (text) => text.toUpperCase()).optional(),
    usersMayAddPurposes: optionalFlag,
    qrCheckInWithoutAccess: optionalFlag,
  }),
  run: (deps: SiteDeps, actor, input) =>
    transact(deps.store, async () => {
      const entry = await deps.store.get<Account>(keys.account(actor.accountId));
      if (!entry.value) return refuse("notFound", "AccountNotFound");
      const draft: Account = { ...entry.value, ...given(input) };
      const zones = timeZonesFor(entry.value);
      const identityNumber = identityNumberOf(draft.identityNumber, draft);
      const postcode = postcodeOf(draft.postcode, draft.country);
      const phone = optionalPhone(draft, "phone");
      const companyPhone = optionalPhone(draft, "companyPhone");
      const zone = zones.includes(draft.timeZone)
        ? succeed(null)
        : refuseField("timeZone", "ChooseOneOf", { options: zones.join(", ") });
      if (!identityNumber.ok || !postcode.ok || !phone.ok || !companyPhone.ok || !zone.ok) {
        return joinRefusals(identityNumber, postcode, phone, companyPhone, zone);
      }
      const account: Account = {
        ...draft,
        identityNumber: identityNumber.value,
        postcode: postcode.value,
        phone: phone.value,
        companyPhone: companyPhone.value,
      };
      return succeed({
        result: await asShown(deps, account),
        changes: [{ checks: [entry], writes: [put(entry.key, account)] }],
      });
    }),
});

export async function prepareSwitches(
  store: Store,
  accountId: string,
  switches: Partial<Switches>,
): Promise<Outcome<{ before: Account; account: Account; change: Change }>> {
  const entry = await store.get<Account>(keys.account(accountId));
  if (!entry.value) return refuse("notFound", "AccountNotFound");
  const account: Account = { ...entry.value, switches: { ...entry.value.switches, ...switches } };
  return succeed({
    before: entry.value,
    account,
    change: { checks: [entry], writes: [put(entry.key, account)] },
  });
}

async function asShown(deps: SiteDeps, account: Account): Promise<Account> {
  const { showPhones } = await findSubsite(deps, account.subsiteId);
  return showPhones ? account : { ...account, phone: null, companyPhone: null };
}

function optionalPhone(account: Account, field: "phone" | "companyPhone"): Outcome<string | null> {
  const text = account[field];
  return text === null ? succeed(null) : phoneOf(text, account.country, field);
}

export async function currencyOf(store: Store, { accountId }: UserActor): Promise<Currency> {
  return (await findAccount(store, accountId))?.currency ?? "SEK";
}
