import { type ReactElement, useMemo, useState } from "react";
import { formatFor, type FormatSettings } from "@/components/format.ts";
import { Icon } from "@/components/Icon.tsx";
import { searchIcon } from "@/components/icons.ts";
import { Notice } from "@/components/Notice.tsx";
import { matchesSearch } from "@/components/unit-state.tsx";
import { noMatchKey } from "@/components/units/no-match.ts";
import type { LiveState, LiveUnit } from "@/domain/live/mod.ts";
import { FleetMap } from "./live-map/FleetMap.tsx";
import type { LiveWording } from "./live-map/texts.ts";
import { UnitCard } from "./live-map/UnitCard.tsx";
import { UnitList } from "./live-map/UnitList.tsx";
import { useFleet } from "./live-map/use-fleet.ts";
import type { MapSettings } from "./map/use-map.ts";
import { rememberInUrl } from "./shared/address-bar.ts";

const STATE_FILTERS = [["", "All"], ["driving", "Driving"], ["parked", "Parked"], [
  "silent",
  "Silent",
]] as const;

interface LiveMapProps {
  /** The first rows of the list. The stream brings the rest. */
  firstUnits: LiveUnit[];
  view: { search: string; state: string; imei: string | null };
  nowMs: number;
  map: MapSettings;
  format: FormatSettings;
  texts: LiveWording["texts"];
  mayGuard: boolean;
}

export default function LiveMap(props: LiveMapProps): ReactElement {
  const { texts } = props;
  const { units, snapshots, connected } = useFleet(props.firstUnits, props.format.locale);
  const [search, setSearch] = useState(props.view.search);
  const [stateFilter, setStateFilter] = useState(props.view.state);
  const [chosenImei, setChosenImei] = useState(props.view.imei);
  const [following, setFollowing] = useState(true);
  const [openings, setOpenings] = useState(0);
  // The server's clock, carried forward: a phone's own may be wrong.
  const clockOffsetMs = useMemo(() => props.nowMs - Date.now(), []);
  const wording: LiveWording = { texts, format: formatFor(props.format), nowMs: Date.now() + clockOffsetMs };

  const found = useMemo(() => units.filter((unit) => matchesSearch(unit, search)), [units, search]);
  const inState = (state: LiveState | string): LiveUnit[] =>
    state ? found.filter((unit) => unit.state === state) : found;
  const shown = useMemo(() => inState(stateFilter), [found, stateFilter]);
  const chosen = units.find(({ imei }) => imei === chosenImei);

  function choose(imei: string | null): void {
    setChosenImei(imei);
    setFollowing(true);
    setOpenings((count) => count + 1);
    rememberInUrl({ imei });
  }

  return (
    <div class="live">
      <section class="live-panel">
        <label class="search">
          <Icon of={searchIcon} />
          <input
            type="search"
            value={search}
            placeholder={texts.SearchUnits}
            aria-label={texts.SearchUnits}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
            onBlur={() => rememberInUrl({ q: search })}
          />
        </label>
        <div class="chips">
          {STATE_FILTERS.map(([state, label]) => (
            <button
              key={state}
              class="chip"
              type="button"
              aria-pressed={state === stateFilter}
              onClick={() => {
                setStateFilter(state);
                rememberInUrl({ state });
              }}
            >
              {texts[label]} <small>{inState(state).length}</small>
            </button>
          ))}
        </div>
        <UnitList
          units={shown}
          chosenImei={chosenImei}
          whenEmpty={texts[found.length === 0 ? noMatchKey(search) : "NoUnitMatches"]}
          wording={wording}
          onChoose={choose}
        />
      </section>
      <FleetMap
        units={shown}
        chosen={chosen}
        following={following}
        snapshots={snapshots}
        settings={props.map}
        wording={wording}
        onChoose={choose}
        onFollow={setFollowing}
      />
      {!connected && (
        <div class="live-offline">
          <Notice kind="info">{texts.Reconnecting}</Notice>
        </div>
      )}
      {chosen && (
        <UnitCard
          unit={chosen}
          openings={openings}
          mayGuard={props.mayGuard}
          following={following}
          wording={wording}
          onFollow={setFollowing}
          onClose={() => choose(null)}
        />
      )}
    </div>
  );
}
