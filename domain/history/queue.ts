// Imports run one at a time, which bounds their memory. They are kept in memory only: whatever a restart
// cuts off is mended by importing the file again.
import {
  DAY_MS,
  newId,
  type Outcome,
  refuse,
  succeed,
  type UnitRef,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { type ImportResult, type SaveDeps, saveTrack } from "./save.ts";
import type { Assumptions, ReadTrack } from "./track.ts";

const MAX_WAITING_BYTES = 256 * 1024 * 1024;
const MAX_WAITING_IN_ACCOUNT = 20;
const KEPT_MS = DAY_MS;

export interface Import {
  id: string;
  userId: string;
  unit: UnitRef;
  assumptions: Assumptions;
  queuedAtMs: number;
  /** Null once the reading has begun. */
  file: Uint8Array | null;
  phase: "waiting" | "reading" | "saving" | "measuring" | "ended";
  /** How much of the phase is done, from 0 to 1. */
  share: number;
  outcome: Outcome<ImportResult> | null;
  ended: PromiseWithResolvers<Outcome<ImportResult>>;
}

export interface ImportDeps extends SaveDeps {
  /** By id, oldest first. */
  imports: Map<string, Import>;
  readTrack: ReadTrack;
}

export function enqueueImport(
  { imports, clock }: ImportDeps,
  { userId, timeZone, distanceUnit }: UserActor,
  { accountId, unitId }: UnitRef,
  file: Uint8Array,
): Outcome<Import> {
  const waiting = [...imports.values()].filter(({ phase }) => phase === "waiting");
  if (
    waiting.reduce((sum, other) => sum + (other.file?.length ?? 0), file.length) > MAX_WAITING_BYTES ||
    waiting.filter(({ unit }) => unit.accountId === accountId).length >= MAX_WAITING_IN_ACCOUNT
  ) return refuse("tooMany", "ImportsBusy");
  const queued: Import = {
    id: newId(),
    userId,
    unit: { accountId, unitId },
    assumptions: { timeZone, distanceUnit },
    queuedAtMs: clock.nowMs(),
    file,
    phase: "waiting",
    share: 0,
    outcome: null,
    ended: Promise.withResolvers(),
  };
  // Only a caller who waits for the end needs to hear of a fault, which is logged in any case.
  queued.ended.promise.catch(() => {});
  imports.set(queued.id, queued);
  return succeed(queued);
}

export async function runImports(deps: ImportDeps, stop: AbortSignal): Promise<void> {
  for (const job of deps.imports.values()) {
    const { file } = job;
    if (!file) {
      if (deps.clock.nowMs() - job.queuedAtMs > KEPT_MS) deps.imports.delete(job.id);
      continue;
    }
    job.file = null;
    try {
      job.outcome = await runImport(deps, job, file, stop);
      job.ended.resolve(job.outcome);
    } catch (cause) {
      deps.log.error("import.failed", cause, { unitId: job.unit.unitId });
      job.outcome = refuse("invalid", "ImportInterrupted");
      job.ended.reject(cause);
    }
    job.phase = "ended";
  }
}

async function runImport(
  deps: ImportDeps,
  job: Import,
  file: Uint8Array,
  stop: AbortSignal,
): Promise<Outcome<ImportResult>> {
  if (stop.aborted) return refuse("tooMany", "ImportInterrupted");
  const onProgress = (phase: Import["phase"], share: number): void =>
    void Object.assign(job, { phase, share });
  onProgress("reading", 0);
  const track = await deps.readTrack(file, job.assumptions, {
    stop,
    onProgress: (share) => onProgress("reading", share),
  });
  return track.ok ? await saveTrack(deps, job.unit, track.value, { stop, onProgress }) : track;
}
