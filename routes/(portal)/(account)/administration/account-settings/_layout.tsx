import { definePortal } from "@/adapters/http/page-state.ts";
import { PATHS } from "@/components/links.ts";
import { Tabs } from "@/components/Tabs.tsx";

const TABS = [
  ["", "Details"],
  ["/lists", "Lists"],
  ["/other-trips", "OtherKindsTab"],
  ["/fuel-prices", "FuelPrices"],
  ["/api-tokens", "ApiTokens"],
  ["/data", "AccountData"],
] as const;

export default definePortal.layout(function SettingsLayout({ Component, state: { t }, url }) {
  return (
    <div class="page page-narrow">
      <Tabs
        label={t("AccountSettings")}
        url={url}
        tabs={TABS.map(([path, label]) => [PATHS.settings + path, t(label)])}
      />
      <Component />
    </div>
  );
});
