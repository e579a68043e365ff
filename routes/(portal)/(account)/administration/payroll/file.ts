import { asker } from "@/adapters/http/answers.ts";
import { definePortal } from "@/adapters/http/page-state.ts";
import { payrollDownload } from "@/adapters/payroll/file.ts";
import { getPayrollFile } from "@/domain/payroll/mod.ts";

export const handler = definePortal.handlers({
  async GET({ state, url }) {
    const file = await asker(state)(getPayrollFile, Object.fromEntries(url.searchParams));
    return payrollDownload(file, state).response();
  },
});
