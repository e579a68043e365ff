// The browsers in which a user has allowed notifications.
import { z } from "zod";
import {
  type Clock,
  commitInOrder,
  digestOf,
  idInput,
  listValues,
  operation,
  put,
  refuse,
  refuseField,
  remove,
  requiredText,
  says,
  type Store,
  succeed,
  typed,
  type Write,
} from "@/domain/kernel/mod.ts";
import { keys } from "./store.ts";

const MAX_BROWSERS = 10;

export interface PushBrowser {
  id: string;
  endpoint: string;
  p256dh: string;
  auth: string;
  userAgent: string;
  createdAtMs: number;
}

export interface PushService {
  publicKey(): Promise<string>;
  /** A browser names the address, and the server must not be made to call just any. */
  isKnown(endpoint: string): boolean;
}

interface PushDeps {
  store: Store;
  clock: Clock;
  channels: { push: PushService | null };
}

const keyInput = (length: number): z.ZodType<string> =>
  typed(
    z.string().regex(new RegExp(`^[\\w-]{${length}}$`), says("InvalidValue")),
    (text) => text.replace(/=+$/, ""),
  );

export function browsersOf(store: Store, accountId: string, userId: string): Promise<PushBrowser[]> {
  return listValues<PushBrowser>(store, { prefix: keys.browsers(accountId, userId) });
}

export function browserRemoval(accountId: string, userId: string, id: string): Write {
  return remove([...keys.browsers(accountId, userId), id]);
}

export async function allBrowserRemovals(store: Store, accountId: string, userId: string): Promise<Write[]> {
  return (await browsersOf(store, accountId, userId)).map(({ id }) => browserRemoval(accountId, userId, id));
}

export const getPush = operation({
  access: "user",
  input: z.object({}),
  run: async ({ store, channels }: PushDeps, { accountId, userId }) =>
    succeed({
      publicKey: await channels.push?.publicKey() ?? null,
      browsers: (await browsersOf(store, accountId, userId)).map(({ id, userAgent, createdAtMs }) => (
        { id, userAgent, createdAtMs }
      )),
    }),
});

export const addPushBrowser = operation({
  access: "user",
  input: z.object({
    endpoint: requiredText(1000),
    p256dh: keyInput(87),
    auth: keyInput(22),
    userAgent: typed(z.string().default(""), (text) => text.slice(0, 300)),
  }),
  async run({ store, clock, channels: { push } }: PushDeps, { accountId, userId }, subscription) {
    if (!push) return refuse("invalid", "PushNotConfigured");
    if (!push.isKnown(subscription.endpoint)) return refuseField("endpoint", "UnknownPushService");
    const id = await digestOf(subscription.endpoint);
    const others = (await browsersOf(store, accountId, userId)).filter((one) => one.id !== id);
    if (others.length >= MAX_BROWSERS) return refuse("invalid", "ListFull", { max: MAX_BROWSERS });
    const browser: PushBrowser = { ...subscription, id, createdAtMs: clock.nowMs() };
    await commitInOrder(store, [{ writes: [put([...keys.browsers(accountId, userId), id], browser)] }]);
    return succeed({ id });
  },
});

export const removePushBrowser = operation({
  access: "user",
  input: z.object({ id: idInput }),
  async run({ store }: PushDeps, { accountId, userId }, { id }) {
    if (!(await browsersOf(store, accountId, userId)).some((one) => one.id === id)) {
      return refuse("notFound", "ItemNotFound");
    }
    await commitInOrder(store, [{ writes: [browserRemoval(accountId, userId, id)] }]);
    return succeed(null);
  },
});
