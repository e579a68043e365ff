import { definePortal } from "@/adapters/http/page-state.ts";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { PATHS } from "@/components/links.ts";
import { Tabs } from "@/components/Tabs.tsx";

const TABS = [["", "GpsTracker"], ["/bluetooth", "Bluetooth"], ["/phone", "PhoneApp"], [
  "/import",
  "FromFile",
]] as const;

export default definePortal.layout(function AddTerminalLayout({ Component, state: { t }, url }) {
  return (
    <div class="page page-narrow">
      <Stylesheet of="fleet" />
      <Tabs
        label={t("AddUnit")}
        url={url}
        tabs={TABS.map(([path, label]) => [PATHS.addUnit + path, t(label)])}
      />
      <Component />
    </div>
  );
});
