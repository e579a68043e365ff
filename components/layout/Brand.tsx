import type { ReactElement } from "react";

export const BRAND_NAME = "Milsten";

export function Brand(): ReactElement {
  return (
    <a class="brand" href="/">
      <svg viewBox="0 0 32 32" aria-hidden="true">
        <path class="brand-stone" d="M6 27V13a10 10 0 0 1 20 0v14h3v3H3v-3z" />
        <path class="brand-mark" d="M11 21v-8l5 5 5-5v8" />
      </svg>
      {BRAND_NAME}
    </a>
  );
}
