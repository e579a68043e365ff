// The account's settings for alarm messages.
import { z } from "zod";
import { type Account, findAccount, timeZonesFor } from "@/domain/accounts/mod.ts";
import {
  commitInOrder,
  type Language,
  LANGUAGES,
  lowerCased,
  operation,
  type Outcome,
  put,
  type Refusal,
  refuse,
  refuseField,
  requiredText,
  type Store,
  succeed,
  transact,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { mobileOf, phoneInput } from "./phone.ts";
import { keys, type ReceiverDeps } from "./store.ts";

const MAX_ALERT_NUMBERS = 20;
const LANGUAGE_OF_COUNTRY = { se: "sv", no: "no", gb: "en" } as const;

export interface AlarmLocale {
  language: Language;
  timeZone: string;
}

export async function alarmLocaleOf(store: Store, { id, country, timeZone }: Account): Promise<AlarmLocale> {
  return (await store.get<AlarmLocale>(keys.locale(id))).value ??
    { language: LANGUAGE_OF_COUNTRY[country], timeZone };
}

export const getAlarmLocale = operation({
  access: "administrator",
  input: z.object({}),
  async run({ store }: ReceiverDeps, actor) {
    const account = await accountOf(store, actor);
    return succeed({ ...await alarmLocaleOf(store, account), timeZones: timeZonesFor(account) });
  },
});

export const saveAlarmLocale = operation({
  access: "administrator",
  input: z.object({ language: lowerCased(z.enum(LANGUAGES)), timeZone: requiredText(50) }),
  async run({ store }: ReceiverDeps, actor, locale) {
    const refusal = zoneRefusal(await accountOf(store, actor), locale.timeZone);
    if (refusal) return refusal;
    await commitInOrder(store, [{ writes: [put(keys.locale(actor.accountId), locale)] }]);
    return succeed(null);
  },
});

export function zoneRefusal(account: Account, timeZone: string | null | undefined): Refusal | null {
  const zones = timeZonesFor(account);
  return timeZone && !zones.includes(timeZone)
    ? refuseField("timeZone", "ChooseOneOf", { options: zones.join(", ") })
    : null;
}

/** Phones that get all the account's alarms by SMS. */
export async function alertNumbersOf(store: Store, { id, switches }: Account): Promise<string[]> {
  return switches.alertNumbers ? (await store.get<string[]>(keys.numbers(id))).value ?? [] : [];
}

const numberInput = z.object({ ...phoneInput, phone: requiredText(30, "SpecifyPhone") });

export const addAlertNumber = operation({
  access: "administrator",
  input: numberInput,
  run: ({ store }: ReceiverDeps, actor, input) =>
    changeNumbers(store, actor, input, (numbers, phone) => {
      if (numbers.includes(phone)) return refuseField("phone", "ReceiverPhoneExists");
      return numbers.length < MAX_ALERT_NUMBERS
        ? succeed([...numbers, phone])
        : refuse("invalid", "ListFull", { max: MAX_ALERT_NUMBERS });
    }),
});

export const removeAlertNumber = operation({
  access: "administrator",
  input: numberInput,
  run: ({ store }: ReceiverDeps, actor, input) =>
    changeNumbers(
      store,
      actor,
      input,
      (numbers, phone) =>
        numbers.includes(phone)
          ? succeed(numbers.filter((one) => one !== phone))
          : refuse("notFound", "ItemNotFound"),
    ),
});

async function changeNumbers(
  store: Store,
  actor: UserActor,
  { phone, countryCode }: z.output<typeof numberInput>,
  edit: (numbers: string[], phone: string) => Outcome<string[]>,
): Promise<Outcome<null>> {
  if (!actor.switches.alertNumbers) return refuse("forbidden", "NotAllowed");
  const number = mobileOf(phone, countryCode, await accountOf(store, actor));
  if (!number.ok) return number;
  return await transact(store, async () => {
    const entry = await store.get<string[]>(keys.numbers(actor.accountId));
    const after = edit(entry.value ?? [], number.value);
    return after.ok
      ? succeed({ result: null, changes: [{ checks: [entry], writes: [put(entry.key, after.value)] }] })
      : after;
  });
}

/** A user's account is always there. */
export async function accountOf(store: Store, { accountId }: UserActor): Promise<Account> {
  return await findAccount(store, accountId) as Account;
}
