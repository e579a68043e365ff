import type { ReactElement } from "react";
import { fill } from "@/components/format.ts";
import { Icon } from "@/components/Icon.tsx";
import { closeIcon, followIcon, routeIcon } from "@/components/icons.ts";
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
  trackerAddress: { host: string; port: number };
  wording: LiveWording;
  onFollow(following: boolean): void;
  onClose(): void;
}

export function UnitCard(
  { unit, following, openings, trackerAddress, wording, onFollow, onClose }: UnitCardProps,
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
      {unit.state === "waiting"
        ? <p>{fill(texts.ConnectTrackerAdvice, { ...trackerAddress, imei: unit.imei })}</p>
        : (
          <>
            <dl class="facts">
              {factsOf(unit, wording).map(([label, value]) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
            <div class="actions">
              {unit.position && (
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
              <a class="button" href={withQuery(PATHS.tripLog, { imei: unit.imei })}>
                <Icon of={routeIcon} />
                {texts.TripLog}
              </a>
            </div>
          </>
        )}
    </section>
  );
}

function factsOf(
  { address, atMs, state, headingDeg, ignition }: LiveUnit,
  { texts, format, nowMs }: LiveWording,
): string[][] {
  const facts = [[
    texts.LastAddress,
    address ?? (state === "hidden" ? texts.HiddenAdvice : texts.NoPositionYet),
  ]];
  if (atMs !== null) facts.push([texts.LastReport, format.moment(atMs, nowMs)]);
  if (state === "driving" && headingDeg !== null) {
    facts.push([
      texts.Heading,
      `${texts.CompassPoints.split(" ")[Math.round(headingDeg / 45) % 8]} ${headingDeg}°`,
    ]);
  }
  if (ignition !== null) facts.push([texts.Ignition, ignition ? texts.On : texts.Off]);
  return facts;
}
