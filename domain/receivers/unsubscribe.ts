// Whoever gets alarms can stop them, by the link in a mail or with their password.
import { z } from "zod";
import { checkPassword, findAccount, type LoginDeps, passwordInput } from "@/domain/accounts/mod.ts";
import {
  commitInOrder,
  idInput,
  lowerCased,
  MAX_EMAIL_LENGTH,
  newSecret,
  operation,
  optionalFlag,
  put,
  refuse,
  says,
  type Store,
  succeed,
  transact,
} from "@/domain/kernel/mod.ts";
import { subsiteIdInput } from "@/domain/sites/mod.ts";
import { allBrowserRemovals } from "./push.ts";
import { keys, type Receiver, type ReceiverDeps, withReceivers } from "./store.ts";

/** An address that an account has mailed alarms to. */
interface Mailbox {
  accountId: string;
  email: string;
  /** It is in every mail to the address, and can do nothing but stop them, so it is kept as it is. */
  code: string;
  /** Also a holder's and an administrator's mails, which no receiver's switches govern. */
  stopped: boolean;
}

type Address = Pick<Mailbox, "accountId" | "email">;

export async function mailboxOf(store: Store, { accountId, email }: Address): Promise<Mailbox> {
  const found = await transact(store, async () => {
    const entry = await store.get<Mailbox>(keys.mailbox(accountId, email));
    const mailbox = entry.value ?? { accountId, email, code: newSecret(), stopped: false };
    const writes = [put(entry.key, mailbox), put(keys.mailboxByCode(mailbox.code), { accountId, email })];
    return succeed({ result: mailbox, changes: entry.value ? [] : [{ checks: [entry], writes }] });
  });
  return (found as { value: Mailbox }).value;
}

export async function welcomeBack(store: Store, { accountId, email }: Address): Promise<void> {
  const { key, value } = await store.get<Mailbox>(keys.mailbox(accountId, email));
  if (value?.stopped) await commitInOrder(store, [{ writes: [put(key, { ...value, stopped: false })] }]);
}

const linkInput = z.object({ code: idInput });

export const checkUnsubscribeLink = operation({
  access: "anyone",
  input: linkInput,
  async run({ store }: ReceiverDeps, _actor, { code }) {
    const { value } = await store.get<Address>(keys.mailboxByCode(code));
    const account = value && await findAccount(store, value.accountId);
    return account
      ? succeed({ email: value.email, accountName: account.name })
      : refuse("invalid", "InvalidUnsubscribeLink");
  },
});

export const unsubscribeByLink = operation({
  access: "anyone",
  input: linkInput,
  async run(deps: ReceiverDeps, _actor, { code }) {
    const { value } = await deps.store.get<Address>(keys.mailboxByCode(code));
    if (!value) return refuse("invalid", "InvalidUnsubscribeLink");
    await stopAlarms(deps, value, ({ email }) => email === value.email);
    return succeed(null);
  },
});

export const unsubscribeByPassword = operation({
  access: "anyone",
  input: z.object({
    username: lowerCased(z.string(says("SpecifyUsername")).max(MAX_EMAIL_LENGTH, says("TooLong"))),
    password: passwordInput,
    removePush: optionalFlag.describe("Also forgets the user's browsers."),
    subsiteId: subsiteIdInput,
  }),
  async run(deps: ReceiverDeps & LoginDeps, _actor, { username, password, removePush, subsiteId }) {
    const checked = await checkPassword(deps, username, password);
    if (!checked.ok) return checked;
    const user = checked.value;
    if ((await findAccount(deps.store, user.accountId))?.subsiteId !== subsiteId) {
      return refuse("unauthenticated", "InvalidUserSubsite");
    }
    await stopAlarms(deps, user, ({ memberId, email }) => memberId === user.userId || email === user.email);
    const writes = removePush ? await allBrowserRemovals(deps.store, user.accountId, user.userId) : [];
    await commitInOrder(deps.store, [{ writes }]);
    return succeed(null);
  },
});

/** The receivers stay in the list with their switches off, so that an administrator sees what has happened. */
async function stopAlarms(
  deps: ReceiverDeps,
  address: Address,
  isTheirs: (receiver: Receiver) => boolean,
): Promise<void> {
  const { accountId, email } = address;
  const mailbox = await mailboxOf(deps.store, address);
  await withReceivers(deps, accountId, (all) =>
    commitInOrder(deps.store, [{
      writes: [
        put(keys.mailbox(accountId, email), { ...mailbox, stopped: true }),
        ...all.filter(isTheirs).map((one) =>
          put(keys.receiver(accountId, one.id), { ...one, security: false, function: false })
        ),
      ],
    }]));
}
