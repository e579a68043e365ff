import type { ReactElement } from "react";
import type { PageState } from "@/adapters/http/page-state.ts";
import { Icon } from "../Icon.tsx";
import { closeIcon } from "../icons.ts";
import { PATHS, withQuery } from "../links.ts";
import { Notice } from "../Notice.tsx";
import { noticeOf } from "../notices.ts";

/** The operator's announcement, and what the last form did. */
export function Banners(
  { state: { announcement, t }, url }: { state: PageState; url: URL },
): ReactElement | null {
  const notice = noticeOf(url);
  if (!announcement && !notice) return null;
  return (
    <aside class="banners" aria-label={t("Messages")}>
      {announcement && (
        <form class="announcement" method="post" action={PATHS.dismiss}>
          <Notice kind="info">{announcement}</Notice>
          <button
            class="button button-quiet"
            type="submit"
            name="back"
            value={withQuery(url, {})}
            aria-label={t("Dismiss")}
          >
            <Icon of={closeIcon} />
          </button>
        </form>
      )}
      {notice && <Notice kind="success">{t(notice)}</Notice>}
    </aside>
  );
}
