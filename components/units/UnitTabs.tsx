import type { ReactElement } from "react";
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import { Icon } from "../Icon.tsx";
import { chevronDownIcon } from "../icons.ts";
import { PATHS, withQuery } from "../links.ts";
import { Tabs } from "../Tabs.tsx";

const UNIT_TABS: [path: string, label: MessageKey][] = [
  ["", "Details"],
  ["/odometer", "Odometer"],
  ["/drivers", "Drivers"],
  ["/alarms", "Alarms"],
  ["/theft", "Theft"],
  ["/tracker", "Tracker"],
  ["/outputs", "Commands"],
  ["/features", "Features"],
  ["/sensors", "Sensors"],
  ["/service", "Service"],
  ["/access", "HolderAndLock"],
  ["/tax", "TaxTab"],
];

/** On a phone they would take three rows, so there they fold into a menu that names the open one. */
export function UnitTabs({ imei, url, t }: { imei: string; url: URL; t: Translate }): ReactElement {
  const [, open = "Details"] = UNIT_TABS.find(([path]) => PATHS.unit + path === url.pathname) ?? [];
  const tabs = (
    <Tabs
      label={t("Unit")}
      url={url}
      tabs={UNIT_TABS.map(([path, label]) => [withQuery(PATHS.unit + path, { imei }), t(label)])}
    />
  );
  return (
    <div class="unit-tabs">
      {tabs}
      <details class="dropdown" name="dropdown">
        <summary class="select">
          <span>{t(open)}</span>
          <Icon of={chevronDownIcon} />
        </summary>
        <div class="dropdown-panel">{tabs}</div>
      </details>
    </div>
  );
}
