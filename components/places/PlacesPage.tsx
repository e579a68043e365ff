import type { ReactElement, ReactNode } from "react";
import type { Translate } from "@/adapters/i18n/mod.ts";
import { Stylesheet } from "../Stylesheet.tsx";
import { PATHS } from "../links.ts";
import { Tabs } from "../Tabs.tsx";

export const PLACE_KIND_LABELS = {
  customer: "PlaceKindCustomer",
  work: "PlaceKindWork",
  home: "PlaceKindHome",
  other: "PlaceKindOther",
} as const;

/** The frame of the list of places and the list of rules. */
export function PlacesPage(
  { t, url, children }: { t: Translate; url: URL; children: ReactNode },
): ReactElement {
  return (
    <div class="page">
      <Stylesheet of="places" />
      <Tabs
        label={t("Places")}
        url={url}
        tabs={[[PATHS.places, t("Places")], [PATHS.rules, t("PlaceRules")]]}
      />
      {children}
    </div>
  );
}

export function placeUrl(id: string): string {
  return `${PATHS.place}/${id}`;
}
