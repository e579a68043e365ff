import { Buffer } from "node:buffer";
import { unzipSync, zipSync } from "fflate";
import readXlsx from "read-excel-file/node";
import { type Outcome, refuseField, succeed } from "@/domain/kernel/mod.ts";
import { cellsSpannedBy } from "./sheet-span.ts";
import { type Row, tidyCell } from "./table.ts";

/** A small file can unpack to any size. */
const MAX_UNPACKED_BYTES = 20_000_000;
const MAX_CELLS = 5_000_000;

/** The sheets of an XLSX file. */
export async function readWorkbook(bytes: Uint8Array): Promise<Outcome<Row[][]>> {
  try {
    let unpacked = 0;
    // Each part is unpacked into the size that it declares, so one that lies is cut off there.
    const parts = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!/\.(xml|rels)$/.test(name)) return false;
        if ((unpacked += originalSize) > MAX_UNPACKED_BYTES) {
          throw new RangeError("The workbook is too large.");
        }
        return true;
      },
    });
    const cells = cellsSpannedBy(Object.values(parts));
    if (Number.isNaN(cells)) throw new RangeError("A cell has no proper address.");
    if (cells > MAX_CELLS) return refuseField("file", "TooManyCellsInSheets", { max: MAX_CELLS / 1e6 });
    const sheets = await readXlsx(Buffer.from(zipSync(parts, { level: 0 })));
    return succeed(
      sheets.map(({ data }) =>
        data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) }))
          .filter(({ cells }) => cells.some(Boolean))
      ),
    );
  } catch {
    return refuseField("file", "SpreadsheetUnreadable", { max: MAX_UNPACKED_BYTES / 1e6 });
  }
}

/** A number is written so that its dot cannot be taken for a thousands separator. */
function textOf(cell: unknown): string {
  if (cell === null) return "";
  if (cell instanceof Date) return cell.toISOString();
  if (typeof cell === "number") return /\.\d{3}$/.test(`${cell}`) ? `${cell}0` : `${cell}`;
  return tidyCell(String(cell));
}
