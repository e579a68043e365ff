// Tells English by its words: those that the English messages use and the other language's never do.
import { fileURLToPath } from "node:url";
import { MESSAGES } from "@/adapters/i18n/messages/mod.ts";
import { filesBelow } from "@/adapters/web/files.ts";

export const formsOf = (message) => typeof message === "string" ? [message] : Object.values(message);
export const proseOf = (text) => text.replaceAll(/\{\{.*?\}\}|`.*?`/g, "");
export const wordsOf = (text) => proseOf(text).toLowerCase().match(/\p{L}{3,}/gu) ?? [];

const vocabularyOf = (language) =>
  new Set(Object.values(MESSAGES).flatMap((message) => formsOf(message[language]).flatMap(wordsOf)));
const ONLY_ENGLISH = Object.fromEntries(
  ["sv", "no"].map((language) => [language, vocabularyOf("en").difference(vocabularyOf(language))]),
);

/** The demo's people write in English. The longest first, since one can be part of another. */
const DEMO = fileURLToPath(new URL("../../adapters/demo", import.meta.url));
const DEMO_TEXTS = filesBelow(DEMO)
  .flatMap((
    file,
  ) => [...Deno.readTextFileSync(`${DEMO}/${file}`).matchAll(/["`](\p{Lu}[^"`$\n]{2,})["`$]/gu)])
  .map(([, text]) => text).sort((a, b) => b.length - a.length);

/** Code, what people have typed, and what says that it is English. */
export function isNotTranslated({ name, attribs }) {
  return ["code", "pre", "textarea"].includes(name) || attribs.lang === "en";
}

const NAMES = /(GET|POST|PUT) \S+|\S*[@/_]\S*|\b(English|New Zealand|OpenStreetMap|[A-Z]{3})\b/g;

/** Names, addresses and the demo's own texts aside. */
export function englishIn(text, language) {
  const englishOf = (part) => wordsOf(part).filter((word) => ONLY_ENGLISH[language].has(word));
  if (englishOf(text).length === 0) return [];
  return englishOf(
    DEMO_TEXTS.reduce((rest, own) => rest.replaceAll(own, " "), text.replaceAll(NAMES, " ")),
  );
}
