import type { Deps } from "@/adapters/server/deps.ts";
import type { Actor } from "@/domain/kernel/mod.ts";
import { setRetention } from "@/domain/retention/mod.ts";
import { PASSWORD } from "./company.ts";
import { done } from "./done.ts";

/** Longer than the demo's history, so that a visitor can shorten them and see what goes. */
export async function seedRetention(deps: Deps, administrator: Actor): Promise<void> {
  done(
    await setRetention(deps, administrator, {
      positionMonths: 24,
      tripMonths: 84,
      currentPassword: PASSWORD,
    }),
  );
}
