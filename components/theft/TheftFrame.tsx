import type { ReactElement, ReactNode } from "react";
import type { PortalState } from "@/adapters/http/page-state.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { Chip } from "../Chip.tsx";
import { Stylesheet } from "../Stylesheet.tsx";
import { PATHS, withQuery } from "../links.ts";
import { UnitFrame } from "../units/FleetPage.tsx";

const PARTS = [["", "TheftMode"], ["/description", "ObjectDescription"], ["/report", "TheftReport"]] as const;

export function TheftFrame(
  { unit, state, url, children }: { unit: Unit; state: PortalState; url: URL; children: ReactNode },
): ReactElement {
  return (
    <UnitFrame unit={unit} state={state} url={new URL(PATHS.theft, url)}>
      <Stylesheet of="alarms" />
      <div class="chips">
        {PARTS.map(([path, label]) => (
          <Chip
            key={path}
            to={withQuery(PATHS.theft + path, { imei: unit.tracker.imei })}
            current={url.pathname === PATHS.theft + path}
          >
            {state.t(label)}
          </Chip>
        ))}
      </div>
      {children}
    </UnitFrame>
  );
}

export function theftFileUrl({ tracker: { imei } }: Unit): string {
  return withQuery(PATHS.theftFile, { imei });
}
