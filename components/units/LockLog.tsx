import type { ReactElement } from "react";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import type { LockLogEntry } from "@/domain/units/mod.ts";

export function LockLog({ entries, state }: { entries: LockLogEntry[]; state: PortalState }): ReactElement {
  const format = formatOf(state);
  return (
    <ul class="rows">
      {entries.toReversed().map(({ atMs, locked, byName: name, bySupport }) => (
        <li key={atMs}>
          <span>
            {state.t(locked ? "LockedBy" : bySupport ? "UnlockedBySupport" : "UnlockedBy", { name })}
          </span>
          <small>{format.moment(atMs, null)}</small>
        </li>
      ))}
    </ul>
  );
}
