import { Parser } from "htmlparser2";

/** Sheets can all name the same part, which is then read once for each. A real workbook stays far below this. */
const MOST_REREADING = 4;

/**
 * How many cells a reader would make of a workbook's parts. It fills in all above and to the left of the farthest
 * value, so one stray value in a small file can ask for billions. NaN when an address is not one.
 */
export function cellsSpannedBy(parts: readonly Uint8Array[]): number {
  let [all, largest, sheets] = [0, 0, 0];
  for (const part of parts) {
    const span = spanOf(part);
    all += span.cells;
    largest = Math.max(largest, span.cells);
    sheets += span.sheets;
  }
  return Math.max(all, sheets * largest / MOST_REREADING);
}

/** `sheets` are those that the part lists. */
function spanOf(xml: Uint8Array): { cells: number; sheets: number } {
  let sheets = 0;
  const at = { row: 0, column: 0 };
  const farthest = { row: 0, column: 0 };
  const parser = new Parser({
    onopentag(name, { r: address }) {
      const element = name.slice(name.indexOf(":") + 1);
      if (element === "sheet") sheets++;
      else if (element === "row") at.row = Math.max(at.row + 1, Number(address ?? 0));
      else if (element === "c" && address) {
        const [, letters = "", row] = address.match(/^([A-Z]+)(\d+)$/) ?? [];
        at.row = Math.max(at.row, Number(row));
        at.column = [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);
      } else if (element === "v" || element === "is") {
        farthest.row = at.row;
        farthest.column = Math.max(farthest.column, at.column);
      }
    },
  }, { xmlMode: true });
  parser.end(new TextDecoder().decode(xml));
  // An empty row costs about as much as a cell.
  return { cells: Math.max(at.row, farthest.row * farthest.column), sheets };
}
