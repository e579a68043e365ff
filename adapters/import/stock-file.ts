import { imeiInput, MAX_TRACKERS_AT_ONCE } from "@/domain/devices/mod.ts";
import { type Outcome, type Problem, refuseField, succeed } from "@/domain/kernel/mod.ts";
import { isRounded, withoutNumberFormat } from "./imei-cell.ts";
import { readTable, type Row } from "./table.ts";

const MAX_PROBLEMS_SHOWN = 10;

interface Tracker {
  imei: string;
  model?: string;
}

/** A column of IMEIs, and one of models if a heading says so. One bad row refuses the whole file. */
export function readStockFile(bytes: Uint8Array): Outcome<Tracker[]> {
  const table = readTable(bytes, MAX_TRACKERS_AT_ONCE);
  if (!table.ok) return table;
  const rows = table.value;
  const firstData = rows.findIndex(({ cells }) => cells.some(looksLikeImei));
  if (firstData === -1) return refuseField("file", "NoImeiInFile");

  const heading = rows.slice(0, firstData).findLast(({ cells }) =>
    cells.some((cell) => /^.{0,12}imei.{0,12}$/i.test(cell))
  );
  const columnOf = (name: RegExp): number => heading?.cells.findIndex((cell) => name.test(cell)) ?? -1;
  const imeiColumn = heading ? columnOf(/imei/i) : rows[firstData]?.cells.findIndex(looksLikeImei) ?? 0;
  const modelColumn = columnOf(/model/i);
  // With no heading, above the first IMEI only many digits or an error value is a faulty one. The rest are titles and notes.
  const isData = ({ cells }: Row, index: number): boolean =>
    heading || index >= firstData
      ? cells[imeiColumn] !== heading?.cells[imeiColumn]
      : /\d{9}|^\d+$|^(#|nan$|inf$|n\/a$)/i.test(cells[imeiColumn] ?? "");

  const trackers: Tracker[] = [];
  const problems: Problem[] = [];
  for (
    const { line, cells } of rows.filter((row, index) =>
      isData(row, index) && row.line > (heading?.line ?? 0)
    )
  ) {
    const value = cells[imeiColumn] ?? "";
    const imei = imeiInput.safeParse(withoutNumberFormat(value));
    const key = isRounded(value) ? "RoundedImeiOnLine" : "BadImeiOnLine";
    if (imei.success) trackers.push({ imei: imei.data, model: cells[modelColumn] || undefined });
    else problems.push({ field: "file", key, values: { line, value: value.slice(0, 40) } });
  }
  if (trackers.length > MAX_TRACKERS_AT_ONCE) {
    return refuseField("file", "TooManyRows", { max: MAX_TRACKERS_AT_ONCE });
  }
  return problems.length > 0
    ? { ok: false, reason: "invalid", problems: problems.slice(0, MAX_PROBLEMS_SHOWN) }
    : succeed(trackers);
}

function looksLikeImei(cell: string): boolean {
  // The length is asked first, since a refusal costs the schema far more.
  return (cell.length >= 15 && imeiInput.safeParse(withoutNumberFormat(cell)).success) || isRounded(cell);
}
