// What the account's payroll system calls each kind of pay.
import { z } from "zod";
import { given, operation, optionalText, put, type Store, succeed, transact } from "@/domain/kernel/mod.ts";
import { booksOf } from "./books.ts";
import { type PayKind, payKindsIn } from "./kinds.ts";

export type PayCodes = Record<PayKind, string>;

export const MAX_PAY_CODE_LENGTH = 20;

const DEFAULT_CODES: PayCodes = {
  carBenefit: "CAR",
  fuelBenefit: "FUEL",
  tollBenefit: "TOLL",
  mileage: "MILEAGE",
  taxableMileage: "MILEAGE-TAXED",
};

const keyOf = (accountId: string): Deno.KvKey => ["payCodes", accountId];

const code = optionalText(MAX_PAY_CODE_LENGTH);

/** Those of the account's country. */
export const getPayCodes = operation({
  access: "administrator",
  input: z.object({}),
  async run({ store }: { store: Store }, actor) {
    const [books, codes] = await Promise.all([booksOf(store, actor), payCodesOf(store, actor.accountId)]);
    return books.ok
      ? succeed(payKindsIn(books.value.country).map((kind) => ({ kind, code: codes[kind] })))
      : books;
  },
});

/** A code that is left out or blank stays as it is. Exported months keep the codes that they had. */
export const setPayCodes = operation({
  access: "administrator",
  input: z.object({
    carBenefit: code,
    fuelBenefit: code,
    tollBenefit: code,
    mileage: code,
    taxableMileage: code,
  }),
  run: ({ store }: { store: Store }, { accountId }, codes) =>
    transact(store, async () => {
      const entry = await store.get<Partial<PayCodes>>(keyOf(accountId));
      const writes = [put(entry.key, { ...entry.value, ...given(codes) })];
      return succeed({ result: null, changes: [{ checks: [entry], writes }] });
    }),
});

export async function payCodesOf(store: Store, accountId: string): Promise<PayCodes> {
  return { ...DEFAULT_CODES, ...(await store.get<Partial<PayCodes>>(keyOf(accountId))).value };
}
