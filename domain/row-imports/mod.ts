export {
  type CheckedRow,
  importRows,
  oneAtATime,
  type RowImporter,
  type RowResult,
  type RowsResult,
} from "./import.ts";
export { type ImportRow, MAX_ROWS_IN_IMPORT, rowsInput } from "./rows.ts";
