import type { ReactElement } from "react";
import type { PageState } from "@/adapters/http/page-state.ts";
import type { SignedInActor } from "@/domain/kernel/mod.ts";
import { Icon } from "../Icon.tsx";
import { logOutIcon, mailIcon, menuIcon } from "../icons.ts";
import { PATHS, withQuery } from "../links.ts";
import { LanguagePicker } from "./LanguagePicker.tsx";
import { SIDEBAR_ID } from "./Sidebar.tsx";

export function Header(
  { state, actor, url }: { state: PageState; actor: SignedInActor; url: URL },
): ReactElement {
  const { t, language, title, subsite } = state;
  return (
    <header class="header">
      <button
        class="button button-quiet narrow-only"
        type="button"
        popovertarget={SIDEBAR_ID}
        aria-label={t("MainMenu")}
      >
        <Icon of={menuIcon} />
      </button>
      <h1>{title}</h1>
      <LanguagePicker language={language} url={url} t={t} />
      {subsite.supportLink && (
        <a
          class="button button-quiet wide-only"
          href={`mailto:${subsite.email}`}
          aria-label={t("MailSupport")}
          title={t("MailSupport")}
        >
          <Icon of={mailIcon} />
        </a>
      )}
      <a
        class="button button-quiet"
        href={withQuery(PATHS.profile, {
          dialog: "password",
          opener: url.pathname === PATHS.profile ? null : withQuery(url, {}),
        })}
        title={t("ChangePassword")}
      >
        <span class="avatar" aria-hidden="true">{initialsOf(actor.name)}</span>
        <span class="wide-only">{actor.name}</span>
        <span class="visually-hidden">{t("ChangePassword")}</span>
      </a>
      <form method="post" action={PATHS.logout}>
        <button class="button button-quiet" type="submit" aria-label={t("LogOut")}>
          <Icon of={logOutIcon} />
          <span class="wide-only">{t("LogOut")}</span>
        </button>
      </form>
    </header>
  );
}

function initialsOf(name: string): string {
  const letters = name.split(" ").map(([first = ""]) => first.toUpperCase());
  return `${letters[0]}${letters.slice(1).at(-1) ?? ""}`;
}
