import type { ReactElement, ReactNode } from "react";
import type { PageState } from "@/adapters/http/page-state.ts";
import { Banners } from "./Banners.tsx";
import { Brand } from "./Brand.tsx";
import { Header } from "./Header.tsx";
import { LanguagePicker } from "./LanguagePicker.tsx";
import { Sidebar } from "./Sidebar.tsx";

interface ShellProps {
  state: PageState;
  url: URL;
  children: ReactNode;
}

/** The frame with header and sidebar, or the plain one for a visitor. */
export function Shell({ state, url, children }: ShellProps): ReactElement {
  const { actor, t } = state;
  if (actor.kind === "visitor") return <PublicShell state={state} url={url}>{children}</PublicShell>;
  return (
    <div class="portal">
      <a class="skip-link button" href="#content">{t("SkipToContent")}</a>
      <Sidebar state={state} actor={actor} url={url} />
      <Header state={state} actor={actor} url={url} />
      <Banners state={state} url={url} />
      <main id="content">{children}</main>
      <Footer state={state} />
    </div>
  );
}

export function PublicShell({ state, url, children }: ShellProps): ReactElement {
  return (
    <div class="public">
      <header class="public-header">
        <Brand subsite={state.subsite} />
        <LanguagePicker language={state.language} url={url} t={state.t} />
      </header>
      <main>{children}</main>
      <Footer state={state} />
    </div>
  );
}

function Footer({ state: { deps, subsite } }: { state: PageState }): ReactElement {
  return <footer class="footer">© {new Date(deps.clock.nowMs()).getUTCFullYear()} {subsite.brand}</footer>;
}
