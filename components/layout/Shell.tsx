import type { ReactElement, ReactNode } from "react";
import type { PageState } from "@/adapters/http/page-state.ts";
import { Brand } from "./Brand.tsx";
import { Footer } from "./Footer.tsx";
import { Header } from "./Header.tsx";
import { LanguagePicker } from "./LanguagePicker.tsx";
import { Sidebar } from "./Sidebar.tsx";

/** The frame around a page: with header and sidebar for a user, and plain for a visitor. */
export function Shell(
  { state, url, children }: { state: PageState; url: URL; children: ReactNode },
): ReactElement {
  const { actor, language, t } = state;
  const footer = <Footer nowMs={state.deps.clock.nowMs()} />;
  if (actor.kind !== "user") {
    return (
      <div class="public">
        <header class="public-header">
          <Brand />
          <LanguagePicker language={language} url={url} t={t} />
        </header>
        <main>{children}</main>
        {footer}
      </div>
    );
  }
  return (
    <div class="portal">
      <a class="skip-link button" href="#content">{t("SkipToContent")}</a>
      <Sidebar actor={actor} url={url} t={t} />
      <Header state={state} actor={actor} url={url} />
      <main id="content">{children}</main>
      {footer}
    </div>
  );
}
