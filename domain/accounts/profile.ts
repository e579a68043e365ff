// What users do to their own login.
import { z } from "zod";
import {
  LANGUAGES,
  lowerCased,
  operation,
  optionalText,
  type Outcome,
  put,
  refuse,
  refuseField,
  type SignedInActor,
  type Store,
  succeed,
  transact,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { checkPassword, type LoginDeps } from "./login.ts";
import { newPasswordInput, passwordInput, passwordsMatch } from "./password.ts";
import { endLogins } from "./sessions.ts";
import type { User } from "./store.ts";
import { findUser } from "./users.ts";

export const getProfile = operation({
  access: "signedIn",
  input: z.object({}),
  async run({ store }: { store: Store }, actor) {
    const found = await findUser(store, actor);
    if (!found.ok) return found;
    const { email, phone, shortName, twoFactor, language } = found.value.value;
    return succeed({ name: actor.name, email, phone, shortName, twoFactor, language });
  },
});

/** The language of the user's mail. */
export const setLanguage = operation({
  access: "signedIn",
  input: z.object({ language: lowerCased(z.enum(LANGUAGES)) }),
  run: ({ store }: { store: Store }, actor, { language }) => updateSelf(store, actor, { language }),
});

export const changePassword = operation({
  access: "signedIn",
  input: z.object({
    userId: optionalText(64).describe("If given, it must be your own."),
    currentPassword: passwordInput,
    password: newPasswordInput,
    passwordConfirmation: z.string().optional(),
  }).check(passwordsMatch({ repeatIsOptional: true })),
  async run(deps: LoginDeps, actor, { userId = actor.userId, currentPassword, password }) {
    if (userId !== actor.userId) return refuse("forbidden", "NotAllowed");
    const proved = await provePassword(deps, actor, currentPassword);
    if (!proved.ok) return proved;
    const changed = await updateSelf(deps.store, actor, {
      passwordHash: await deps.passwords.hash(password),
    });
    if (changed.ok) await endLogins(deps, actor, actor.sessionId);
    return changed;
  },
});

/** Anyone at an open browser could otherwise switch it off, so that takes the password. */
export const setTwoFactor = operation({
  access: "signedIn",
  input: z.object({ enabled: yesOrNo(z.boolean()), currentPassword: passwordInput.optional() }),
  async run(deps: LoginDeps, actor, { enabled, currentPassword }) {
    if (!enabled) {
      if (!currentPassword) return refuseField("currentPassword", "SpecifyPassword");
      const proved = await provePassword(deps, actor, currentPassword);
      if (!proved.ok) return proved;
    }
    return await updateSelf(deps.store, actor, { twoFactor: enabled });
  },
});

/** Wrong guesses here count towards the lockout like any other. */
export async function provePassword(
  deps: LoginDeps,
  actor: SignedInActor,
  password: string,
): Promise<Outcome<unknown>> {
  const found = await findUser(deps.store, actor);
  const checked = found.ok ? await checkPassword(deps, found.value.value.email, password) : found;
  return checked.ok || checked.reason !== "unauthenticated"
    ? checked
    : refuseField("currentPassword", "WrongPassword");
}

function updateSelf(
  store: Store,
  actor: SignedInActor,
  changes: Partial<Pick<User, "language" | "passwordHash" | "twoFactor">>,
): Promise<Outcome<null>> {
  return transact(store, async () => {
    const found = await findUser(store, actor);
    if (!found.ok) return found;
    const entry = found.value;
    return succeed({
      result: null,
      changes: [{ checks: [entry], writes: [put(entry.key, { ...entry.value, ...changes })] }],
    });
  });
}
