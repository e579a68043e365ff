import type { ReactElement } from "react";
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import type { UserActor } from "@/domain/kernel/mod.ts";
import { Icon, type IconShape } from "../Icon.tsx";
import { closeIcon, mapIcon, routeIcon } from "../icons.ts";
import { PATHS } from "../links.ts";
import { Brand } from "./Brand.tsx";

export const SIDEBAR_ID = "sidebar";

const ENTRIES: { path: string; label: MessageKey; icon: IconShape }[] = [
  { path: PATHS.liveMap, label: "LiveMap", icon: mapIcon },
  { path: PATHS.tripLog, label: "TripLog", icon: routeIcon },
];

/** Always shown on a wide screen. On a narrow one it is a popover, which needs no script. */
export function Sidebar({ actor, url, t }: { actor: UserActor; url: URL; t: Translate }): ReactElement {
  return (
    <nav class="sidebar" id={SIDEBAR_ID} popover="auto" aria-label={t("MainMenu")}>
      <div class="sidebar-top">
        <Brand />
        <button
          class="button button-quiet narrow-only"
          type="button"
          popovertarget={SIDEBAR_ID}
          aria-label={t("Close")}
        >
          <Icon of={closeIcon} />
        </button>
      </div>
      <ul>
        {ENTRIES.map(({ path, label, icon }) => (
          <li key={path}>
            <a href={path} aria-current={url.pathname.startsWith(path) ? "page" : undefined}>
              <Icon of={icon} />
              {t(label)}
            </a>
          </li>
        ))}
      </ul>
      <p class="sidebar-account">
        <strong>{actor.accountName}</strong>
        {t(actor.administrator ? "Administrator" : "User")}
      </p>
    </nav>
  );
}
