import { type Change, digestOf, put, remove, type Store } from "@/domain/kernel/mod.ts";
import { type Account, keys } from "./store.ts";

/** By digest, so that it outlives the account without naming it. */
async function erasedKey(accountId: string): Promise<Deno.KvKey> {
  return ["erasedAccountByDigest", await digestOf(accountId)];
}

/** Every session and API token is a visitor's from this commit on. Null for an account that does not exist. */
export async function prepareClosing(
  store: Store,
  accountId: string,
): Promise<{ account: Account; change: Change } | null> {
  const entry = await store.get<Account>(keys.account(accountId));
  const writes = [remove(entry.key), put(await erasedKey(accountId), true)];
  return entry.value && { account: entry.value, change: { checks: [entry], writes } };
}

export async function isErased(store: Store, accountId: string): Promise<boolean> {
  return (await store.get(await erasedKey(accountId))).value !== null;
}
