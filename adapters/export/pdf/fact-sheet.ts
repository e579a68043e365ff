// Labelled facts in sections, followed by pictures.
import { Buffer } from "node:buffer";
import { bodyOf, FONTS, INK, makeRoom, type Pdf, pdfBytes, type PdfSetup } from "./document.ts";

type Fact = [label: string, value: string];

interface FactSheet {
  sections: { heading: string; facts: Fact[]; notes: Fact[] }[];
  pictures: Uint8Array[];
  /** Stands in for a picture that cannot be drawn. */
  unreadable: string;
}

const COLUMNS = 3;
const GAP = 12;
const LABEL_HEIGHT = 12;
const PICTURE_HEIGHT = 190;

export function factSheet(
  setup: PdfSetup,
  { sections, pictures, unreadable }: FactSheet,
): Promise<Uint8Array<ArrayBuffer>> {
  return pdfBytes(setup, (pdf) => {
    const { left, width } = bodyOf(pdf);
    pdf.font(FONTS.bold, 18).text(setup.title, left, pdf.y, { width });
    for (const { heading, facts, notes } of sections) {
      pdf.y += GAP;
      makeRoom(pdf, 60);
      pdf.font(FONTS.bold, 12).fillColor(setup.brand.colour).text(heading, left, pdf.y, { width });
      pdf.rect(left, pdf.y + 2, width, 0.5).fill(INK.rule);
      pdf.y += 8;
      for (let first = 0; first < facts.length; first += COLUMNS) {
        drawRow(pdf, facts.slice(first, first + COLUMNS), COLUMNS);
      }
      for (const note of notes) drawRow(pdf, [note], 1);
    }
    for (let first = 0; first < pictures.length; first += 2) {
      pdf.y += GAP;
      drawPictures(pdf, pictures.slice(first, first + 2), unreadable);
    }
  });
}

function drawRow(pdf: Pdf, facts: Fact[], columns: number): void {
  const body = bodyOf(pdf);
  const width = (body.width - GAP * (columns - 1)) / columns;
  const heights = facts.map(([, value]) => pdf.font(FONTS.regular, 10.5).heightOfString(value, { width }));
  // A long note may run on over the page's end.
  makeRoom(pdf, LABEL_HEIGHT + (columns === 1 ? 30 : Math.max(...heights)));
  const top = pdf.y;
  const bottoms = facts.map(([label, value], index) => {
    const x = body.left + index * (width + GAP);
    pdf.font(FONTS.regular, 8).fillColor(INK.muted).text(label, x, top, { width });
    return pdf.font(FONTS.regular, 10.5).fillColor(INK.text).text(value, x, top + LABEL_HEIGHT, { width }).y;
  });
  pdf.y = Math.max(...bottoms) + 8;
}

function drawPictures(pdf: Pdf, pictures: Uint8Array[], unreadable: string): void {
  makeRoom(pdf, PICTURE_HEIGHT);
  const [body, top] = [bodyOf(pdf), pdf.y];
  const width = (body.width - GAP) / 2;
  for (const [index, bytes] of pictures.entries()) {
    const x = body.left + index * (width + GAP);
    pdf.rect(x, top, width, PICTURE_HEIGHT).fill(INK.band);
    try {
      pdf.image(Buffer.from(bytes), x, top, {
        fit: [width, PICTURE_HEIGHT],
        align: "center",
        valign: "center",
      });
    } catch {
      pdf.font(FONTS.regular, 9).fillColor(INK.muted).text(unreadable, x + GAP, top + GAP, {
        width: width - 2 * GAP,
      });
    }
  }
  pdf.y = top + PICTURE_HEIGHT;
}
