import { z } from "zod";
import { findAccount, fullNameOf, usersOf } from "@/domain/accounts/mod.ts";
import { findInstallation, type StockEntry, stockFor } from "@/domain/devices/mod.ts";
import {
  operation,
  optionalFlag,
  optionalText,
  pageOf,
  pagingInput,
  STAFF_ACCOUNT_ID,
  type Store,
  succeed,
} from "@/domain/kernel/mod.ts";

export interface ListedStock extends StockEntry {
  resellerName: string | null;
  /** The account that registered it, if any has. */
  accountName: string | null;
}

/** A reseller's own stock, or for an operator all of it. */
export const listStock = operation({
  access: "reseller",
  input: z.object({
    search: optionalText(30).describe("A part of the IMEI."),
    newestFirst: optionalFlag,
    ...pagingInput,
  }),
  async run({ store }: { store: Store }, actor, { search = "", newestFirst, ...paging }) {
    const staff = new Map(
      (await usersOf(store, STAFF_ACCOUNT_ID)).map((user) => [user.userId, fullNameOf(user)]),
    );
    const entries = (await stockFor(store, actor)).filter(({ imei }) =>
      imei.includes(search.replaceAll(/\s/g, ""))
    );
    return succeed(
      await Promise.all(
        pageOf(newestFirst ? entries.reverse() : entries, paging).map(async (entry): Promise<ListedStock> => {
          const installation = await findInstallation(store, entry.imei);
          const accountId = installation?.accountId ?? entry.keptByAccountId;
          const account = accountId === null ? null : await findAccount(store, accountId);
          return {
            ...entry,
            resellerName: staff.get(entry.resellerId ?? "") ?? null,
            accountName: account?.name ?? null,
          };
        }),
      ),
    );
  },
});
