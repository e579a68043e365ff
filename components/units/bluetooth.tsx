import type { ReactElement } from "react";
import type { Ask } from "@/adapters/http/answers.ts";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import type { Translate } from "@/adapters/i18n/mod.ts";
import type { BluetoothState, Reading } from "@/domain/bluetooth/mod.ts";
import { abilitiesOf } from "@/domain/devices/mod.ts";
import { listUnits, markerOf } from "@/domain/units/mod.ts";
import { Badge } from "../Badge.tsx";
import type { Format } from "../format.ts";
import type { Options } from "../forms/Field.tsx";
import { Icon } from "../Icon.tsx";
import { sensorIcon } from "../icons.ts";
import { itemOptions } from "../options.ts";
import { MarkerBadge } from "../unit-state.tsx";

/** The GPS units that a sensor can be paired with. */
export async function loadPairingOptions(ask: Ask): Promise<Options> {
  const units = (await ask(listUnits)).filter(({ lockedOut, tracker }) =>
    !lockedOut && abilitiesOf(tracker).parameters
  );
  return itemOptions(units.map(({ name, tracker }) => ({ id: tracker.imei, name })));
}

export function macText(mac: string): string {
  return mac.replaceAll(/..(?!$)/g, "$&:");
}

export function BluetoothBadge({ unit }: { unit: BluetoothState }): ReactElement {
  if (unit.kind === "tag") return <MarkerBadge marker={markerOf(unit)} />;
  return (
    <span class="unit-badge in-blue">
      <Icon of={sensorIcon} />
    </span>
  );
}

export function PairingBadge(
  { unit: { state, pairedWith }, t }: { unit: BluetoothState; t: Translate },
): ReactElement {
  if (state === "unpaired") return <Badge>{t("Unpaired")}</Badge>;
  if (state === "paired") return <Badge tone="good">{t("Paired")}</Badge>;
  if (state === "refused") return <Badge tone="bad">{t("PairingFailed")}</Badge>;
  const status = pairedWith?.command?.status ?? "waiting";
  return <Badge tone={status === "waiting" ? "pending" : "caution"}>{t("PairingPending")}</Badge>;
}

/** A sensor's latest reading, or when a tag was last heard. */
export function latestText(
  { kind, reading, position, positionHidden }: BluetoothState,
  state: PortalState,
): string {
  const { t, deps } = state;
  const format = formatOf(state);
  const moment = (atMs: number): string => format.moment(atMs, deps.clock.nowMs());
  if (kind === "sensor") {
    return reading ? `${readingText(reading, format, t)} · ${moment(reading.atMs)}` : t("NoReadingYet");
  }
  if (!position) return t(positionHidden ? "Hidden" : "NotHeardYet");
  return [t("HeardAt", { time: moment(position.atMs) }), position.heardBy].filter(Boolean).join(" · ");
}

function readingText(
  { temperatureC, humidityPercent, doorOpen }: Reading,
  format: Format,
  t: Translate,
): string {
  return [
    temperatureC !== null && format.temperature(temperatureC),
    humidityPercent !== null && format.percent(humidityPercent),
    doorOpen !== null && t(doorOpen ? "DoorOpen" : "DoorShut"),
  ].filter(Boolean).join(" · ") || t("NoReading");
}

export function SensorHints({ t }: { t: Translate }): ReactElement {
  return (
    <ul class="hints">
      <li>{t("SensorRangeHint")}</li>
      <li>{t("SensorMagnetHint")}</li>
      <li>{t("SensorBatteryHint")}</li>
    </ul>
  );
}
