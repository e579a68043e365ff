import { Buffer } from "node:buffer";
import { type Outcome, refuseField, succeed } from "@/domain/kernel/mod.ts";
import { readTable, type Row, tidyCell } from "./table.ts";

/** A small file can unpack to any size. */
const MAX_UNPACKED_BYTES = 20_000_000;
const MAX_CELLS = 5_000_000;

/** The sheets of an XLSX file, or the one table of a CSV file. The content tells which it is. */
export async function readSheets(bytes: Uint8Array, maxDataRows: number): Promise<Outcome<Row[][]>> {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0) < 0x10;
  if (!isZip) {
    const table = readTable(bytes, maxDataRows);
    return table.ok ? succeed([table.value]) : table;
  }
  // Loaded when first needed, since most servers never read a workbook.
  const [{ unzipSync, zipSync }, { default: readWorkbook }, { cellsSpannedBy }] = await Promise.all([
    import("fflate"),
    import("read-excel-file/node"),
    import("./sheet-span.ts"),
  ]);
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
    const cells = Object.values(parts).reduce((sum, part) => sum + cellsSpannedBy(part), 0);
    if (Number.isNaN(cells)) throw new RangeError("A cell has no proper address.");
    if (cells > MAX_CELLS) return refuseField("file", "TooManyCellsInSheets", { max: MAX_CELLS / 1e6 });
    const sheets = await readWorkbook(Buffer.from(zipSync(parts, { level: 0 })));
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
