import { asker } from "@/adapters/http/answers.ts";
import { definePortal, formatSettingsOf, mapSettingsOf } from "@/adapters/http/page-state.ts";
import { LOCALES, textsFor } from "@/adapters/i18n/mod.ts";
import { page } from "@/adapters/web/mod.ts";
import { formatFor } from "@/components/format.ts";
import { NoUnits } from "@/components/NoUnits.tsx";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { matchesSearch } from "@/components/unit-state.tsx";
import { UnitTable } from "@/components/UnitTable.tsx";
import { DueMonthNotice } from "@/components/logbook/months.tsx";
import { byName } from "@/components/name-order.ts";
import { getMonthToFinish, type MonthToFinish } from "@/domain/attestation/mod.ts";
import { hasAccess } from "@/domain/kernel/mod.ts";
import { listLiveTags, listLiveUnits, type LiveUnit } from "@/domain/live/mod.ts";
import { LIVE_MAP_TEXTS } from "@/islands/live-map/texts.ts";
import { ROWS_IN_WINDOW } from "@/islands/live-map/UnitList.tsx";
import LiveMap from "@/islands/LiveMap.tsx";

interface Data {
  units: LiveUnit[];
  /** A login leads here, so this is where a driver learns of it. */
  due: MonthToFinish | null;
}

export const handler = definePortal.handlers<Data>({
  async GET({ state }) {
    state.title = state.t("LiveMap");
    const ask = asker(state);
    const units = [...await ask(listLiveUnits), ...await ask(listLiveTags)];
    return page({ units: units.sort(byName(LOCALES[state.language])), due: await ask(getMonthToFinish) });
  },
});

export default definePortal.page<Data>(function RealtimeTracking({ data: { units, due }, state, url }) {
  const { t } = state;
  if (units.length === 0) return <NoUnits t={t} />;
  const format = formatSettingsOf(state);
  const texts = textsFor(t, LIVE_MAP_TEXTS);
  const nowMs = state.deps.clock.nowMs();
  const view = {
    search: url.searchParams.get("q") ?? "",
    state: url.searchParams.get("state") ?? "",
    // A lone unit is what its owner came to see.
    imei: url.searchParams.get("imei") ?? (units.length === 1 ? units[0]?.imei ?? null : null),
  };
  return (
    <>
      <Stylesheet of="maps" />
      {due && <DueMonthNotice due={due} state={state} />}
      <div class="fills-page needs-script">
        <LiveMap
          firstUnits={units.filter((unit) => matchesSearch(unit, view.search)).slice(0, ROWS_IN_WINDOW)}
          view={view}
          nowMs={nowMs}
          map={mapSettingsOf(state)}
          format={format}
          texts={texts}
          mayGuard={hasAccess(state.actor, "editZones")}
        />
      </div>
      <noscript>
        <UnitTable units={units} url={url} wording={{ texts, format: formatFor(format), nowMs }} t={t} />
      </noscript>
    </>
  );
});
