import type { UnitRef } from "@/domain/kernel/mod.ts";
import type { TrackerRecord } from "@/domain/tracking/mod.ts";
import { OUTPUT_NUMBERS, type OutputNumber } from "@/domain/units/mod.ts";
import type { Displaced, Order } from "./order.ts";

/** Null: the text is no reply to this step. `deferred`: it will be done later, which is no success. */
export type Verdict = "done" | "refused" | "deferred" | null;

/** One text to send. An order is confirmed when all its steps are done. */
export interface Step {
  text: string;
  judge(reply: string): Verdict;
  /** What follows from a reply that fulfils it. The steps go before those that were planned. */
  sequel?(reply: string, displaced: Displaced): { steps: Step[]; displaced: Displaced };
}

/** A protocol's way of saying orders. */
export interface Dialect {
  /** Null when it has no words for the order, and none when there is nothing to do. */
  stepsOf(order: Order, displaced?: Displaced): Step[] | null;
  /** Makes the tracker report at once, where it can. */
  askForRecord: string | null;
}

/** A tracker's open connection. */
export interface Wire {
  unit: UnitRef;
  dialect: Dialect;
  send(text: string): void;
  close(reason: string): void;
}

/** A command that has been begun on this connection. */
export interface Exchange {
  number: number;
  steps: Step[];
  /** When the first of `steps` was sent. Null when it is yet to be sent. */
  sentAtMs: number | null;
}

export const STANDSTILL_KMH = 2;

/** A tracker sends what it has stored as soon as it is let in, and commands belong after that. */
const QUIET_AFTER_HELLO_MS = 200;

/** What is known of a connection. None of it needs to outlive the connection. */
export class Line {
  exchanges: Exchange[] = [];
  newest: TrackerRecord | null = null;
  /** When a fix last showed speed. A link that has had no fix yet may have opened in mid-drive. */
  movedAtMs: number;
  readonly outputs = new Map<OutputNumber, { on: boolean; atMs: number }>();
  /** Whether a record can move the queue on. */
  awaitsRecord = false;
  askedForRecordAtMs = 0;
  /** On the process's own timer, since it paces work and decides no rule. */
  quietUntil = performance.now() + QUIET_AFTER_HELLO_MS;

  constructor(readonly wire: Wire, public heardAtMs: number) {
    this.movedAtMs = heardAtMs;
  }
}

/** Those that `heardRecords` can learn anything from: the newest, and the newest with a speed or each output. */
export function tellingRecords(records: readonly TrackerRecord[]): readonly TrackerRecord[] {
  if (records.length < 2) return records;
  const newest: TrackerRecord[] = [];
  for (const record of records) {
    const { atMs, fix, signals } = record;
    const tells = [
      true,
      typeof fix?.speedKmh === "number",
      "output1" in signals,
      "output2" in signals,
      "output3" in signals,
    ];
    for (let what = 0; what < tells.length; what++) {
      if (tells[what] && atMs >= (newest[what]?.atMs ?? 0)) newest[what] = record;
    }
  }
  return records.filter((record) => newest.includes(record));
}

/** The open connections, at most one for each unit. */
export class Lines {
  /** Rises whenever a tracker leaves a unit, so that a handshake in progress can tell that it must ask again. */
  uninstalls = 0;
  readonly #byUnit = new Map<string, Line>();
  /** When each line with work to do should next be looked at. */
  readonly #lookAtMs = new Map<Line, number>();

  of({ unitId }: UnitRef): Line | undefined {
    return this.#byUnit.get(unitId);
  }

  /** A tracker can reconnect while its old socket still looks alive. The newest connection wins. */
  open(wire: Wire, nowMs: number): Line {
    this.#hangUp(wire.unit, "replaced");
    const line = new Line(wire, nowMs);
    this.#byUnit.set(wire.unit.unitId, line);
    this.#lookAtMs.set(line, 0);
    return line;
  }

  closed(line: Line): void {
    if (this.of(line.wire.unit) === line) this.#byUnit.delete(line.wire.unit.unitId);
    this.#lookAtMs.delete(line);
  }

  /** The tracker is no longer the unit's. */
  uninstalled(unit: UnitRef): void {
    this.uninstalls++;
    this.#hangUp(unit, "uninstalled");
  }

  /** Call it once the records are acknowledged. */
  heardRecords(line: Line, records: readonly TrackerRecord[]): void {
    line.quietUntil = 0;
    for (const record of records) {
      if (record.atMs >= (line.newest?.atMs ?? 0)) {
        line.newest = record;
        const speedKmh = record.fix?.speedKmh ?? null;
        if (speedKmh !== null) line.movedAtMs = speedKmh > STANDSTILL_KMH ? record.atMs : 0;
      }
      if (!line.awaitsRecord) continue;
      for (const output of OUTPUT_NUMBERS) {
        const value = record.signals[`output${output}`];
        if (value === undefined || record.atMs < (line.outputs.get(output)?.atMs ?? 0)) continue;
        line.outputs.set(output, { on: value !== 0, atMs: record.atMs });
      }
    }
    if (line.awaitsRecord) this.wake(line.wire.unit);
  }

  /** Call it after committing a change to the unit's queue. */
  wake(unit: UnitRef): void {
    const line = this.of(unit);
    if (line) this.#lookAtMs.set(line, 0);
  }

  lookAgain(line: Line, atMs: number): void {
    if (this.of(line.wire.unit) !== line || atMs === Infinity) return;
    this.#lookAtMs.set(line, Math.min(atMs, this.#lookAtMs.get(line) ?? Infinity));
  }

  takeDue(nowMs: number): Line[] {
    const now = performance.now();
    const due = this.#lookAtMs.entries().filter(([line, atMs]) => atMs <= nowMs && line.quietUntil <= now)
      .map(([line]) => line).toArray();
    for (const line of due) this.#lookAtMs.delete(line);
    return due;
  }

  #hangUp(unit: UnitRef, reason: string): void {
    const line = this.of(unit);
    if (!line) return;
    this.closed(line);
    line.wire.close(reason);
  }
}
