export { isLanguage, type Language, LANGUAGE_NAMES, languageOf, LANGUAGES, LOCALES } from "./languages.ts";
export {
  type MessageKey,
  problemText,
  type Texts,
  textsFor,
  type Translate,
  translator,
} from "./translator.ts";
