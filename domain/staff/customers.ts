// What support and operators do with accounts. Nothing here returns a position, a trip or a personal number.
import { z } from "zod";
import {
  type Account,
  accountsForStaff,
  findAccount,
  findUser,
  findUserByLogin,
  fullNameOf,
  isLocked,
  newAccountInput,
  newUser,
  prepareAccount,
  prepareInvitation,
  prepareSwitches,
  prepareUser,
  splitName,
  SWITCHES,
  unlockLogin,
  usersOf,
} from "@/domain/accounts/mod.ts";
import { audited } from "@/domain/audit/mod.ts";
import { contactsOf, type HardwareDeps } from "@/domain/hardware/mod.ts";
import {
  commitInOrder,
  emailInput,
  given,
  idInput,
  type Language,
  languageInput,
  newId,
  operation,
  optionalFlag,
  optionalText,
  pageOf,
  pagingInput,
  refuse,
  succeed,
  transact,
} from "@/domain/kernel/mod.ts";
import { creditsOf } from "@/domain/receivers/mod.ts";
import { findSubsite } from "@/domain/sites/mod.ts";
import { unitsForStaff } from "@/domain/units/mod.ts";
import type { StaffDeps } from "./members.ts";

type AccountSummary = Pick<
  Account,
  "id" | "kind" | "name" | "city" | "country" | "subsiteId" | "createdAtMs"
>;

export interface AccountOverview extends AccountSummary, Pick<Account, "switches" | "reseller" | "comment"> {
  /** The invoice option's name. */
  paymentType: Record<Language, string> | null;
  smsCredit: number;
  users: {
    id: string;
    name: string;
    email: string;
    administrator: boolean;
    invited: boolean;
    locked: boolean;
  }[];
  units: {
    imei: string;
    name: string;
    registrationNumber: string | null;
    model: string | null;
    online: boolean;
    lastContactMs: number | null;
    lockedBy: string | null;
    archived: boolean;
  }[];
}

/** By the account's name or organisation number, a user's login, or a unit's IMEI, plate or name. */
export const findAccounts = operation({
  access: "support",
  input: z.object({ search: optionalText(100), newestFirst: optionalFlag, ...pagingInput }),
  async run({ store, clock }: StaffDeps, actor, { search = "", newestFirst, ...paging }) {
    const compact = (text: string | null): string => text?.toLowerCase().replaceAll(/[\s-]/g, "") ?? "";
    const matches = (...texts: (string | null)[]): boolean =>
      texts.some((text) => compact(text).includes(compact(search)));
    const ids = new Set<string | undefined>();
    if (search) {
      ids.add((await findUserByLogin(store, search.toLowerCase()))?.accountId);
      for await (const { value: unit } of unitsForStaff(store, actor)) {
        if (matches(unit.tracker.imei, unit.registrationNumber, unit.name)) ids.add(unit.accountId);
      }
      await commitInOrder(store, [{ writes: [audited(clock, actor, "AuditAccountsSearched", search)] }]);
    }
    const found: AccountSummary[] = [];
    for await (const { value: account } of accountsForStaff(store, actor)) {
      if (
        ids.has(account.id) ||
        matches(account.name, account.kind === "company" ? account.identityNumber : null)
      ) found.push(summaryOf(account));
    }
    return succeed(
      pageOf(found.sort((a, b) => (a.createdAtMs - b.createdAtMs) * (newestFirst ? -1 : 1)), paging),
    );
  },
});

export const openAccount = operation({
  access: "support",
  input: z.object({ accountId: idInput }),
  async run(deps: StaffDeps & HardwareDeps, actor, { accountId }) {
    const { store, clock } = deps;
    const account = await findAccount(store, accountId);
    if (!account) return refuse("notFound", "AccountNotFound");
    await commitInOrder(store, [{ writes: [audited(clock, actor, "AuditAccountOpened", account.name)] }]);
    const units = await Array.fromAsync(unitsForStaff(store, actor, accountId), ({ value }) => value);
    const contacts = await contactsOf(deps, units);
    const { switches, reseller, comment } = account;
    return succeed<AccountOverview>({
      ...summaryOf(account),
      ...{ switches, reseller, comment },
      paymentType: await paymentTypeOf(deps, account),
      smsCredit: await creditsOf(store, accountId),
      users: await Promise.all((await usersOf(store, accountId)).map(async (user) => ({
        id: user.userId,
        name: fullNameOf(user),
        email: user.email,
        administrator: user.administrator,
        invited: user.passwordHash === null,
        locked: await isLocked(deps, user),
      }))),
      units: units.map((
        { name, registrationNumber, lock, archivedAtMs, tracker: { imei, model } },
        index,
      ) => ({
        ...{ imei, name, registrationNumber, model },
        online: contacts[index]?.online ?? false,
        lastContactMs: contacts[index]?.lastContactMs ?? null,
        lockedBy: lock?.name ?? null,
        archived: archivedAtMs !== null,
      })),
    });
  },
});

/** Lifts the lock that wrong passwords or codes have put on a user's login. */
export const unlockUser = operation({
  access: "support",
  input: z.object({ accountId: idInput, userId: idInput }),
  async run({ store, clock }: StaffDeps, actor, ref) {
    const found = await findAccount(store, ref.accountId)
      ? await findUser(store, ref)
      : refuse("notFound", "AccountNotFound");
    if (!found.ok) return found;
    const user = found.value.value;
    await commitInOrder(store, [{
      writes: [...unlockLogin(user), audited(clock, actor, "AuditLoginUnlocked", user.email)],
    }]);
    return succeed(null);
  },
});

export const setSwitches = operation({
  access: "operator",
  input: z.object({
    accountId: idInput,
    liveMap: optionalFlag,
    sendInterval: optionalFlag,
    carSchedule: optionalFlag,
    safeReturnHome: optionalFlag,
    extraTimeZones: optionalFlag,
    alertNumbers: optionalFlag,
  }),
  run: ({ store, clock }: StaffDeps, actor, { accountId, ...switches }) =>
    transact(store, async () => {
      const prepared = await prepareSwitches(store, accountId, given(switches));
      if (!prepared.ok) return prepared;
      const { before, account, change } = prepared.value;
      const flipped = SWITCHES.filter((name) => before.switches[name] !== account.switches[name]);
      const subject = `${account.name}: ${
        flipped.map((name) => `${name}=${account.switches[name] ? "on" : "off"}`).join(", ")
      }`;
      const changes = flipped.length > 0
        ? [change, { writes: [audited(clock, actor, "AuditSwitchesChanged", subject)] }]
        : [];
      return succeed({ result: account.switches, changes });
    }),
});

/** An account with no tracker. Its administrator is invited by mail; the operator never learns their password or link. */
export const createAccount = operation({
  access: "operator",
  input: newAccountInput.safeExtend({ email: emailInput, language: languageInput }),
  run: (deps: StaffDeps, actor, input) =>
    transact(deps.store, async () => {
      const { store, clock } = deps;
      const { email, subsiteId, language = actor.language } = input;
      const createdAtMs = clock.nowMs();
      const { account, change } = prepareAccount(input, {
        id: newId(),
        createdAtMs,
        reseller: actor.name,
        comment: null,
        paymentType: null,
      });
      const user = newUser({
        ...splitName(input.fullName),
        accountId: account.id,
        email,
        language,
        createdAtMs,
        administrator: true,
      });
      const saved = await prepareUser(store, user);
      if (!saved.ok) return saved;
      const { brand } = await findSubsite(deps, subsiteId);
      const invitation = await prepareInvitation(clock, user, {
        subsiteId,
        inviter: brand,
        organisation: account.name,
      });
      const entry = audited(clock, actor, "AuditAccountCreated", `${account.name} (${email})`);
      return succeed({
        result: { accountId: account.id },
        changes: [change, ...saved.value, invitation.change, { writes: [entry] }],
      });
    }),
});

/** The account keeps the English name, which has to do once the subsite no longer has the option. */
async function paymentTypeOf(
  deps: StaffDeps,
  { subsiteId, paymentType }: Account,
): Promise<AccountOverview["paymentType"]> {
  if (!paymentType) return null;
  const { name } = paymentType;
  const { paymentTypes } = await findSubsite(deps, subsiteId);
  return paymentTypes.find(({ en }) => en === name) ?? { sv: name, en: name, no: name };
}

function summaryOf({ id, kind, name, city, country, subsiteId, createdAtMs }: Account): AccountSummary {
  return { id, kind, name, city, country, subsiteId, createdAtMs };
}
