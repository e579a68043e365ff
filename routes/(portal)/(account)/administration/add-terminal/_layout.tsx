import { definePortal } from "@/adapters/http/page-state.ts";
import { PATHS } from "@/components/links.ts";
import { Tabs } from "@/components/Tabs.tsx";
import { FleetStyles } from "@/components/units/FleetPage.tsx";

const TABS = [["", "GpsTracker"], ["/bluetooth", "Bluetooth"], ["/phone", "PhoneApp"], [
  "/import",
  "FromFile",
]] as const;

export default definePortal.layout(function AddTerminalLayout({ Component, state: { t }, url }) {
  return (
    <div class="page page-narrow">
      <FleetStyles />
      <Tabs
        label={t("AddUnit")}
        url={url}
        tabs={TABS.map(([path, label]) => [PATHS.addUnit + path, t(label)])}
      />
      <Component />
    </div>
  );
});
