// A long file keeps its report in memory and the processor busy, so only a few are made at once.
import { type Clock, MINUTE_MS, type Refusal, refuse } from "@/domain/kernel/mod.ts";

const MAX_AT_ONCE = 4;

/** So that one account cannot take them all. */
const MAX_IN_ACCOUNT = 3;

/** A reader who has taken nothing for this long gives way to a new one. */
const STALLED_MS = MINUTE_MS;

export interface Slot {
  /** The reader has taken a piece. */
  touch(): void;
  release(): void;
}

export class ExportSlots {
  readonly #taken = new Set<{ accountId: string; readAtMs: number; breakOff(): void }>();

  constructor(private readonly clock: Clock) {}

  /** Null when there is room. Nothing may be awaited between this and `take`. */
  refusalFor(accountId: string): Refusal | null {
    if (this.#hasRoomFor(accountId)) return null;
    for (const one of this.#taken) {
      if (this.clock.nowMs() - one.readAtMs >= STALLED_MS) one.breakOff();
    }
    return this.#hasRoomFor(accountId) ? null : refuse("tooMany", "TooManyExports");
  }

  /** `breakOff` must release the slot. */
  take(accountId: string, breakOff: () => void): Slot {
    const one = { accountId, breakOff, readAtMs: this.clock.nowMs() };
    this.#taken.add(one);
    return { touch: () => one.readAtMs = this.clock.nowMs(), release: () => this.#taken.delete(one) };
  }

  #hasRoomFor(accountId: string): boolean {
    return this.#taken.size < MAX_AT_ONCE &&
      [...this.#taken].filter((one) => one.accountId === accountId).length < MAX_IN_ACCOUNT;
  }
}
