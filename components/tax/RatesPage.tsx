import type { ReactElement, ReactNode } from "react";
import type { Translate } from "@/adapters/i18n/mod.ts";
import { Stylesheet } from "../Stylesheet.tsx";
import { PATHS } from "../links.ts";
import { COUNTRY_LABELS, optionsOf } from "../options.ts";
import { Tabs } from "../Tabs.tsx";

/** The frame of the operator's pages for rates and toll data. */
export function RatesPage(
  { url, t, children }: { url: URL; t: Translate; children: ReactNode },
): ReactElement {
  const tabs = optionsOf(t, { ...COUNTRY_LABELS, tolls: "TollStations" });
  return (
    <div class="page">
      <Stylesheet of="tax" />
      <Tabs
        label={t("RatesAndTolls")}
        url={url}
        tabs={tabs.map(([name, text]) => [`${PATHS.rates}/${name}`, text])}
      />
      {children}
    </div>
  );
}
