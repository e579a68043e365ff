import type { CellFormat } from "@/adapters/reports/cells.ts";
import { type Note, type Report, textOf } from "@/adapters/reports/description.ts";
import { drawChart } from "./chart.ts";
import { bodyOf, FONTS, INK, makeRoom, openPdf, type Pdf, type PdfSetup } from "./document.ts";
import { drawTable } from "./table.ts";
import { Typeface } from "./typeface.ts";

const WARNING = { band: "#fdf3e3", edge: "#965200" };
const GAP = 8;

/** Gives each page soon after it is drawn. */
export async function* reportPdfOf(
  report: Report,
  format: CellFormat,
  setup: PdfSetup,
): AsyncGenerator<Uint8Array> {
  const { pdf, finish } = openPdf({ ...setup, landscape: report.landscape });
  const faces = { regular: new Typeface(pdf, "regular"), bold: new Typeface(pdf, "bold") };
  const { left, width } = bodyOf(pdf);
  pdf.font(FONTS.bold, 18).text(report.title, left, pdf.y, { width });
  drawFacts(pdf, report.facts);
  drawFigures(pdf, report, format);
  for (const note of report.notes) if (note.kind === "warning") drawWarning(pdf, note);
  if (report.chart) drawChart(pdf, report.chart, format, setup.brand.colour);
  for (const table of report.tables.filter(({ rowCount }) => rowCount > 0)) {
    for await (const _ of drawTable(pdf, faces, table, format)) {
      for (let bytes = pdf.read(); bytes; bytes = pdf.read()) yield bytes as Uint8Array;
    }
  }
  pdf.y += GAP;
  pdf.font(FONTS.regular, 7.5).fillColor(INK.muted);
  for (const note of report.notes) {
    if (note.kind === "method") pdf.text(textOf(note), left, pdf.y + 4, { width });
  }
  finish();
  yield* pdf as AsyncIterable<Uint8Array>;
}

function drawFacts(pdf: Pdf, facts: Report["facts"]): void {
  const { left, width } = bodyOf(pdf);
  pdf.font(FONTS.regular, 8.5).y += 4;
  const labelWidth = Math.max(...facts.map(([label]) => pdf.widthOfString(label))) + 12;
  for (const [label, text] of facts) {
    makeRoom(pdf, 14);
    const y = pdf.y + 2;
    pdf.fillColor(INK.muted).text(label, left, y, { lineBreak: false });
    pdf.fillColor(INK.text).text(text, left + labelWidth, y, { width: width - labelWidth });
  }
}

function drawFigures(pdf: Pdf, report: Report, format: CellFormat): void {
  const figures = report.figures.filter(({ dataOnly }) => !dataOnly);
  const { left, width } = bodyOf(pdf);
  const boxWidth = (width + GAP) / Math.max(4, figures.length) - GAP;
  const inner = { width: boxWidth - 2 * GAP };
  pdf.font(FONTS.regular, 7.5);
  const labelHeight = Math.max(0, ...figures.map(({ label }) => pdf.heightOfString(label, inner)));
  const height = labelHeight + 32;
  if (figures.length === 0) return;
  makeRoom(pdf, height + 12);
  const y = pdf.y + 12;
  const texts = figures.map((figure) => format.withUnit(figure));
  const size = Math.min(
    13,
    ...texts.map((text) => 13 * inner.width / pdf.font(FONTS.bold, 13).widthOfString(text)),
  );
  for (const [index, { label }] of figures.entries()) {
    const x = left + index * (boxWidth + GAP);
    pdf.roundedRect(x, y, boxWidth, height, 4).fill(INK.band);
    pdf.font(FONTS.regular, 7.5).fillColor(INK.muted).text(label, x + GAP, y + 7, inner);
    pdf.font(FONTS.bold, size).fillColor(INK.text)
      .text(texts[index] ?? "", x + GAP, y + labelHeight + 9, { lineBreak: false });
  }
  pdf.y = y + height;
}

function drawWarning(pdf: Pdf, note: Note): void {
  const { left, width } = bodyOf(pdf);
  const inner = { width: width - 2 * GAP };
  const height = pdf.font(FONTS.regular, 8).heightOfString(textOf(note), inner) + 10;
  makeRoom(pdf, height + 6);
  const y = pdf.y + 6;
  pdf.rect(left, y, width, height).fill(WARNING.band).rect(left, y, 2, height).fill(WARNING.edge);
  pdf.fillColor(INK.text).text(textOf(note), left + GAP, y + 5, inner);
  pdf.y = y + height;
}
