import { Parser } from "htmlparser2";

/**
 * How many cells a reader would make of a workbook's part. It fills in all above and to the left of the farthest
 * value, so one stray value in a small file can ask for billions. NaN when an address is not one.
 */
export function cellsSpannedBy(xml: Uint8Array): number {
  const at = { row: 0, column: 0 };
  const farthest = { row: 0, column: 0 };
  const parser = new Parser({
    onopentag(name, { r: address }) {
      const element = name.slice(name.indexOf(":") + 1);
      if (element === "row") at.row = Math.max(at.row + 1, Number(address ?? 0));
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
  return Math.max(at.row, farthest.row * farthest.column);
}
