// A CSV or XLSX file of units, as rows for `importUnits`. Headings and keywords may be in any of the three languages.
import { LANGUAGES, type MessageKey, translator } from "@/adapters/i18n/mod.ts";
import { METRES_IN } from "@/components/format.ts";
import { FUEL_LABELS, VEHICLE_LABELS } from "@/components/units/labels.ts";
import { type DistanceUnit, type Outcome, refuseField, succeed } from "@/domain/kernel/mod.ts";
import { type ImportRow, MAX_ROWS_IN_IMPORT } from "@/domain/units/mod.ts";
import { dayOf, dayOrderOf, decimalMarkOf, numberOf, plainWord } from "./cells.ts";
import { isRounded, withoutNumberFormat } from "./imei-cell.ts";
import { readSheets } from "./spreadsheet.ts";
import type { Row } from "./table.ts";

export const MAX_UNIT_FILE_KB = 2048;

/** Matched against a heading's plain word, in this order. */
const HEADINGS = {
  imei: /imei/,
  claimCode: /^(claim|activation|aktiverings)(code|kode?)$/,
  registrationNumber:
    /^(reg(istration|istrerings)?(n[or]|number|nummer|plate)?|(number|licen[cs]e)?plate|kjennemerke|vrm)$/,
  vehicleType: /^(vehicle|fordons|kjoretoys?|unit|enhets)?type?$/,
  name: /^(unit|vehicle|tracker|enhets|fordons)?(name|namn|navn)$|^(unit|enhet)$/,
  vehicleModel: /^(vehicle|make(and)?|m[ae]rkeo(ch|g)|fordons)?modell?$/,
  consumptionPer10Km: /consumption|forbruk|^mpg$/,
  fuel: /^(fuel|drivmedel|bransle|drivstoff)(type?)?$/,
  odometerM: /^(odometer|mileage|matar|kilometer|kmstand|miltal)/,
  operatingHours: /^(operatinghours|enginehours|drifts?tim(mar|er))/,
  co2GramsPerKm: /^co2/,
  horsepower: /^(horsepower|hp|hk|hastkrafter|hestekrefter)$/,
  vin: /^(vin|chassis?(nummer|number|n[or])|understellsnummer)/,
  colour: /^(colou?r|farge?)$/,
  nextInspection: /inspection|besiktning|eukontroll|^(next)?mot$/,
  departments: /^(departments?|avdelning(ar)?|avdeling(er)?)$/,
  tags: /^(tags?|taggar|tagger|etiketter)$/,
};

type Field = keyof typeof HEADINGS;
type Columns = Map<Field, { index: number; heading: string }>;

const NUMBERS: Field[] = ["odometerM", "operatingHours", "consumptionPer10Km", "co2GramsPerKm", "horsepower"];
const NOTHING = /^(-|–|n\/?a|null|none)?$/i;
const LITRES_PER_10_KM_AT_1_MPG = 28.248;

export interface UnitFile {
  rows: ImportRow[];
  /** The headings that were not understood, whose columns are left out. */
  ignored: string[];
}

export async function readUnitFile(
  bytes: Uint8Array,
  distanceUnit: DistanceUnit,
): Promise<Outcome<UnitFile>> {
  const sheets = await readSheets(bytes);
  if (!sheets.ok) return sheets;
  for (const rows of sheets.value) {
    const heading = rows.find((row) => columnsOf(row).has("imei") && columnsOf(row).has("name"));
    if (!heading) continue;
    const data = rows.filter(({ line, cells }) => line > heading.line && `${cells}` !== `${heading.cells}`);
    if (data.length > MAX_ROWS_IN_IMPORT) {
      return refuseField("file", "TooManyRows", { max: MAX_ROWS_IN_IMPORT });
    }
    if (data.length === 0) return refuseField("file", "NoImeiInFile");
    const used = new Set(columnsOf(heading).values().map(({ index }) => index));
    const ignored = heading.cells.filter((cell, index) => cell !== "" && !used.has(index));
    return succeed({ rows: rowsOf(data, heading, distanceUnit), ignored });
  }
  return refuseField("file", "NoUnitHeadings");
}

function columnsOf({ cells }: Row): Columns {
  const columns: Columns = new Map();
  for (const [index, heading] of cells.entries()) {
    const field = (Object.keys(HEADINGS) as Field[]).find((field) =>
      HEADINGS[field].test(plainWord(heading))
    );
    if (field && !columns.has(field)) columns.set(field, { index, heading });
  }
  return columns;
}

function rowsOf(data: Row[], heading: Row, distanceUnit: DistanceUnit): ImportRow[] {
  const columns = columnsOf(heading);
  const cellsUnder = (field: Field): string[] =>
    data.map(({ cells }) => cells[columns.get(field)?.index ?? -1] ?? "");
  const mark = decimalMarkOf(NUMBERS.flatMap(cellsUnder));
  const order = dayOrderOf(cellsUnder("nextInspection"));
  const keywords = { vehicleType: keywordsOf(VEHICLE_LABELS), fuel: keywordsOf(FUEL_LABELS) };

  return data.map(({ line, cells }) => {
    const row: Required<ImportRow> = { line, fields: {}, departments: [], tags: [], unreadable: [] };
    // A comma that should have been quoted has then moved every later cell.
    if (cells.slice(heading.cells.length).some(Boolean)) {
      row.unreadable.push({ field: "line", key: "RowHasOtherLength", value: String(cells.length) });
    }
    for (const [field, { index, heading }] of columns) {
      const value = cells[index] ?? "";
      if (value === "" || (field !== "name" && NOTHING.test(value))) continue;
      if (field === "departments" || field === "tags") {
        row[field] = value.split(/[;,|]/).map((name) => name.trim()).filter(Boolean);
        continue;
      }
      row.fields[field] = value;
      if (field === "imei") {
        row.fields.imei = withoutNumberFormat(value);
        if (isRounded(value)) row.unreadable.push({ field, key: "RoundedImei", value });
      } else if (field === "vehicleType" || field === "fuel") {
        row.fields[field] = keywords[field].get(plainWord(value)) ?? value;
      } else if (field === "nextInspection") {
        const day = dayOf(value, order);
        if (day === "ambiguous") row.unreadable.push({ field, key: "AmbiguousDay", value });
        else if (day) row.fields[field] = day.day;
      } else if (NUMBERS.includes(field)) {
        const number = numberOf(value, mark);
        if (number === "ambiguous") row.unreadable.push({ field, key: "AmbiguousNumber", value });
        else if (Number.isFinite(number)) row.fields[field] = inOwnUnit(field, number, heading, distanceUnit);
      }
    }
    return row;
  });
}

/** The heading may name a unit. A Swedish mil is ten kilometres. */
function inOwnUnit(field: Field, number: number, heading: string, distanceUnit: DistanceUnit): number {
  if (field === "consumptionPer10Km") {
    const per10Km = /mpg/i.test(heading)
      ? LITRES_PER_10_KM_AT_1_MPG / number
      : /100/.test(heading)
      ? number / 10
      : number;
    return Number.isFinite(per10Km) ? Math.round(per10Km * 1000) / 1000 : 0;
  }
  if (field !== "odometerM") return number;
  const named = heading.toLowerCase().match(
    /(?<!\p{L})(km|kilometer|mi|miles|mil|m)(?!\p{L})|^(kilometer|km|miltal)/u,
  )?.[0];
  const metres = { ...METRES_IN, kilometer: 1000, miles: METRES_IN.mi, mil: 10_000, miltal: 10_000, m: 1 };
  return Math.round(number * metres[named as keyof typeof metres | undefined ?? distanceUnit]);
}

function keywordsOf(labels: Record<string, MessageKey>): Map<string, string> {
  return new Map(
    LANGUAGES.map(translator).flatMap((t) =>
      Object.entries(labels).map(([value, label]) => [plainWord(t(label)), value] as const)
    ),
  );
}
