import { definePortal } from "@/adapters/http/page-state.ts";
import { reportPath } from "@/adapters/reports/parts.ts";
import { seeOther } from "@/adapters/web/mod.ts";

export const handler = definePortal.handlers({ GET: () => seeOther(reportPath("summary", {})) });
