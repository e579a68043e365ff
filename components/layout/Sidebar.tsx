import type { ReactElement } from "react";
import type { PageState } from "@/adapters/http/page-state.ts";
import type { SignedInActor } from "@/domain/kernel/mod.ts";
import { Icon } from "../Icon.tsx";
import { closeIcon } from "../icons.ts";
import { ROLE_LABELS } from "../options.ts";
import { Brand } from "./Brand.tsx";
import { currentEntry, menuFor } from "./menu.ts";

export const SIDEBAR_ID = "sidebar";

/** Always shown on a wide screen. On a narrow one it is a popover, which needs no script. */
export function Sidebar(
  { state: { t, subsite }, actor, url }: { state: PageState; actor: SignedInActor; url: URL },
): ReactElement {
  const menu = menuFor(actor);
  const current = currentEntry(menu, url);
  return (
    <nav class="sidebar" id={SIDEBAR_ID} popover="auto" aria-label={t("MainMenu")}>
      <div class="sidebar-top">
        <Brand subsite={subsite} />
        <button
          class="button button-quiet narrow-only"
          type="button"
          popovertarget={SIDEBAR_ID}
          aria-label={t("Close")}
        >
          <Icon of={closeIcon} />
        </button>
      </div>
      {menu.map(({ heading, entries }) => (
        <div key={heading}>
          {heading && <p class="sidebar-heading">{t(heading)}</p>}
          <ul>
            {entries.map(({ path, label, icon }) => (
              <li key={path}>
                <a
                  href={path}
                  aria-current={path === current?.path ? "page" : undefined}
                >
                  <Icon of={icon} />
                  {t(label)}
                </a>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <p class="sidebar-account">
        <strong>{actor.kind === "user" ? actor.accountName : actor.name}</strong>
        {t(actor.kind === "staff" ? ROLE_LABELS[actor.role] : actor.administrator ? "Administrator" : "User")}
      </p>
    </nav>
  );
}
