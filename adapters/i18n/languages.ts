import { DEFAULT_LANGUAGE, type Language, LANGUAGES } from "@/domain/kernel/mod.ts";

export { type Language, LANGUAGES };

export const LANGUAGE_NAMES: Record<Language, string> = { sv: "Svenska", en: "English", no: "Norsk" };

/** For dates and numbers. */
export const LOCALES: Record<Language, string> = { sv: "sv-SE", en: "en-GB", no: "nb-NO" };

/** One message in every language. A message with a `count` has a form for one and a form for the rest. */
export type Message = Record<Language, string> | Record<Language, { one: string; other: string }>;

export function isLanguage(text: unknown): text is Language {
  return LANGUAGES.some((language) => language === text);
}

/** The first of the choices that is a language of ours, else the first such that the browser asks for. */
export function languageOf(req: Request, ...choices: unknown[]): Language {
  const accepted = (req.headers.get("accept-language") ?? "").split(",")
    .map((range) => range.trim().toLowerCase().split(/[-;]/)[0]?.replace(/^n[bn]$/, "no"));
  return [...choices, ...accepted].find(isLanguage) ?? DEFAULT_LANGUAGE;
}
