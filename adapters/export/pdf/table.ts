import type { CellFormat } from "@/adapters/reports/cells.ts";
import { isNumeric, richCell, type Row, stacksOf, type Table } from "@/adapters/reports/description.ts";
import { rowsInTurns } from "../rows.ts";
import { bodyOf, FONTS, INK, makeRoom, type Pdf } from "./document.ts";
import { inkOf, type Typeface } from "./typeface.ts";

export type Typefaces = Record<keyof typeof FONTS, Typeface>;

interface Text {
  text: string;
  face: Typeface;
  colour: string;
}

const [SIZE, LEADING, PAD_X, PAD_Y] = [7.5, 9.6, 4, 3];
const TITLE_HEIGHT = 32;
const [SAMPLES, ROWS_IN_SAMPLE] = [8, 30];

/** A table of no more rows than this begins on a new page rather than be parted. */
const ROWS_KEPT_TOGETHER = 10;
const MIN_TEXT_WIDTH = 46;
const [TEXT, MUTED, RULE, BAND] = [inkOf(INK.text), inkOf(INK.muted), inkOf(INK.rule), inkOf(INK.band)];

/** Its headings are repeated on every page. It pauses after each few rows, so that finished pages can be sent. */
export async function* drawTable(
  pdf: Pdf,
  faces: Typefaces,
  table: Table,
  format: CellFormat,
): AsyncGenerator<void> {
  const { left, width } = bodyOf(pdf);
  const stacks = stacksOf(table);
  const atRight = stacks.map(([first]) => first !== undefined && isNumeric(first.column.kind));
  const headings = stacks.map((stack) =>
    stack.map(({ column }, depth): Text => ({
      text: depth > 0 && column.kind === stack[0]?.column.kind ? column.heading : format.heading(column),
      face: depth > 0 ? faces.regular : faces.bold,
      colour: MUTED,
    }))
  );
  const textsOf = ({ cells, strong }: Row, isTopOfPage = false): Text[][] =>
    stacks.map((stack) =>
      stack.flatMap(({ index, column }, depth) => {
        const { value, kind = column.kind, isRepeat } = richCell(cells[index]);
        if (isRepeat && !isTopOfPage) return [];
        const text = kind === column.kind ? format.text(value, kind) : format.withUnit({ value, kind });
        if (depth > 0 && !text) return [];
        return { text, face: strong ? faces.bold : faces.regular, colour: depth > 0 ? MUTED : TEXT };
      })
    );
  const sample = [...await sampleOf(table), ...table.total ? [table.total] : []].map((row) => textsOf(row));
  const widths = widthsOf(headings, sample, stacks.map(([first]) => first?.column.kind === "text"), width);

  function layOut(texts: Text[][]): { height: number; draw(band: boolean): void } {
    const columns = texts.map((stack, index) =>
      stack.flatMap((one) =>
        one.face.lines(one.text, SIZE, (widths[index] ?? 0) - 2 * PAD_X + 0.1).map((text) => ({
          ...one,
          text,
        }))
      )
    );
    const height = Math.max(...columns.map(({ length }) => length)) * LEADING + 2 * PAD_Y;
    function draw(band: boolean): void {
      const box = (y: number, high: number): string =>
        `${left} ${y.toFixed(1)} ${width.toFixed(1)} ${high.toFixed(1)} re f\n`;
      let content = `q ${band ? `${BAND} rg ${box(pdf.y, height)}` : ""}${RULE} rg ${
        box(pdf.y + height - 0.5, 0.5)
      }`;
      let start = left;
      for (const [index, lines] of columns.entries()) {
        const end = start + (widths[index] ?? 0);
        for (const [line, { text, face, colour }] of lines.entries()) {
          const x = atRight[index] ? end - PAD_X - face.width(text, SIZE) : start + PAD_X;
          if (text) {
            content += face.draw(text, {
              x,
              baseline: pdf.y + PAD_Y + SIZE + line * LEADING,
              size: SIZE,
              colour,
            });
          }
        }
        start = end;
      }
      pdf.addContent(`${content}Q`);
      pdf.y += height;
    }
    return { height, draw };
  }

  const head = layOut(headings);
  function drawRow(row: Row): void {
    const { height, draw } = layOut(textsOf(row));
    if (!makeRoom(pdf, height)) return draw(row === table.total);
    head.draw(true);
    layOut(textsOf(row, true)).draw(row === table.total);
  }

  const firstRows = sample.slice(0, table.rowCount <= ROWS_KEPT_TOGETHER ? undefined : 3).reduce(
    (sum, texts) => sum + layOut(texts).height,
    0,
  );
  if (!makeRoom(pdf, TITLE_HEIGHT + head.height + firstRows)) pdf.y += 14;
  pdf.font(FONTS.bold, 10.5).fillColor(INK.text).text(table.title, left, pdf.y, { width });
  pdf.y += 4;
  head.draw(true);
  for await (const rows of rowsInTurns(table)) {
    rows.forEach(drawRow);
    yield;
  }
  if (table.total) drawRow(table.total);
}

/** From all through the table, since its first rows are often of one vehicle. */
async function sampleOf({ rowCount, rows }: Table): Promise<Row[]> {
  const stride = Math.max(ROWS_IN_SAMPLE, Math.floor(rowCount / SAMPLES));
  const sample: Row[] = [];
  for (let offset = 0; offset < rowCount; offset += stride) {
    sample.push(...await rows(offset, ROWS_IN_SAMPLE));
  }
  return sample;
}

/** Numbers and dates never break, so they get what they need and a digit more. Texts share the rest. */
function widthsOf(headings: Text[][], sample: Text[][][], wraps: boolean[], available: number): number[] {
  const widest = (texts: Text[]): number =>
    Math.max(0, ...texts.map(({ text, face }) => face.width(text, SIZE))) + 2 * PAD_X;
  const wanted = headings.map((heading, index) => {
    const words = heading.flatMap((one) => one.text.split(" ").map((text) => ({ ...one, text })));
    const cells = widest(sample.flatMap((texts) => texts[index] ?? [])) + (wraps[index] ? 0 : SIZE);
    const least = Math.max(widest(words), wraps[index] ? Math.min(cells, MIN_TEXT_WIDTH) : cells);
    // One long text in ten may take a second line, so that it does not crowd out the others.
    const each = sample.map((texts) => widest(texts[index] ?? [])).sort((a, b) => a - b);
    const usual = Math.max(least, wraps[index] ? each[Math.floor(each.length * 0.9)] ?? 0 : cells);
    const headed = Math.max(usual, widest(heading));
    return { least, usual, headed, most: Math.max(headed, cells) };
  });
  const sum = (widths: number[]): number => widths.reduce((all, one) => all + one, 0);
  let widths = wanted.map(({ least }) => least);
  // First the usual cells get room, then the headings, and then the rest. The narrowest needs are met first.
  for (const goal of ["usual", "headed", "most"] as const) {
    const needs = wanted.map((one, index) => ({ index, need: one[goal] - (widths[index] ?? 0) }))
      .sort((a, b) => a.need - b.need);
    for (const [place, { index, need }] of needs.entries()) {
      const share = Math.max(0, available - sum(widths)) / (needs.length - place);
      widths = widths.with(index, (widths[index] ?? 0) + Math.min(Math.max(0, need), share));
    }
  }
  return widths.map((one) => one * available / sum(widths));
}
