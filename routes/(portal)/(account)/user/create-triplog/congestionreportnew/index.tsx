import { definePortal } from "@/adapters/http/page-state.ts";
import { reportHandlers, type ReportPageData } from "@/adapters/http/report-page.ts";
import { ReportPage } from "@/components/reports/ReportPage.tsx";

export const handler = reportHandlers(() => "congestion");

export default definePortal.page<ReportPageData>(ReportPage);
