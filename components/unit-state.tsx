// How a unit's state is worded and drawn, in the live map and in its table alike.
import type { ReactElement } from "react";
import type { Texts } from "@/adapters/i18n/mod.ts";
import type { LiveState, LiveUnit } from "@/domain/live/mod.ts";
import type { Marker, VehicleType } from "@/domain/units/mod.ts";
import { fill, type Format } from "./format.ts";
import { Icon, type IconShape } from "./Icon.tsx";
import * as icons from "./icons.ts";

export const UNIT_STATE_TEXTS = [
  "Driving",
  "ParkedSince",
  "UnderWay",
  "LyingStillSince",
  "SilentSince",
  "WaitingForFirstReport",
  "Hidden",
  "LockedBy",
  "HeardAt",
  "NotHeardYet",
  "Guarded",
  "TheftMode",
] as const;

export const VEHICLE_ICONS: Record<VehicleType, IconShape> = {
  car: icons.carIcon,
  van: icons.vanIcon,
  truck: icons.truckIcon,
  bus: icons.busIcon,
  motorboat: icons.motorboatIcon,
  tractor: icons.tractorIcon,
  trailer: icons.trailerIcon,
  machine: icons.machineIcon,
  motorcycle: icons.motorcycleIcon,
  cycle: icons.cycleIcon,
  excavator: icons.excavatorIcon,
  forklift: icons.forkliftIcon,
  snowmobile: icons.snowmobileIcon,
  sailboat: icons.sailboatIcon,
  waterjet: icons.waterjetIcon,
  container: icons.containerIcon,
  tool: icons.toolIcon,
  person: icons.personIcon,
};

export const STATE_ICONS: Record<LiveState, IconShape> = {
  driving: icons.drivingIcon,
  parked: icons.parkedIcon,
  silent: icons.silentIcon,
  waiting: icons.waitingIcon,
  hidden: icons.hiddenIcon,
};

/** A boat neither drives nor parks. */
export function isBoat({ vehicleType }: { vehicleType: VehicleType }): boolean {
  return vehicleType === "motorboat" || vehicleType === "sailboat" || vehicleType === "waterjet";
}

export interface Wording {
  texts: Texts<typeof UNIT_STATE_TEXTS>;
  format: Format;
  nowMs: number;
}

export function MarkerBadge({ marker: { icon, colour } }: { marker: Marker }): ReactElement {
  return (
    <span class={`unit-badge in-${colour}`}>
      <Icon of={VEHICLE_ICONS[icon]} />
    </span>
  );
}

export function UnitState({ unit, wording }: { unit: LiveUnit; wording: Wording }): ReactElement {
  return (
    <span class={`unit-state is-${unit.state}`}>
      <Icon
        of={unit.lockedBy
          ? icons.lockIcon
          : unit.tag && unit.state === "parked"
          ? icons.bluetoothIcon
          : STATE_ICONS[unit.state]}
      />
      <span>
        {unit.stolen && <strong class="stolen">{`${wording.texts.TheftMode} · `}</strong>}
        {stateText(unit, wording)}
        {unit.guarded && !unit.stolen && ` · ${wording.texts.Guarded}`}
      </span>
    </span>
  );
}

function stateText(unit: LiveUnit, { texts, format, nowMs }: Wording): string {
  const { state, sinceMs, speedKmh, tag, lockedBy } = unit;
  if (state === "hidden") return lockedBy ? fill(texts.LockedBy, { name: lockedBy }) : texts.Hidden;
  if (sinceMs === null) return tag ? texts.NotHeardYet : texts.WaitingForFirstReport;
  if (tag) return fill(texts.HeardAt, { time: format.moment(sinceMs, nowMs) });
  const [moving, still] = isBoat(unit)
    ? [texts.UnderWay, texts.LyingStillSince]
    : [texts.Driving, texts.ParkedSince];
  if (state === "driving") return speedKmh === null ? moving : `${moving} · ${format.speed(speedKmh)}`;
  return fill(state === "parked" ? still : texts.SilentSince, {
    time: format.moment(sinceMs, nowMs),
  });
}

/** Fewer digits are part of a name, such as "Van 12", and would be found in most IMEIs by chance. */
const MIN_IMEI_DIGITS = 5;

/** Every word must be found somewhere. A plate matches with or without a space or hyphen. */
export function matchesSearch(unit: LiveUnit, search: string): boolean {
  const text = [unit.name, unit.registrationNumber, unit.address].join(" ").toLowerCase();
  return search.toLowerCase().split(/[\s-]+/)
    .every((word) =>
      text.includes(word) || (word.length >= MIN_IMEI_DIGITS && unit.imei.includes(word.toUpperCase()))
    );
}
