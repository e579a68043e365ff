// A chunk is a run of records in any order, each written as its difference from the one before:
//
//   flags, time, [lat, lon, [speed], [heading], [altitude]], [odometer], [trigger], [changed signals]
//
// A signal's name is spelled out where the chunk first uses it, and is a number from then on.
// This is a stored format: changing it takes a migration.
import {
  type Fix,
  type SignalName,
  type Signals,
  STEPS_PER_DEGREE,
  STEPS_PER_KMH,
  type TrackerRecord,
} from "./record.ts";
import { VarintReader, VarintWriter } from "./varint.ts";

// The commonest records have only the first seven flags, which fit one byte.
const FIX = 1;
const IGNITION_ON = 2;
const IGNITION_OFF = 4;
const ALTITUDE = 8;
const ODOMETER = 16;
const SIGNALS_CHANGED = 32;
const MILLISECONDS = 64;
const NO_SPEED = 128;
const NO_HEADING = 256;
const TRIGGER = 512;

const SIGNAL_GONE = 0;
const SIGNAL_NUMBER = 1;
const SIGNAL_TEXT = 2;

// Places in the list of each column's last value.
const [TIME, LAT, LON, SPEED, HEADING, HEIGHT, METRES] = [0, 1, 2, 3, 4, 5, 6] as const;

/** Doubles from the start, so that no value is boxed. */
function zeroColumns(): number[] {
  return [0.5, 0, 0, 0, 0, 0, 0].fill(0);
}

function numberOrZero(value: number | string | undefined): number {
  return typeof value === "number" ? value : 0;
}

export class ChunkWriter {
  readonly #out = new VarintWriter();
  readonly #previous = zeroColumns();
  readonly #names = new Map<string, number>();
  #signals: Signals = {};

  get length(): number {
    return this.#out.length;
  }

  bytes(): Uint8Array {
    return this.#out.bytes();
  }

  /** The record must have been through `asStored`. */
  append(record: TrackerRecord): void {
    const changed = this.#changedSignals(record.signals);
    const stepMs = record.atMs - (this.#previous[TIME] as number);
    const inMilliseconds = stepMs % 1000 !== 0;
    this.#out.unsigned(
      flagsOf(record) | (changed.length ? SIGNALS_CHANGED : 0) | (inMilliseconds ? MILLISECONDS : 0),
    );
    this.#out.signed(inMilliseconds ? stepMs : stepMs / 1000);
    this.#previous[TIME] = record.atMs;
    if (record.fix) this.#fix(record.fix);
    this.#column(METRES, record.odometerM);
    if (record.trigger !== null) this.#name(record.trigger);
    if (changed.length) this.#out.unsigned(changed.length);
    for (const name of changed) this.#signal(name, record.signals[name]);
    this.#signals = record.signals;
  }

  #changedSignals(signals: Signals): SignalName[] {
    const before = this.#signals;
    const changed: SignalName[] = [];
    if (signals === before) return changed;
    let name: SignalName;
    for (name in before) if (signals[name] !== before[name]) changed.push(name);
    for (name in signals) if (!(name in before) && signals[name] !== undefined) changed.push(name);
    return changed;
  }

  #fix({ lat, lon, speedKmh, headingDeg, altitudeM }: Fix): void {
    this.#column(LAT, Math.round(lat * STEPS_PER_DEGREE));
    this.#column(LON, Math.round(lon * STEPS_PER_DEGREE));
    this.#column(SPEED, speedKmh === null ? null : Math.round(speedKmh * STEPS_PER_KMH));
    this.#column(HEADING, headingDeg);
    this.#column(HEIGHT, altitudeM);
  }

  #column(column: number, value: number | null): void {
    if (value === null) return;
    this.#out.signed(value - (this.#previous[column] as number));
    this.#previous[column] = value;
  }

  #name(name: string): void {
    const known = this.#names.get(name);
    this.#out.unsigned(known ?? this.#names.size);
    if (known !== undefined) return;
    this.#out.text(name);
    this.#names.set(name, this.#names.size);
  }

  #signal(name: SignalName, value: number | string | undefined): void {
    this.#name(name);
    this.#out.unsigned(
      value === undefined ? SIGNAL_GONE : typeof value === "number" ? SIGNAL_NUMBER : SIGNAL_TEXT,
    );
    if (typeof value === "number") this.#out.signed(value - numberOrZero(this.#signals[name]));
    if (typeof value === "string") this.#out.text(value);
  }
}

function flagsOf({ fix, ignition, odometerM, trigger }: TrackerRecord): number {
  let flags = ignition === null ? 0 : ignition ? IGNITION_ON : IGNITION_OFF;
  if (odometerM !== null) flags |= ODOMETER;
  if (trigger !== null) flags |= TRIGGER;
  if (!fix) return flags;
  if (fix.speedKmh === null) flags |= NO_SPEED;
  if (fix.headingDeg === null) flags |= NO_HEADING;
  if (fix.altitudeM !== null) flags |= ALTITUDE;
  return flags | FIX;
}

export function readChunk(bytes: Uint8Array): TrackerRecord[] {
  const input = new VarintReader(bytes);
  const previous = zeroColumns();
  const names: string[] = [];
  const records: TrackerRecord[] = [];
  let signals: Signals = {};

  const column = (which: number, step = 1): number =>
    previous[which] = (previous[which] as number) + input.signed() * step;
  const name = (): SignalName => (names[input.unsigned()] ??= input.text()) as SignalName;

  function changedSignals(): Signals {
    const next = { ...signals };
    for (let left = input.unsigned(); left > 0; left--) {
      const signal = name();
      const kind = input.unsigned();
      if (kind === SIGNAL_GONE) delete next[signal];
      else if (kind === SIGNAL_TEXT) next[signal] = input.text();
      else next[signal] = numberOrZero(signals[signal]) + input.signed();
    }
    return next;
  }

  while (!input.done) {
    const flags = input.unsigned();
    records.push({
      atMs: column(TIME, flags & MILLISECONDS ? 1 : 1000),
      fix: flags & FIX
        ? {
          lat: column(LAT) / STEPS_PER_DEGREE,
          lon: column(LON) / STEPS_PER_DEGREE,
          speedKmh: flags & NO_SPEED ? null : column(SPEED) / STEPS_PER_KMH,
          headingDeg: flags & NO_HEADING ? null : column(HEADING),
          altitudeM: flags & ALTITUDE ? column(HEIGHT) : null,
        }
        : null,
      ignition: flags & (IGNITION_ON | IGNITION_OFF) ? Boolean(flags & IGNITION_ON) : null,
      odometerM: flags & ODOMETER ? column(METRES) : null,
      trigger: flags & TRIGGER ? name() : null,
      signals: signals = flags & SIGNALS_CHANGED ? changedSignals() : signals,
    });
  }
  return records;
}

/** KV takes 64 kB in a value, and one record with a beacon list can add several kB. */
const MAX_CHUNK_BYTES = 40_000;

/** Writes the records to as many chunks as they need. */
export function writeChunks(records: readonly TrackerRecord[], maxBytes = MAX_CHUNK_BYTES): ChunkWriter[] {
  const chunks: ChunkWriter[] = [];
  for (const record of records) {
    let chunk = chunks.at(-1);
    if (!chunk || chunk.length >= maxBytes) chunks.push(chunk = new ChunkWriter());
    chunk.append(record);
  }
  return chunks;
}
