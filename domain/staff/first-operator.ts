import { z } from "zod";
import {
  newUser,
  type PasswordHasher,
  passwordsMatch,
  prepareUser,
  repeatedPasswordInput,
  splitName,
  usersOf,
} from "@/domain/accounts/mod.ts";
import { audited } from "@/domain/audit/mod.ts";
import {
  type Clock,
  commitInOrder,
  DEFAULT_LANGUAGE,
  digestOf,
  emailInput,
  languageInput,
  newSecret,
  operation,
  OPERATOR,
  type Outcome,
  put,
  refuseField,
  remove,
  requiredText,
  STAFF_ACCOUNT_ID,
  type Store,
  succeed,
  transact,
} from "@/domain/kernel/mod.ts";

const CODE_KEY = ["firstOperatorCode"];

/** The code of a link that creates the first operator, or null if there is one. It replaces any earlier code. */
export async function offerFirstOperator(store: Store): Promise<string | null> {
  const code = await hasOperator(store) ? null : newSecret();
  // An ordinary start writes nothing, so that it works on a full disk.
  if (!code && (await store.get(CODE_KEY)).value === null) return null;
  await commitInOrder(store, [{ writes: [code ? put(CODE_KEY, await digestOf(code)) : remove(CODE_KEY)] }]);
  return code;
}

const codeInput = requiredText(100, "InvalidResetCode");

/** Lets the page say that the link is dead before anything is typed. */
export const checkFirstOperatorLink = operation({
  access: "anyone",
  input: z.object({ code: codeInput }),
  async run({ store }: { store: Store }, _actor, { code }) {
    const offer = await findOffer(store, code);
    return offer.ok ? succeed(null) : offer;
  },
});

export const createFirstOperator = operation({
  access: "anyone",
  input: z.object({
    code: codeInput,
    fullName: requiredText(50, "SpecifyFullName"),
    email: emailInput,
    ...repeatedPasswordInput,
    language: languageInput,
  }).check(passwordsMatch()),
  run: (
    { store, clock, passwords }: { store: Store; clock: Clock; passwords: PasswordHasher },
    _actor,
    input,
  ) =>
    transact(store, async () => {
      const offer = await findOffer(store, input.code);
      if (!offer.ok) return offer;
      const { email, language = DEFAULT_LANGUAGE } = input;
      const passwordHash = await passwords.hash(input.password);
      const staff = { accountId: STAFF_ACCOUNT_ID, role: "operator", createdAtMs: clock.nowMs() } as const;
      const saved = await prepareUser(
        store,
        newUser({ ...staff, ...splitName(input.fullName), email, language, passwordHash }),
      );
      if (!saved.ok) {
        return saved;
      }
      const writes = [remove(CODE_KEY), audited(clock, OPERATOR, "AuditStaffAdded", `${email} (operator)`)];
      return succeed({ result: null, changes: [...saved.value, { checks: [offer.value], writes }] });
    }),
});

async function findOffer(store: Store, code: string): Promise<Outcome<Deno.AtomicCheck>> {
  const offer = await store.get<string>(CODE_KEY);
  return offer.value === await digestOf(code) && !await hasOperator(store)
    ? succeed(offer)
    : refuseField("code", "InvalidResetCode");
}

async function hasOperator(store: Store): Promise<boolean> {
  return (await usersOf(store, STAFF_ACCOUNT_ID)).some(({ role, passwordHash }) =>
    role === "operator" && passwordHash !== null
  );
}
