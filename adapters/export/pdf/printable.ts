// A character that the font lacks would print as a box.

const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;
/** The font has all of these, and nearly every text has no others. */
const COMMON = /^[\n -~\u00a0-\u017f–·…]*$/;

const graphemes = new Intl.Segmenter();

/** Emoji are left out, unless nothing would remain. Any other character loses its accents, or becomes a question mark. */
export function printable(text: string, hasGlyph: (codePoint: number) => boolean): string {
  if (COMMON.test(text)) return text;
  const canPrint = (some: string): boolean =>
    [...some].every((letter) => letter === "\n" || hasGlyph(letter.codePointAt(0) ?? 0));
  if (canPrint(text)) return text;
  const parts = Array.from(graphemes.segment(text.normalize()), ({ segment }) => {
    if (canPrint(segment)) return segment;
    const plain = segment.normalize("NFKD").replaceAll(/[\p{M}\p{Cf}]/gu, "");
    if (canPrint(plain)) return plain;
    return /\s/.test(segment) ? segment.includes("\n") ? "\n" : " " : EMOJI.test(segment) ? "" : "?";
  });
  return parts.join("").replaceAll(/ {2,}/g, " ").trim() || "?";
}
