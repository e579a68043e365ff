import {
  type Beacon,
  beaconsText,
  type SignalName,
  type Signals,
  type TrackerRecord,
} from "@/domain/tracking/mod.ts";
import type { AvlRecord } from "./avl.ts";
import { beaconsOf } from "./beacons.ts";
import { ioTableOf } from "./io-table.ts";

export const IGNITION_ID = 239;
const PANIC_PRIORITY = 2;

export function toTrackerRecord(avl: AvlRecord, model: string | null): TrackerRecord {
  const table = ioTableOf(model);
  const signals: Signals = { satellites: avl.satellites };
  const beacons: Beacon[] = [];
  let ignition: boolean | null = null;
  for (const io of avl.io) {
    if (io.id === IGNITION_ID && typeof io.value === "number") {
      ignition = io.value !== 0;
      continue;
    }
    if (typeof io.value !== "number") beacons.push(...beaconsOf(io));
    const meaning = table.get(io.id);
    const reading = meaning?.read(io, avl.io);
    // Two ids can mean the same thing, such as fuel from OBD and from CAN. The second is kept raw.
    if (meaning && reading !== undefined && !(meaning.name in signals)) signals[meaning.name] = reading;
    else signals[rawName(io.id)] = typeof io.value === "number" ? io.value : io.value.toHex();
    if (meaning?.fault && reading === undefined && io.width === 2) signals[meaning.fault] = 1;
  }
  if (beacons.length > 0) signals.beacons = beaconsText(beacons);
  if (avl.priority === PANIC_PRIORITY) signals.panic = 1;

  const { atMs, lat, lon, speedKmh, headingDeg, altitudeM, eventId } = avl;
  // The vehicle's own odometer is better than the tracker's, and reads 0 when the bus is not connected.
  const odometerM = signals.canOdometerM || signals.trackerOdometerM;
  return {
    atMs,
    // Without satellites the record repeats the last good position, which says nothing about now.
    fix: avl.satellites > 0 ? { lat, lon, speedKmh, headingDeg: headingDeg % 360, altitudeM } : null,
    ignition,
    odometerM: typeof odometerM === "number" ? odometerM : null,
    trigger: eventId === 0
      ? null
      : eventId === IGNITION_ID
      ? "ignition"
      : table.get(eventId)?.name ?? rawName(eventId),
    signals,
  };
}

function rawName(id: number): SignalName {
  return `raw:teltonika.${id}`;
}
