import type { ReactElement } from "react";
import { type Language, LANGUAGE_NAMES, LANGUAGES, type Translate } from "@/adapters/i18n/mod.ts";
import { Icon } from "../Icon.tsx";
import { checkIcon, chevronDownIcon } from "../icons.ts";
import { withQuery } from "../links.ts";

const NORDIC_CROSS = "M8 0v16M0 8h22";
const SALTIRE = "M0 0l22 16M22 0L0 16";
const CROSS = "M11 0v16M0 8h22";

/** A ground colour, then strokes as path, colour and width. */
const FLAGS: Record<Language, [string, ...[string, string, number][]]> = {
  sv: ["#006aa7", [NORDIC_CROSS, "#fecc02", 3]],
  no: ["#ba0c2f", [NORDIC_CROSS, "#fff", 4], [NORDIC_CROSS, "#00205b", 2]],
  en: ["#012169", [SALTIRE, "#fff", 3], [SALTIRE, "#c8102e", 1], [CROSS, "#fff", 5], [CROSS, "#c8102e", 3]],
};

export function LanguagePicker(
  { language, url, t }: { language: Language; url: URL; t: Translate },
): ReactElement {
  return (
    <details class="dropdown dropdown-end" name="dropdown">
      <summary class="button button-quiet" aria-label={`${t("Language")}: ${LANGUAGE_NAMES[language]}`}>
        <Flag language={language} />
        <Icon of={chevronDownIcon} />
      </summary>
      <div class="dropdown-panel">
        {LANGUAGES.map((option) => (
          <a
            key={option}
            class="dropdown-item"
            href={withQuery(url, { lang: option })}
            lang={option}
            aria-current={option === language ? "true" : undefined}
          >
            <Flag language={option} />
            <span>{LANGUAGE_NAMES[option]}</span>
            {option === language && <Icon of={checkIcon} />}
          </a>
        ))}
      </div>
    </details>
  );
}

function Flag({ language }: { language: Language }): ReactElement {
  const [ground, ...strokes] = FLAGS[language];
  return (
    <svg class="flag" viewBox="0 0 22 16" aria-hidden="true">
      <rect width="22" height="16" fill={ground} />
      {strokes.map(([path, colour, width], index) => (
        <path key={index} d={path} stroke={colour} stroke-width={width} />
      ))}
    </svg>
  );
}
