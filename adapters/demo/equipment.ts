// What a demo tracker reports besides where it is: its health, its outputs, and what it hears over Bluetooth.
import { bigEndian } from "@/adapters/trackers/byte-reader.ts";
import type { IoValue, Sample } from "@/adapters/trackers/teltonika/mod.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "@/domain/kernel/mod.ts";
import { SENSORS, TOOL_TAGS } from "./company.ts";
import type { SimulatedVehicle } from "./vehicle.ts";

const IDS = { signal: 21, battery: 67, input2: 2, input3: 3, iButton: 78, beacons: 548 };
const EYE_IDS = { temperature: 10_800, humidity: 10_804, magnet: 10_808 };

export function withEquipment(sample: Sample, { facts, firmware }: SimulatedVehicle): Sample {
  const tags = TOOL_TAGS.filter(({ carriedBy }) => carriedBy === facts.imei);
  const io: IoValue[] = [
    ...sample.io ?? [],
    { id: IDS.signal, width: 1, value: 4 },
    { id: IDS.battery, width: 2, value: 4050 },
    { id: IDS.input2, width: 1, value: 0 },
    { id: IDS.input3, width: 1, value: 0 },
    ...firmware.outputsAt(sample.speedKmh ?? 0),
    ...firmware.sensors.flatMap((mac, slot) => mac ? sensorValues(mac, slot, sample) : []),
  ];
  if (facts.driverTag) io.push({ id: IDS.iButton, width: 8, value: Uint8Array.fromHex(facts.driverTag) });
  // A tool is heard when it is put down, so that it does not sit on top of its moving van.
  if (tags.length > 0 && !sample.ignition) {
    const list = Uint8Array.of(
      1,
      ...tags.flatMap(({ mac }) => [11, 0, 1, ...bigEndian(-62, 1), 1, 6, ...Uint8Array.fromHex(mac)]),
    );
    io.push({ id: IDS.beacons, width: list.length, value: list });
  }
  return { ...sample, io };
}

/** A sensor that a visitor has added gets a room's climate. */
function sensorValues(mac: string, slot: number, { atMs, ignition }: Sample): IoValue[] {
  const { meanC, swingC, hasDoor } = SENSORS.find((sensor) => sensor.mac === mac) ??
    { meanC: 20, swingC: 1, hasDoor: false };
  const wave = (periodMs: number): number => Math.sin(atMs / periodMs * 2 * Math.PI);
  const isOpen = hasDoor && ignition === false && atMs % (20 * MINUTE_MS) !== 0;
  const celsius = meanC +
    swingC * (0.6 * -wave(DAY_MS) + 0.3 * wave(9 * DAY_MS) + 0.1 * wave(3.1 * HOUR_MS)) + (isOpen ? 2.5 : 0);
  return [
    { id: EYE_IDS.temperature + slot, width: 2, value: Math.round(celsius * 100) },
    {
      id: EYE_IDS.humidity + slot,
      width: 1,
      value: Math.round(64 + 9 * wave(DAY_MS) + 6 * wave(5 * DAY_MS)),
    },
    ...hasDoor ? [{ id: EYE_IDS.magnet + slot, width: 1, value: Number(!isOpen) }] : [],
  ];
}
