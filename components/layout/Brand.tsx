import type { ReactElement } from "react";
import type { Subsite } from "@/domain/sites/mod.ts";

/** The stylesheet's own `--brand`, for mail and for the form that changes it. */
export const DEFAULT_BRAND_COLOUR = "#0d6470";

export function logoPath({ id, logoVersion }: Subsite): string | null {
  return logoVersion && `/brand/${id}/logo?v=${logoVersion}`;
}

export function Brand({ subsite }: { subsite: Subsite }): ReactElement {
  const { brand } = subsite;
  const logo = logoPath(subsite);
  return (
    <a class="brand" href="/">
      {logo ? <img src={logo} alt="" /> : (
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <path class="brand-stone" d="M6 27V13a10 10 0 0 1 20 0v14h3v3H3v-3z" />
          {brand === "Milsten" && <path class="brand-mark" d="M11 21v-8l5 5 5-5v8" />}
        </svg>
      )}
      <span>{brand}</span>
    </a>
  );
}
