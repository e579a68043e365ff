// An A4 document in a subsite's brand. It loads pdfkit and two fonts, so `import()` it where it is needed.
// @ts-types="@types/pdfkit"
import PDFDocument from "pdfkit";
import { printable } from "./printable.ts";

export type Pdf = PDFKit.PDFDocument;

export interface PdfBrand {
  name: string;
  /** `#rrggbb`. */
  colour: string;
  /** PDF takes PNG and JPEG. With any other kind the name stands alone. */
  logo: { type: string; bytes: Uint8Array } | null;
}

export interface PdfSetup {
  brand: PdfBrand;
  /** In the heading of every page, and in the file's properties. */
  title: string;
  /** At the foot of every page, such as the account and when it was made. */
  footer: string;
  language: string;
  createdAtMs: number;
  landscape?: boolean;
}

/** Registered in every document, for `pdf.font()`. */
export const FONTS = { regular: "regular", bold: "bold" } as const;
export const INK = { text: "#17232a", muted: "#56656e", rule: "#d5dde1", band: "#f1f5f6" } as const;

const MARGINS = { top: 66, bottom: 46, left: 36, right: 36 };
const LOGO = { width: 90, height: 20 };
const FOOT_SIZE = 7.5;
const COUNT_WIDTH = 24;

const [REGULAR, BOLD] = await Promise.all(
  ["400Regular/Inter_400Regular", "600SemiBold/Inter_600SemiBold"].map((name) =>
    Deno.readFile(new URL(import.meta.resolve(`@expo-google-fonts/inter/${name}.ttf`)))
  ),
);

/** `draw` starts on the first page, within its margins. Every page that it adds gets the heading and a number. */
export async function pdfBytes(
  setup: PdfSetup,
  draw: (pdf: Pdf) => void | Promise<void>,
): Promise<Uint8Array<ArrayBuffer>> {
  const { pdf, finish } = openPdf(setup);
  await draw(pdf);
  finish();
  return await new Blob(await Array.fromAsync(pdf as AsyncIterable<Uint8Array<ArrayBuffer>>)).bytes();
}

/** For long documents: `pdf` is a stream that gives each page as the next is begun, and ends after `finish`. */
export function openPdf(setup: PdfSetup): { pdf: Pdf; finish(): void } {
  const pdf = new PrintingDocument({
    size: "A4",
    layout: setup.landscape ? "landscape" : "portrait",
    margins: MARGINS,
    autoFirstPage: false,
    lang: setup.language,
    displayTitle: true,
    info: { Title: setup.title, Creator: setup.brand.name, CreationDate: new Date(setup.createdAtMs) },
  });
  pdf.registerFont(FONTS.regular, REGULAR).registerFont(FONTS.bold, BOLD).font(FONTS.regular, 10);
  const logo = openLogo(pdf, setup.brand);
  // Every page points to this one drawing, so no page has to be kept until their number is known.
  const count = pdf.ref({ Type: "XObject", Subtype: "Form", BBox: [0, -3, COUNT_WIDTH, 10] });
  let pages = 0;
  pdf.on("pageAdded", () =>
    keepingStyle(pdf, () => {
      drawHeading(pdf, setup, logo);
      drawFoot(pdf, setup.footer, ++pages, count);
    }));
  pdf.addPage().fillColor(INK.text);
  return {
    pdf,
    finish() {
      writeCount(pdf, count, pages);
      pdf.end();
    },
  };
}

/** The part of the page between its margins. */
export function bodyOf({ page }: Pdf): { left: number; top: number; width: number; bottom: number } {
  const { left, right, top, bottom } = page.margins;
  return { left, top, width: page.width - left - right, bottom: page.height - bottom };
}

/** Begins a new page unless this much is left of the present one. Tells whether it did. */
export function makeRoom(pdf: Pdf, height: number): boolean {
  const isFull = pdf.y + height > bodyOf(pdf).bottom;
  if (isFull) pdf.addPage();
  return isFull;
}

/** It also becomes the document's present font. */
export function fontOf(pdf: Pdf, name: keyof typeof FONTS): EmbeddedFont {
  return internals(pdf.font(FONTS[name]))._font;
}

export function printableIn({ font }: EmbeddedFont, text: string): string {
  return printable(text, (codePoint) => font.hasGlyphForCodePoint(codePoint));
}

/** Every text passes `printableIn`, whoever draws or measures it. */
class PrintingDocument extends PDFDocument {
  override text(text: string, ...place: unknown[]): this {
    return super.text(this.#printable(text), ...place as []);
  }

  override widthOfString(text: string, options?: PDFKit.Mixins.TextOptions): number {
    return super.widthOfString(this.#printable(text), options);
  }

  override heightOfString(text: string, options?: PDFKit.Mixins.TextOptions): number {
    return super.heightOfString(this.#printable(text), options);
  }

  #printable(text: string): string {
    return printableIn(internals(this)._font, text);
  }
}

/** What pdfkit has and its published types leave out. */
interface Internals {
  _font: EmbeddedFont;
  _fontSize: number;
  _fillColor?: [string, number?];
  openImage(bytes: Uint8Array): Picture;
}

interface EmbeddedFont {
  id: string;
  font: { hasGlyphForCodePoint(codePoint: number): boolean };
  ref(): unknown;
  /** Gives each glyph's code in hex, and its width in thousandths of the size. */
  encode(text: string, features?: string[]): [string[], { advanceWidth: number }[]];
}

interface Picture {
  width: number;
  height: number;
}

function internals(pdf: Pdf): Internals {
  return pdf as unknown as Internals;
}

function openLogo(pdf: Pdf, { logo }: PdfBrand): Picture | null {
  try {
    return logo && ["image/png", "image/jpeg"].includes(logo.type)
      ? internals(pdf).openImage(logo.bytes)
      : null;
  } catch {
    // A damaged logo is no reason to refuse the document.
    return null;
  }
}

/** A page can be added in the middle of a paragraph, which must go on as it was. */
function keepingStyle(pdf: Pdf, draw: () => void): void {
  const { x, y } = pdf;
  const { _font, _fontSize, _fillColor = [INK.text] } = internals(pdf);
  draw();
  Object.assign(pdf, { x, y, _font, _fontSize }).fillColor(..._fillColor);
}

function drawHeading(pdf: Pdf, { brand, title }: PdfSetup, logo: Picture | null): void {
  const { left, width } = bodyOf(pdf);
  const scale = logo ? Math.min(LOGO.width / logo.width, LOGO.height / logo.height) : 0;
  if (logo) pdf.image(logo as unknown as string, left, 25, { scale });
  const nameX = left + (logo ? logo.width * scale + 8 : 0);
  pdf.font(FONTS.bold, 13).fillColor(brand.colour).text(brand.name, nameX, 27, { lineBreak: false });
  pdf.font(FONTS.regular, 9).fillColor(INK.muted);
  const shown = shortened(pdf, title, width / 2);
  pdf.text(shown, left + width - pdf.widthOfString(shown), 31, { lineBreak: false });
  pdf.rect(left, 50, width, 1.2).fill(brand.colour);
}

function drawFoot(pdf: Pdf, footer: string, page: number, count: PDFKit.PDFKitReference): void {
  const { left, width, bottom } = bodyOf(pdf);
  const [y, countX, number] = [bottom + 20, left + width - COUNT_WIDTH, `${page} / `];
  const placed = { lineBreak: false, baseline: "alphabetic" } as const;
  pdf.font(FONTS.regular, FOOT_SIZE).fillColor(INK.muted);
  pdf.text(shortened(pdf, footer, width - 70), left, y, placed);
  pdf.text(number, countX - pdf.widthOfString(number), y, placed);
  pdf.page.xobjects.PageCount = count;
  pdf.save().transform(1, 0, 0, -1, countX, y).addContent("/PageCount Do").restore();
}

function writeCount(pdf: Pdf, count: PDFKit.PDFKitReference, pages: number): void {
  const font = fontOf(pdf, "regular");
  Object.assign(count.data, { Resources: { Font: { [font.id]: font.ref() } } });
  count.end(`BT /${font.id} ${FOOT_SIZE} Tf <${font.encode(`${pages}`)[0].join("")}> Tj ET`);
}

function shortened(pdf: Pdf, text: string, width: number): string {
  const letters = [...text];
  if (pdf.widthOfString(text) <= width) return text;
  while (letters.length > 0 && pdf.widthOfString(`${letters.join("")}…`) > width) letters.pop();
  return `${letters.join("")}…`;
}
