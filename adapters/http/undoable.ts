import type { Deps } from "@/adapters/server/deps.ts";
import { afterEdit, type Edited } from "@/components/logbook/UndoToast.tsx";
import type { Actor, Outcome } from "@/domain/kernel/mod.ts";
import type { Fields } from "./body.ts";
import { type Action, type Adapt, submitThen } from "./form-page.ts";
import type { PortalState } from "./page-state.ts";

/** Changes trips, and comes back to the page, or goes on to another, with an offer to undo it. */
export function submitUndoably(
  operation: (deps: Deps, actor: Actor, input: Fields) => Promise<Outcome<Edited>>,
  adapt?: Adapt<PortalState>,
  next: (url: URL) => string | URL = (url) => url,
): Action<PortalState> {
  return submitThen(operation, (edited, { url }) => afterEdit(next(url), edited), adapt);
}
