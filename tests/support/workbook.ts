import { strToU8, zipSync } from "fflate";

/** The least that a spreadsheet program takes for a workbook. */
export function workbook(rows, extraParts = {}) {
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const cell = (value, column, row) =>
    typeof value === "number"
      ? `<c r="${"ABCDEF"[column]}${row}"><v>${value}</v></c>`
      : `<c r="${"ABCDEF"[column]}${row}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const body = rows.map((cells, index) =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, column, index + 1)).join("")}</row>`
  );
  return zipSync({
    "xl/workbook.xml": strToU8(
      `<workbook ${main} xmlns:r="${relations}"><sheets><sheet name="A" sheetId="1" r:id="r1"/></sheets></workbook>`,
    ),
    "xl/_rels/workbook.xml.rels": strToU8(
      `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="r1" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    "xl/worksheets/sheet1.xml": strToU8(
      `<worksheet ${main}><sheetData>${body.join("")}</sheetData></worksheet>`,
    ),
    ...extraParts,
  });
}
