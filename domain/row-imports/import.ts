// Every row is checked first, and a bad one stops them all unless it is skipped. Then each is saved whole.
import { z } from "zod";
import {
  type Change,
  type Locks,
  type Outcome,
  type Problem,
  type ProblemKey,
  refuseField,
  type Store,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import {
  addItems,
  itemIdsOf,
  type ItemNames,
  itemProblems,
  type Lists,
  listsOf,
  missingItems,
  namesMissingItem,
} from "./named-items.ts";
import { type ImportRow, rowsInput } from "./rows.ts";

const MAX_BAD_LINES_NAMED = 20;

/** What one kind of import does with a row's fields. */
export interface RowImporter {
  check(fields: Record<string, unknown>): Promise<Outcome<CheckedRow>>;
  /** It checks again, since someone else may have changed things meanwhile. */
  save(fields: Record<string, unknown>): Promise<Outcome<unknown>>;
}

type Run<Deps> = (
  deps: Deps,
  actor: UserActor,
  input: z.output<typeof rowsInput>,
) => Promise<Outcome<RowsResult>>;

export interface CheckedRow {
  /** As they would be stored. */
  values: Record<string, unknown>;
  /** It is about something that exists. */
  isUpdate: boolean;
  /** What saving it would write. Without them, an update is taken to change something. */
  changes?: Change[];
  /** What no two rows may share, and the problem of the later one. */
  unique: { field: string; value: string | null | undefined; key: ProblemKey }[];
  /** What saving it does that the row does not show. */
  cautions: Problem[];
}

export interface RowResult extends Omit<CheckedRow, "unique" | "changes"> {
  line: number;
  /** An update that says only what is stored already. */
  isUnchanged: boolean;
  /** With any, `values` are as they were written. */
  problems: Problem[];
}

export interface RowsResult {
  rows: RowResult[];
  /** The departments and tags that the sound rows bring. */
  newItems: ItemNames;
  imported: number;
}

export async function importRows(
  store: Store,
  actor: UserActor,
  { rows, preview, skipBadRows, addMissingItems = false }: z.output<typeof rowsInput>,
  importer: RowImporter,
): Promise<Outcome<RowsResult>> {
  const lists = await listsOf(store, actor);
  const lineOfValue = new Map<string, number>();
  const checked: { row: ImportRow; result: RowResult }[] = [];
  for (const row of rows) {
    const outcome = await checkRow(row, lists, addMissingItems, importer);
    const first = outcome.ok ? firstOfItsKind(row, outcome.value, lineOfValue) : outcome;
    const isUnchanged = first.ok && !namesMissingItem(row, lists) && await isStored(store, first.value);
    checked.push({ row, result: { ...resultOf(row, first), isUnchanged } });
  }
  const results = checked.map(({ result }) => result);
  const sound = checked.filter(({ result }) => result.problems.length === 0);
  const newItems = missingItems(sound.map(({ row }) => row), lists);
  if (preview) return succeed({ rows: results, newItems, imported: 0 });

  const badLines = results.filter(({ problems }) => problems.length > 0).map(({ line }) => line);
  if (badLines.length > 0 && !skipBadRows) {
    return refuseField("file", "BadRowsInFile", { lines: badLines.slice(0, MAX_BAD_LINES_NAMED).join(", ") });
  }
  await addItems(store, actor, newItems);
  const completed = await listsOf(store, actor);
  for (const { row, result } of sound.filter(({ result }) => !result.isUnchanged)) {
    result.problems = itemProblems(row, completed, false);
    if (result.problems.length > 0) continue;
    const saved = await importer.save({ ...row.fields, ...itemIdsOf(row, completed) });
    if (!saved.ok) result.problems = saved.problems;
  }
  const imported = results.filter(({ problems }) => problems.length === 0).length;
  return succeed({ rows: results, newItems, imported });
}

/** An import reads what exists before it begins, so a file that is sent twice must wait for its first self. */
export function oneAtATime<Deps extends { locks: Locks }>(run: Run<Deps>): Run<Deps> {
  return (deps, actor, input) =>
    deps.locks.hold([`import ${actor.accountId}`], () => run(deps, actor, input));
}

async function checkRow(
  row: ImportRow,
  lists: Lists,
  mayAddItems: boolean,
  importer: RowImporter,
): Promise<Outcome<CheckedRow>> {
  const known: Problem[] = [
    ...row.unreadable.map(({ field, key, value }) => ({ field, key, values: { value } })),
    ...itemProblems(row, lists, mayAddItems),
  ];
  const checked = await importer.check({ ...row.fields, ...itemIdsOf(row, lists) });
  if (checked.ok && known.length === 0) return checked;
  // The reader's word on a cell says more than what follows from it.
  const others = checked.ok
    ? []
    : checked.problems.filter(({ field }) => !known.some((one) => one.field === field));
  return { ok: false, reason: "invalid", problems: [...known, ...others] };
}

/** Refuses a row that repeats an earlier one, and else notes what it has taken. */
function firstOfItsKind(
  { line }: ImportRow,
  checked: CheckedRow,
  lineOfValue: Map<string, number>,
): Outcome<CheckedRow> {
  const unique = checked.unique.filter(({ value }) => value);
  for (const { field, value, key } of unique) {
    const earlier = lineOfValue.get(`${field} ${value}`);
    if (earlier !== undefined) return refuseField(field, key, { line: earlier });
  }
  for (const { field, value } of unique) lineOfValue.set(`${field} ${value}`, line);
  return succeed(checked);
}

async function isStored(store: Store, { isUpdate, changes }: CheckedRow): Promise<boolean> {
  if (!isUpdate || !changes) return false;
  for (const write of changes.flatMap(({ writes }) => writes)) {
    const wanted = write.type === "set" ? write.value : null;
    if (JSON.stringify((await store.get(write.key)).value) !== JSON.stringify(wanted)) return false;
  }
  return true;
}

function resultOf(
  { line, fields, departments, tags }: ImportRow,
  outcome: Outcome<CheckedRow>,
): Omit<RowResult, "isUnchanged"> {
  const { values, isUpdate, cautions } = outcome.ok
    ? outcome.value
    : { values: fields, isUpdate: false, cautions: [] };
  const problems = outcome.ok ? [] : outcome.problems;
  return { line, values: { ...values, departments, tags }, isUpdate, cautions, problems };
}
