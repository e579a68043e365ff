// Sets plain text letter by letter, with figures of equal width. pdfkit's own text is shaped word by word and
// remembers every word, which takes too long and too much memory for a table of thousands of pages.
import { fontOf, type FONTS, type Pdf, printableIn } from "./document.ts";

interface Glyph {
  hex: string;
  /** At size 1. */
  width: number;
}

export class Typeface {
  readonly #font: ReturnType<typeof fontOf>;
  readonly #glyphs = new Map<string, Glyph>();

  constructor(pdf: Pdf, name: keyof typeof FONTS) {
    this.#font = fontOf(pdf, name);
  }

  width(text: string, size: number): number {
    let width = 0;
    for (const letter of text) width += this.#glyph(letter).width;
    return width * size;
  }

  /** Breaks between words, and within one only when it is longer than a line. */
  lines(text: string, size: number, width: number): string[] {
    const plain = printableIn(this.#font, text.normalize().replaceAll(/\p{Cc}+/gu, " "));
    if (this.width(plain, size) <= width) return [plain];
    const lines: string[] = [];
    let line = "";
    for (const word of plain.split(" ")) {
      if (line && this.width(`${line} ${word}`, size) > width) {
        lines.push(line);
        line = "";
      }
      for (const letter of line ? ` ${word}` : word) {
        if (line && this.width(line + letter, size) > width) {
          lines.push(line);
          line = "";
        }
        line += letter;
      }
    }
    return [...lines, line];
  }

  /** For `addContent`. The page's heading has already made both fonts known to it. */
  draw(
    text: string,
    { x, baseline, size, colour }: { x: number; baseline: number; size: number; colour: string },
  ): string {
    let hex = "";
    for (const letter of text) hex += this.#glyph(letter).hex;
    const place = `1 0 0 -1 ${x.toFixed(1)} ${baseline.toFixed(1)} Tm`;
    return `BT ${colour} rg /${this.#font.id} ${size} Tf ${place} <${hex}> Tj ET\n`;
  }

  #glyph(letter: string): Glyph {
    const known = this.#glyphs.get(letter);
    if (known) return known;
    const [codes, positions] = this.#font.encode(letter, /\d/.test(letter) ? ["tnum"] : undefined);
    const glyph = {
      hex: codes.join(""),
      width: positions.reduce((sum, one) => sum + one.advanceWidth, 0) / 1000,
    };
    this.#glyphs.set(letter, glyph);
    return glyph;
  }
}

/** `#rrggbb` as `draw` takes it. */
export function inkOf(colour: string): string {
  return [1, 3, 5].map((at) => (parseInt(colour.slice(at, at + 2), 16) / 255).toFixed(2)).join(" ");
}
