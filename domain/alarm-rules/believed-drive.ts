// What a unit is doing now. The fold goes by record time, so one record that is dated ahead would freeze it for a day.
import { DAY_MS, type UnitRef } from "@/domain/kernel/mod.ts";
import { readRecords } from "@/domain/tracking/mod.ts";
import { currentDrive, type Drive, driveAfter, foldsOf, type UnitFold } from "@/domain/trips/mod.ts";
import { believedUntilMs, type LookoutDeps } from "./lookout.ts";

export interface BelievedDrive extends Drive {
  /** It differs from the fold's, which ends in a fix that is dated ahead. */
  passesOverStray?: true;
}

/** Null for a unit that has never reported. It checks no access. */
export async function believedDriveOf(deps: LookoutDeps, unit: UnitRef): Promise<BelievedDrive | null> {
  const [fold] = await foldsOf(deps, [unit]);
  return await believedDrive(deps, unit, fold);
}

export async function believedDrive(
  deps: LookoutDeps,
  unit: UnitRef,
  fold: UnitFold | undefined,
): Promise<BelievedDrive | null> {
  const nowMs = deps.clock.nowMs();
  const folded = fold ? currentDrive(fold.state, nowMs) : null;
  const untilMs = believedUntilMs(deps, unit);
  if (!folded?.fix || folded.fix.atMs <= untilMs) return folded;
  const drive = driveAfter(await readRecords(deps.store, unit, { fromMs: untilMs - DAY_MS, untilMs }), nowMs);
  if (!drive?.fix) return folded;
  // It may have stood since before the day that was read.
  const sinceMs = drive.phase === "parked" ? Math.min(drive.sinceMs, folded.sinceMs) : drive.sinceMs;
  return { ...drive, sinceMs, passesOverStray: true };
}
