import type { ReactElement } from "react";
import { Facts } from "@/components/Facts.tsx";
import { Icon } from "@/components/Icon.tsx";
import { closeIcon, followIcon, routeIcon, settingsIcon, theftIcon, zoneIcon } from "@/components/icons.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { UnitState } from "@/components/unit-state.tsx";
import type { LiveUnit } from "@/domain/live/mod.ts";
import { usePanel } from "../shared/use-panel.ts";
import type { LiveWording } from "./texts.ts";

interface UnitCardProps {
  unit: LiveUnit;
  following: boolean;
  /** How many times the user has chosen a unit. */
  openings: number;
  mayGuard: boolean;
  wording: LiveWording;
  onFollow(following: boolean): void;
  onClose(): void;
}

export function UnitCard(
  { unit, following, openings, mayGuard, wording, onFollow, onClose }: UnitCardProps,
): ReactElement {
  const { texts } = wording;
  return (
    <section class="unit-card" ref={usePanel(openings, onClose)} tabindex={-1} aria-label={unit.name}>
      <header>
        <h2>{unit.name}</h2>
        {unit.registrationNumber && <span class="plate">{unit.registrationNumber}</span>}
        <button class="button button-quiet" type="button" aria-label={texts.Close} onClick={onClose}>
          <Icon of={closeIcon} />
        </button>
      </header>
      <UnitState unit={unit} wording={wording} />
      {unit.state === "waiting" && !unit.tag && <p>{texts.ConnectTrackerAdvice}</p>}
      {unit.state !== "waiting" && !unit.lockedBy && <Facts facts={factsOf(unit, wording)} />}
      {unit.name === unit.imei && unit.state !== "waiting" && !unit.tag && (
        <a href={withQuery(`${PATHS.unit}/tracker`, { imei: unit.imei })}>{texts.GiveUnitAName}</a>
      )}
      {!unit.tag && <GuardAction unit={unit} mayGuard={mayGuard} wording={wording} />}
      {!unit.lockedBy && (
        <div class="actions">
          {unit.position && !unit.tag && (
            <button
              class="button"
              type="button"
              aria-pressed={following}
              onClick={() => onFollow(!following)}
            >
              <Icon of={followIcon} />
              {texts.Follow}
            </button>
          )}
          {unit.state !== "waiting" && !unit.tag && (
            <a class="button" href={withQuery(PATHS.tripLog, { imei: unit.imei })}>
              <Icon of={routeIcon} />
              {texts.TripLog}
            </a>
          )}
          <a class="button" href={pageOf(unit)} aria-label={texts.UnitSettings} title={texts.UnitSettings}>
            <Icon of={settingsIcon} />
            {(unit.state === "waiting" || unit.tag) && texts.UnitSettings}
          </a>
        </div>
      )}
    </section>
  );
}

function GuardAction(
  { unit: { imei, state, position, guarded, stolen }, mayGuard, wording: { texts } }: Pick<
    UnitCardProps,
    "unit" | "mayGuard" | "wording"
  >,
): ReactElement | null {
  const page = withQuery(stolen ? PATHS.theft : PATHS.unitAlarms, { imei });
  const icon = <Icon of={stolen ? theftIcon : zoneIcon} />;
  if (stolen || guarded) {
    return <a class="button" href={page}>{icon}{stolen ? texts.TheftMode : texts.Guard}</a>;
  }
  return mayGuard && position && state !== "driving"
    ? (
      <form class="stack" method="post" action={page}>
        <button class="button" type="submit" name="action" value="guard">{icon}{texts.GuardHere}</button>
      </form>
    )
    : null;
}

function pageOf({ imei, tag, state }: LiveUnit): string {
  if (tag) return withQuery(PATHS.bluetoothUnit, { mac: imei });
  return withQuery(state === "waiting" ? `${PATHS.unit}/tracker` : PATHS.unit, { imei });
}

function factsOf(
  { address, tag, atMs, state, headingDeg, ignition }: LiveUnit,
  { texts, format, nowMs }: LiveWording,
): [string, string][] {
  const facts: [string, string][] = [[
    texts.LastAddress,
    address ?? (state === "hidden" ? texts.HiddenAdvice : texts.NoPositionYet),
  ]];
  if (tag?.heardBy) facts.push([texts.HeardBy, tag.heardBy]);
  if (atMs !== null && !tag) facts.push([texts.LastReport, format.moment(atMs, nowMs)]);
  if (state === "driving" && headingDeg !== null) {
    facts.push([
      texts.Heading,
      `${texts.CompassPoints.split(" ")[Math.round(headingDeg / 45) % 8]} ${headingDeg}°`,
    ]);
  }
  if (ignition !== null) facts.push([texts.Ignition, ignition ? texts.On : texts.Off]);
  return facts;
}
