// The rows of a spreadsheet, as an operation takes them.
import { z } from "zod";
import { optionalFlag } from "@/domain/kernel/mod.ts";

export const MAX_ROWS_IN_IMPORT = 2000;

const rowInput = z.object({
  line: z.int(),
  /** By the names of the operation that adds one by hand. A blank cell is left out. */
  fields: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  /** Lists' items by name. */
  departments: z.array(z.string()).default([]),
  tags: z.array(z.string()).default([]),
  /** What the file's reader has already found wrong. */
  unreadable: z.array(z.object({
    field: z.string(),
    key: z.enum(["RoundedImei", "AmbiguousNumber", "AmbiguousDay", "RowHasOtherLength", "NotYesOrNo"]),
    value: z.string(),
  })).default([]),
});

export type ImportRow = z.output<typeof rowInput>;

export const rowsInput = z.object({
  rows: z.array(rowInput).min(1).max(MAX_ROWS_IN_IMPORT),
  preview: optionalFlag.describe("Only tells what would happen."),
  skipBadRows: optionalFlag,
  updateExisting: optionalFlag.describe(
    "A row about one that the account has changes it, and is not refused.",
  ),
  addMissingItems: optionalFlag.describe(
    "Departments and tags that do not exist are added, and not refused.",
  ),
});
