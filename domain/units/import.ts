// Rows from a file become units. Every row is tried first, and a bad one stops them all unless it is skipped.
import { z } from "zod";
import {
  operation,
  optionalFlag,
  type Outcome,
  parseInput,
  type Problem,
  refuseField,
  succeed,
  transact,
} from "@/domain/kernel/mod.ts";
import { itemsOf, type ListItem } from "@/domain/lists/mod.ts";
import { newUnitInput, prepareUnit, type UnitDeps } from "./add.ts";

export const MAX_ROWS_IN_IMPORT = 2000;

const rowInput = z.object({
  line: z.int(),
  /** The fields of `addUnit`, as the file has them. */
  fields: z.record(z.string(), z.union([z.string(), z.number()])),
  /** Lists' items by name. */
  departments: z.array(z.string()).default([]),
  tags: z.array(z.string()).default([]),
  /** What the file's reader has already found wrong. */
  unreadable: z.array(z.object({
    field: z.string(),
    key: z.enum(["RoundedImei", "AmbiguousNumber", "AmbiguousDay", "RowHasOtherLength"]),
    value: z.string(),
  })).default([]),
});

export type ImportRow = z.input<typeof rowInput>;

export interface RowResult {
  line: number;
  /** As it would be stored, or as it was written where the row is bad. */
  values: Record<string, unknown>;
  problems: Problem[];
}

export interface ImportResult {
  rows: RowResult[];
  imported: number;
}

type Lists = Record<"departments" | "tags", ListItem[]>;
type NewUnit = z.output<typeof newUnitInput>;

export const importUnits = operation({
  access: "administrator",
  input: z.object({
    rows: z.array(rowInput).min(1).max(MAX_ROWS_IN_IMPORT),
    preview: optionalFlag.describe("Only tells what would happen."),
    skipBadRows: optionalFlag,
  }),
  async run(deps: UnitDeps, { accountId }, { rows, preview, skipBadRows }) {
    const lists: Lists = {
      departments: await itemsOf(deps.store, accountId, "departments"),
      tags: await itemsOf(deps.store, accountId, "tags"),
    };
    const lineOfImei = new Map<string, number>();
    const results: RowResult[] = [];
    const sound: [RowResult, NewUnit][] = [];
    for (const row of rows) {
      const parsed = parseRow(row, lists);
      const earlierLine = parsed.ok ? lineOfImei.get(parsed.value.imei) : undefined;
      const tried = !parsed.ok
        ? parsed
        : earlierLine !== undefined
        ? refuseField("imei", "ImeiAlsoOnLine", { line: earlierLine })
        : await prepareUnit(deps, accountId, parsed.value);
      const values = {
        ...parsed.ok ? parsed.value : row.fields,
        departments: row.departments,
        tags: row.tags,
      };
      const result: RowResult = { line: row.line, values, problems: tried.ok ? [] : tried.problems };
      results.push(result);
      if (!parsed.ok || !tried.ok) continue;
      lineOfImei.set(parsed.value.imei, row.line);
      sound.push([result, parsed.value]);
    }
    if (preview) return succeed<ImportResult>({ rows: results, imported: 0 });

    const bad = results.filter(({ problems }) => problems.length > 0);
    if (bad.length > 0 && !skipBadRows) {
      return refuseField("file", "BadRowsInFile", {
        lines: bad.slice(0, 20).map(({ line }) => line).join(", "),
      });
    }
    for (const [result, unit] of sound) {
      // Someone else may have taken the tracker since it was tried.
      const added = await transact(deps.store, () => prepareUnit(deps, accountId, unit));
      if (!added.ok) result.problems = added.problems;
    }
    const imported = results.filter(({ problems }) => problems.length === 0).length;
    return succeed<ImportResult>({ rows: results, imported });
  },
});

function parseRow(row: z.output<typeof rowInput>, lists: Lists): Outcome<NewUnit> {
  const problems: Problem[] = row.unreadable.map(({ field, key, value }) => ({
    field,
    key,
    values: { value },
  }));
  const idsOf = (kind: keyof Lists): string[] =>
    row[kind].flatMap((name) => {
      const item = lists[kind].find((item) => item.name.toLowerCase() === name.toLowerCase());
      if (!item) problems.push({ field: kind, key: "NoItemNamed", values: { name } });
      return item?.id ?? [];
    });
  const parsed = parseInput(newUnitInput, {
    ...row.fields,
    departmentIds: idsOf("departments"),
    tagIds: idsOf("tags"),
  });
  if (!parsed.ok) {
    problems.push(...parsed.problems.filter(({ field }) => !problems.some((known) => known.field === field)));
  }
  return problems.length > 0 ? { ok: false, reason: "invalid", problems } : parsed;
}
