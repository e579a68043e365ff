// A page that previews a file's rows, and then imports them.
import type { MessageKey } from "@/adapters/i18n/mod.ts";
import { MAX_ROW_FILE_KB, type RowFile } from "@/adapters/import/row-file.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import type { Handlers } from "@/adapters/web/mod.ts";
import { rowsInput, type RowsResult } from "@/domain/row-imports/mod.ts";
import { type Operation, type Outcome, refuse, succeed, type UserActor } from "@/domain/kernel/mod.ts";
import { bytesOfFile } from "./body.ts";
import { formHandlers, type FormPage } from "./form-page.ts";
import type { PortalState } from "./page-state.ts";

/** The rows travel with the preview's form, so the server keeps nothing for one that is abandoned. */
export interface ImportShown extends RowsResult {
  preview: { rowsAsJson: string; ignored: string[] } | null;
}

export type ImportPage = FormPage<null, ImportShown>;

interface ImportPageDefinition {
  title: MessageKey;
  read(bytes: Uint8Array, actor: UserActor): Promise<Outcome<RowFile>>;
  operation: Operation<Deps, RowsResult, typeof rowsInput>;
}

/** A call must ask for these. On a page the preview shows what they lead to. */
const LENIENT = { updateExisting: true, addMissingItems: true };

export function importHandlers(
  { title, read, operation }: ImportPageDefinition,
): Handlers<PortalState, ImportPage> {
  return formHandlers<PortalState, null, ImportShown>({
    title,
    load: () => null,
    maxBodyKb: MAX_ROW_FILE_KB,
    actions: {
      async preview({ state: { deps, actor } }, fields) {
        const bytes = await bytesOfFile(fields.file);
        const file = bytes.ok ? await read(bytes.value, actor) : bytes;
        if (!file.ok) return file;
        const { rows, ignored } = file.value;
        const tried = await operation(deps, actor, { ...LENIENT, rows, preview: true });
        return tried.ok
          ? succeed({ ...tried.value, preview: { ignored, rowsAsJson: JSON.stringify(rows) } })
          : tried;
      },
      async import({ state: { deps, actor, language } }, fields) {
        const rows: unknown = await new Response(String(fields.rows)).json().catch(() => null);
        if (rows === null) return refuse("invalid", "ChooseFile");
        // New users get the language of the page, as they do when added by hand.
        const done = await operation(deps, { ...actor, language }, {
          ...LENIENT,
          rows,
          skipBadRows: fields.skipBadRows,
        });
        return done.ok ? succeed({ ...done.value, preview: null }) : done;
      },
    },
  });
}
