import { z } from "zod";
import { type Endpoint, endpoint, inSnakeCase, type Presenting } from "@/adapters/api/endpoint.ts";
import type { Fields } from "@/adapters/http/body.ts";
import { problemText } from "@/adapters/i18n/mod.ts";
import { MAX_ROW_FILE_KB, type RowFile } from "@/adapters/import/row-file.ts";
import { readUnitFile } from "@/adapters/import/unit-file.ts";
import { readUserFile } from "@/adapters/import/user-file.ts";
import { type Outcome, succeed } from "@/domain/kernel/mod.ts";
import type { RowsResult } from "@/domain/row-imports/mod.ts";
import { importUnits } from "@/domain/units/mod.ts";
import { importUsers } from "@/domain/workflows/mod.ts";
import { flag, text } from "./shapes.ts";

const ROWS = {
  fixed: { rows: undefined },
  data: z.object({
    imported: z.int(),
    new_items: z.object({ departments: z.array(text), tags: z.array(text) }),
    rows: z.array(z.object({
      line: z.int(),
      values: z.record(text, z.unknown()),
      is_update: flag,
      is_unchanged: flag.describe("An update that is known to change nothing. It still counts as imported."),
      errors: z.array(text),
      cautions: z.array(text),
    })),
  }),
  present: ({ imported, newItems, rows }: RowsResult, context: Presenting) => ({
    imported,
    new_items: newItems,
    rows: rows.map(({ line, values, isUpdate, isUnchanged, problems, cautions }) => ({
      line,
      values: inSnakeCase(z.record(text, z.unknown())).present(values, context),
      is_update: isUpdate,
      is_unchanged: isUnchanged,
      errors: problems.map((problem) => problemText(context.t, problem)),
      cautions: cautions.map((caution) => problemText(context.t, caution)),
    })),
  }),
};

export const IMPORT_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "POST",
    path: "user/import",
    summary: "Add and invite users from a CSV or XLSX file, which is the body",
    operation: importUsers,
    upload: { maxKb: MAX_ROW_FILE_KB, read: async (bytes) => rowsIn(await readUserFile(bytes)) },
    ...ROWS,
  }),
  endpoint({
    method: "POST",
    path: "terminal/import",
    summary: "Add units, with their holders and tax facts, from a CSV or XLSX file, which is the body",
    operation: importUnits,
    upload: {
      maxKb: MAX_ROW_FILE_KB,
      read: async (bytes, actor) =>
        rowsIn(await readUnitFile(bytes, actor.kind === "user" ? actor.distanceUnit : "km")),
    },
    ...ROWS,
  }),
];

function rowsIn(file: Outcome<RowFile>): Outcome<Fields> {
  return file.ok ? succeed({ rows: file.value.rows }) : file;
}
