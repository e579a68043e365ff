import type { ReactElement, ReactNode } from "react";
import type { Translate } from "@/adapters/i18n/mod.ts";
import LiveParts from "@/islands/LiveParts.tsx";
import { withQuery } from "./links.ts";

/** A part that follows the server. It must hold no field and no island, since it is replaced whole. */
export function Live(
  { name, announced, children }: { name: string; announced?: boolean; children: ReactNode },
): ReactElement {
  return <div class="stack" data-live={name} aria-live={announced ? "polite" : undefined}>{children}</div>;
}

/** Once on a page that has live parts. */
export function KeepLive({ url, t }: { url: URL; t: Translate }): ReactElement {
  return (
    <>
      <LiveParts />
      <noscript>
        <p>
          <a class="button" href={withQuery(url, {})}>{t("Refresh")}</a>
        </p>
      </noscript>
    </>
  );
}
