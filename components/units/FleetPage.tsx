// The frames of the pages about the fleet as a whole, and about one unit.
import type { ReactElement, ReactNode } from "react";
import type { PortalState } from "@/adapters/http/page-state.ts";
import type { MessageKey } from "@/adapters/i18n/mod.ts";
import { markerOf, type Unit } from "@/domain/units/mod.ts";
import { Badge } from "../Badge.tsx";
import { Icon } from "../Icon.tsx";
import { Stylesheet } from "../Stylesheet.tsx";
import { backIcon, lockIcon, mapIcon, routeIcon } from "../icons.ts";
import { PATHS, withQuery } from "../links.ts";
import { Tabs } from "../Tabs.tsx";
import { MarkerBadge } from "../unit-state.tsx";
import { trackerText } from "./labels.ts";
import { UnitTabs } from "./UnitTabs.tsx";

interface FrameProps {
  state: PortalState;
  url: URL;
  children: ReactNode;
}

const FLEET_TABS: [path: string, label: MessageKey][] = [
  [PATHS.units, "GpsUnits"],
  [PATHS.bluetoothUnits, "Bluetooth"],
  [PATHS.serviceDue, "Service"],
];
const ADMINISTRATORS_TABS: typeof FLEET_TABS = [
  [PATHS.driverTags, "DriverTags"],
  [PATHS.profiles, "FeatureProfiles"],
  [PATHS.bulkTasks, "BulkTasks"],
];
export function FleetPage({ state: { t, actor }, url, children }: FrameProps): ReactElement {
  const tabs = [...FLEET_TABS, ...actor.administrator ? ADMINISTRATORS_TABS : []];
  return (
    <div class="page">
      <Stylesheet of="fleet" />
      <Tabs label={t("Units")} url={url} tabs={tabs.map(([path, label]) => [path, t(label)])} />
      {children}
    </div>
  );
}

export function BackLink({ to, label }: { to: string; label: string }): ReactElement {
  return (
    <a class="button button-quiet" href={to} aria-label={label} title={label}>
      <Icon of={backIcon} />
    </a>
  );
}

export function UnitFrame(
  { unit, state: { t, actor }, url, children }: FrameProps & { unit: Unit },
): ReactElement {
  const { imei } = unit.tracker;
  const archived = unit.archivedAtMs !== null;
  return (
    <div class="page page-narrow">
      <Stylesheet of="fleet" />
      <div class="unit-heading">
        <BackLink to={PATHS.units} label={t("AllUnits")} />
        <MarkerBadge marker={markerOf(unit)} />
        <p>
          {unit.registrationNumber && <span class="plate">{unit.registrationNumber}</span>}
          <small>{trackerText(unit.tracker, t)}</small>
          {archived && <Badge>{t("Archived")}</Badge>}
          {unit.lock && (
            <Badge>
              <Icon of={lockIcon} />
              {t("Locked")}
            </Badge>
          )}
        </p>
        {actor.liveMap && !archived && (
          <a class="button" href={withQuery(PATHS.liveMap, { imei })} aria-label={t("LiveMap")}>
            <Icon of={mapIcon} />
            <span class="wide-only">{t("LiveMap")}</span>
          </a>
        )}
        <a class="button" href={withQuery(PATHS.tripLog, { imei })} aria-label={t("TripLog")}>
          <Icon of={routeIcon} />
          <span class="wide-only">{t("TripLog")}</span>
        </a>
      </div>
      <UnitTabs imei={imei} url={url} t={t} />
      {children}
    </div>
  );
}
