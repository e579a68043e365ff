import type { ReactElement } from "react";
import type { Translate } from "@/adapters/i18n/mod.ts";
import { withQuery } from "./links.ts";

export interface Paged<Row> {
  rows: Row[];
  page: number;
  pages: number;
}

const MAX_PAGE = 100_000;

export function pageInUrl({ searchParams }: URL): number {
  return Math.min(MAX_PAGE, Math.max(1, Math.floor(Number(searchParams.get("page"))) || 1));
}

/** The page that `?page=` asks for, or the nearest that exists. */
export function paged<Row>(rows: readonly Row[], url: URL, pageSize: number): Paged<Row> {
  const pages = Math.max(1, Math.ceil(rows.length / pageSize));
  const page = Math.min(pages, pageInUrl(url));
  return { rows: rows.slice((page - 1) * pageSize, page * pageSize), page, pages };
}

interface PagerProps {
  of: Omit<Paged<unknown>, "rows">;
  url: URL | string;
  /** For a page with several lists: where this one is, and its name. */
  hash?: string;
  label?: string;
  t: Translate;
}

export function Pager({ of: { page, pages }, url, hash, label, t }: PagerProps): ReactElement | null {
  if (pages === 1) return null;
  const to = (page: number): string => withQuery(url, { page }) + (hash ? `#${hash}` : "");
  return (
    <nav class="pager" aria-label={label ? `${t("Pages")}: ${label}` : t("Pages")}>
      {page > 1 && <a class="button" rel="prev" href={to(page - 1)}>{t("Previous")}</a>}
      <span>{t("PageOf", { page, pages })}</span>
      {page < pages && <a class="button" rel="next" href={to(page + 1)}>{t("Next")}</a>}
    </nav>
  );
}
