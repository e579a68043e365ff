import { exportDownload } from "@/adapters/export/account/archive.ts";
import type { exportAccount } from "@/domain/exports/mod.ts";
import { succeed } from "@/domain/kernel/mod.ts";
import type { Action } from "./form-page.ts";
import type { PageState } from "./page-state.ts";

/** Answers a form with the ZIP. */
export function submitExport(operation: typeof exportAccount): Action<PageState> {
  return async ({ state }, fields) => {
    const { deps, actor, language, t } = state;
    const data = await operation(deps, actor, fields);
    return data.ok
      ? succeed(exportDownload(data.value, { services: state, actor, language, t }).response())
      : data;
  };
}
