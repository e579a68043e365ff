import type { ReactElement } from "react";
import type { Translate } from "@/adapters/i18n/mod.ts";
import { withQuery } from "../links.ts";
import { UndoBar } from "./UndoBar.tsx";

export interface Edited {
  editId: string | null;
  changed: number;
}

/** The address that shows the toast for an edit. The page needs an action named `undo`. */
export function afterEdit(address: string | URL, edit: Edited): string {
  return withQuery(
    address,
    edit.editId ? { undo: `${edit.changed}.${edit.editId}` } : { notice: "NothingChanged" },
  );
}

export function UndoToast({ url, t }: { url: URL; t: Translate }): ReactElement | null {
  const [, count, editId] = /^(\d{1,4})\.(\w+)$/.exec(url.searchParams.get("undo") ?? "") ?? [];
  if (!editId) return null;
  return (
    <UndoBar
      editId={editId}
      text={t("TripsChanged", { count: Number(count) })}
      pageUrl={withQuery(url, {})}
      texts={{ Undo: t("Undo"), Close: t("Close") }}
    />
  );
}
