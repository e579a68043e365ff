import type { ReactElement, ReactNode } from "react";
import type { PortalState } from "@/adapters/http/page-state.ts";
import { REPORTS } from "@/adapters/reports/catalogue.ts";
import { Stylesheet } from "../Stylesheet.tsx";
import { PATHS, withQuery } from "../links.ts";
import { Tabs } from "../Tabs.tsx";

export const FORMAT_NAMES = { pdf: "PDF", xlsx: "Excel", csv: "CSV" } as const;
export const INTERVAL_LABELS = { week: "MailEveryWeek", month: "MailEveryMonth" } as const;

/** The page's address with its filter, and nothing that belongs to one table or dialog. */
export function filterUrl(url: URL, changes: Parameters<typeof withQuery>[1] = {}): string {
  return withQuery(url, { page: null, table: null, format: null, dialog: null, id: null, ...changes });
}

/** The filter follows from one report to the next. */
export function ReportsFrame(
  { state: { t }, url, children }: { state: PortalState; url: URL; children: ReactNode },
): ReactElement {
  const { search } = new URL(filterUrl(url), url);
  const tabs = Object.values(REPORTS).map((
    { id, title },
  ): [string, string] => [`${PATHS.reports}/${id}${search}`, t(title)]);
  tabs.push([`${PATHS.reports}/audit-pack`, t("AuditPack")], [`${PATHS.reports}/mailings`, t("Mailings")]);
  return (
    <div class="page reports">
      <Stylesheet of="reports" />
      <Tabs label={t("Reports")} url={url} tabs={tabs} />
      {children}
    </div>
  );
}
