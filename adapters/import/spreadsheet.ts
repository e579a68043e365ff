import pLimit from "p-limit";
import { type Outcome, refuse, succeed } from "@/domain/kernel/mod.ts";
import { readInWorker } from "./in-worker.ts";
import type { Order } from "./spreadsheet-worker.ts";
import { readTable, type Row } from "./table.ts";

/** A CSV file up to this size is read in less time than a worker takes to start. */
const SMALL_FILE_BYTES = 64 * 1024;

/** A workbook can take some hundred megabytes to read. */
const inTurn = pLimit(1);
const MAX_WAITING_FILES = 5;

/** The sheets of an XLSX file, or the one table of a CSV file. The content tells which it is. */
export async function readSheets(bytes: Uint8Array, maxDataRows: number): Promise<Outcome<Row[][]>> {
  const isWorkbook = bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0) < 0x10;
  if (isWorkbook || bytes.length > SMALL_FILE_BYTES) {
    if (inTurn.pendingCount >= MAX_WAITING_FILES) return refuse("tooMany", "ImportsBusy");
    const order: Order = { bytes, isWorkbook, maxDataRows };
    return await inTurn(() =>
      readInWorker<Row[][]>(new URL("./spreadsheet-worker.ts", import.meta.url), order)
    );
  }
  const table = readTable(bytes, maxDataRows);
  return table.ok ? succeed([table.value]) : table;
}
