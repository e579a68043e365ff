import { useEffect } from "react";
import { linksIn } from "./cells.ts";
import type { WeekView } from "./view.ts";

/** When a colleague's change takes away the link that has the focus, the nearest one gets it. */
export function useKeptFocus(week: WeekView): void {
  // Read while rendering, since the link is gone by the time of the effect.
  const focused = globalThis.document?.activeElement;
  const around = ["td, .week-day", "tr", ".week tbody, .week-days"].map((part) => focused?.closest(part));
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    around.flatMap((part) => part?.isConnected ? linksIn(part) : [])[0]?.focus();
  }, [week]);
}
