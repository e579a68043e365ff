import type { Texts } from "@/adapters/i18n/mod.ts";
import { UNIT_STATE_TEXTS, type Wording } from "@/components/unit-state.tsx";
import { MAP_TEXTS } from "../map/use-map.ts";

export const LIVE_MAP_TEXTS = [
  ...MAP_TEXTS,
  ...UNIT_STATE_TEXTS,
  "All",
  "Parked",
  "Silent",
  "Units",
  "SearchUnits",
  "NoUnitMatches",
  "NoVehicleWithPlate",
  "Map",
  "ShowAllUnits",
  "UnitsHere",
  "Reconnecting",
  "Follow",
  "Close",
  "TripLog",
  "LastAddress",
  "LastReport",
  "Heading",
  "CompassPoints",
  "Ignition",
  "On",
  "Off",
  "NoPositionYet",
  "HiddenAdvice",
  "ConnectTrackerAdvice",
  "UnitSettings",
  "GiveUnitAName",
  "HeardBy",
  "Guard",
  "GuardHere",
] as const;

export interface LiveWording extends Wording {
  texts: Texts<typeof LIVE_MAP_TEXTS>;
}
