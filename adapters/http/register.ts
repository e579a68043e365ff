import { type Outcome, succeed } from "@/domain/kernel/mod.ts";
import { registerAccount, registrationProblems } from "@/domain/workflows/mod.ts";
import type { Fields } from "./body.ts";
import type { PageState } from "./page-state.ts";

/** For the wizard and the single form alike. With `checkOnly` nothing is registered. */
export async function register(
  state: PageState,
  fields: Fields,
  { checkOnly = false } = {},
): Promise<Outcome<unknown>> {
  const { deps, actor, limits, clientAddress, subsite, language } = state;
  const tooMany = (checkOnly ? limits.lookup : limits.registration)(clientAddress);
  if (tooMany) return tooMany;
  const input = { ...fields, subsiteId: subsite.id, language };
  const problems = await registrationProblems(deps, input);
  if (problems.length > 0) return { ok: false, reason: "invalid", problems };
  return checkOnly ? succeed(null) : await registerAccount(deps, actor, input);
}
