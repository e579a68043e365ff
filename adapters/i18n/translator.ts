import { createInstance } from "i18next";
import { METRES_IN } from "@/components/format.ts";
import type { DistanceUnit, MessageValues, Problem } from "@/domain/kernel/mod.ts";
import { type Language, LANGUAGES } from "./languages.ts";
import { MESSAGES } from "./messages/mod.ts";

export type MessageKey = keyof typeof MESSAGES;
export type Translate = (key: MessageKey, values?: MessageValues) => string;

/** An island's strings. They keep their `{{placeholders}}`, which `fill` completes in the browser. */
export type Texts<Keys extends readonly MessageKey[]> = Record<Keys[number], string>;

const i18next = createInstance({
  resources: Object.fromEntries(
    LANGUAGES.map((language) => [language, { translation: resourcesOf(language) }]),
  ),
  fallbackLng: false,
  keySeparator: false,
  nsSeparator: false,
  initAsync: false,
  // JSX escapes, and doing it twice would show the entities.
  interpolation: { escapeValue: false },
});
i18next.init();
// `{{valueM, distance}}` shows metres in the message's `distanceUnit`, so that no refusal has to convert them.
i18next.services.formatter?.add(
  "distance",
  (metres: number, language, { distanceUnit }: { distanceUnit: DistanceUnit }) =>
    `${(metres / METRES_IN[distanceUnit]).toLocaleString(language)} ${distanceUnit}`,
);

export function translator(language: Language): Translate {
  const t = i18next.getFixedT(language);
  return (key, values = {}) =>
    t(key, { replace: values, ...typeof values.count === "number" && { count: values.count } });
}

export function problemText(t: Translate, { key, values }: Problem): string {
  return t(key, values);
}

export function textsFor<Keys extends readonly MessageKey[]>(t: Translate, keys: Keys): Texts<Keys> {
  return Object.fromEntries(keys.map((key) => [key, t(key)])) as Texts<Keys>;
}

function resourcesOf(language: Language): Record<string, string> {
  return Object.fromEntries(
    Object.entries(MESSAGES).flatMap(([key, message]) => {
      const text = message[language];
      return typeof text === "string"
        ? [[key, text]]
        : [[`${key}_one`, text.one], [`${key}_other`, text.other]];
    }),
  );
}
