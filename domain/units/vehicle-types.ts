export const MARKER_COLOURS = ["teal", "blue", "green", "yellow", "orange", "red", "purple", "grey"] as const;
export type MarkerColour = typeof MARKER_COLOURS[number];

/** Each type has an icon of its own name, and a colour that it shares with its kin. */
const COLOUR_OF_TYPE = {
  car: "teal",
  van: "teal",
  truck: "purple",
  bus: "purple",
  motorboat: "blue",
  tractor: "green",
  trailer: "grey",
  machine: "orange",
  motorcycle: "teal",
  cycle: "green",
  excavator: "orange",
  forklift: "orange",
  snowmobile: "green",
  sailboat: "blue",
  waterjet: "blue",
  container: "grey",
  tool: "yellow",
  person: "red",
} as const satisfies Record<string, MarkerColour>;

export type VehicleType = keyof typeof COLOUR_OF_TYPE;
export const VEHICLE_TYPES = Object.keys(COLOUR_OF_TYPE) as [VehicleType, ...VehicleType[]];

export interface Marker {
  icon: VehicleType;
  colour: MarkerColour;
}

/** Null in either means the type's own. */
export interface MarkerChoice {
  vehicleType: VehicleType;
  markerIcon: VehicleType | null;
  markerColour: MarkerColour | null;
}

export function markerOf({ vehicleType, markerIcon, markerColour }: MarkerChoice): Marker {
  return { icon: markerIcon ?? vehicleType, colour: markerColour ?? COLOUR_OF_TYPE[vehicleType] };
}
