/** How a unit reports. `none` is an archived unit, whose tracker has been taken out. */
export const PROTOCOLS = ["teltonika", "teltonikaUdp", "gt06", "phone", "none"] as const;
export type Protocol = typeof PROTOCOLS[number];

/** What can be asked of a tracker. The rest is shown as unavailable. */
export interface Abilities {
  /** How many digital outputs can be switched. */
  outputs: number;
  /** Send interval, features and Bluetooth, which are all numbered parameters. */
  parameters: boolean;
}

export function abilitiesOf({ protocol, model }: { protocol: Protocol; model: string | null }): Abilities {
  // Teltonika's commands travel only over TCP.
  if (protocol === "teltonika") return { outputs: 3, parameters: !hasOwnNumbering(model) };
  return { outputs: protocol === "gt06" ? 1 : 0, parameters: false };
}

/** Teltonika's 640 and 650 models number their IO values and parameters differently from the rest. */
export function hasOwnNumbering(model: string | null): boolean {
  return model !== null && /6[45]\d/.test(model);
}

/** A guess that holds until the tracker first connects. */
export function protocolOfModel(model: string | null): Protocol {
  return model !== null && /GT06|CONCOX|JIMI/i.test(model) ? "gt06" : "teltonika";
}

export function hasImei(protocol: Protocol): boolean {
  return protocol !== "phone" && protocol !== "none";
}
