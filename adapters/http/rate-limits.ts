import { type Clock, MINUTE_MS, type Refusal, refuse, SECOND_MS } from "@/domain/kernel/mod.ts";
import { type UploadRoom, uploadRoom } from "./upload-room.ts";

/** Counts one call by `who`, and gives the refusal if that is one too many. */
export type RateLimit = (who: string) => Refusal | null;

export interface Limits extends RateLimits {
  uploadRoom: UploadRoom;
}

export interface RateLimits {
  /** By session. */
  signedIn: RateLimit;
  /** By address, since each attempt costs a password hash. */
  login: RateLimit;
  registration: RateLimit;
  /** By address: codes, and links that are asked for or used. */
  recovery: RateLimit;
  /** By address: questions about which addresses and trackers exist. */
  lookup: RateLimit;
}

const SWEEP_MS = MINUTE_MS;

export function createRateLimits(clock: Clock): Limits {
  const sixtyAMinute = (): RateLimit => rateLimit(clock, { intervalMs: MINUTE_MS / 60, burst: 60 });
  return {
    signedIn: rateLimit(clock, { intervalMs: SECOND_MS / 200, burst: 400 }),
    login: sixtyAMinute(),
    registration: sixtyAMinute(),
    recovery: sixtyAMinute(),
    lookup: sixtyAMinute(),
    uploadRoom: uploadRoom(),
  };
}

/** Each call moves the caller's own clock ahead by one interval; it may lead the real one by a burst. */
function rateLimit(clock: Clock, { intervalMs, burst }: { intervalMs: number; burst: number }): RateLimit {
  const aheadUntilMs = new Map<string, number>();
  let sweptAtMs = clock.nowMs();
  let lastMs = sweptAtMs;
  return (who) => {
    const nowMs = clock.nowMs();
    // A clock that is set back would otherwise shut every caller out until it had caught up.
    if (nowMs < lastMs) aheadUntilMs.clear();
    lastMs = nowMs;
    if (Math.abs(nowMs - sweptAtMs) > SWEEP_MS) {
      for (const [caller, untilMs] of aheadUntilMs) if (untilMs <= nowMs) aheadUntilMs.delete(caller);
      sweptAtMs = nowMs;
    }
    const untilMs = Math.max(nowMs, aheadUntilMs.get(who) ?? 0) + intervalMs;
    if (untilMs - nowMs > burst * intervalMs) return refuse("tooMany", "TooManyRequests");
    aheadUntilMs.set(who, untilMs);
    return null;
  };
}
