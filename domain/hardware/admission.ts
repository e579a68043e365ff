// Who is let in to report, and whose records are whose.
import type { CommandDeps } from "@/domain/commands/mod.ts";
import {
  findInstallation,
  hasImei,
  type Installation,
  noteRefusal,
  prepareInstallationChange,
  type Protocol,
  type RefusedDeps,
} from "@/domain/devices/mod.ts";
import { succeed, transact } from "@/domain/kernel/mod.ts";
import { outputsWith, storedUnit, trackerOf, unitChange } from "@/domain/units/mod.ts";

export type AdmissionDeps = CommandDeps & RefusedDeps;

/** Null when no unit has the tracker. The way that it connects tells what it can do, so that is noted. */
export async function admitTracker(
  deps: AdmissionDeps,
  imei: string,
  protocol: Protocol,
): Promise<Installation | null> {
  const { store, lines } = deps;
  const uninstalls = lines.uninstalls;
  const admitted = await transact<Installation | null>(store, async () => {
    const before = await findInstallation(store, imei);
    // A phone's number is no secret, and its address is.
    const known = before && hasImei(before.protocol) ? before : null;
    // A stray datagram must not take the commands from a tracker that is connected.
    const isAsKnown = known?.protocol === protocol ||
      (protocol === "teltonikaUdp" && known && lines.of(known));
    if (!known || isAsKnown) return succeed({ result: known, changes: [] });
    const entry = await storedUnit(store, known);
    if (!entry.value || entry.value.tracker.imei !== imei) return succeed({ result: null, changes: [] });
    const after = { ...known, protocol };
    const tracker = trackerOf(after);
    const unit = { ...entry.value, tracker, outputs: outputsWith(tracker, entry.value.outputs) };
    return succeed({
      result: after,
      changes: [prepareInstallationChange(known, after), unitChange(unit, entry)],
    });
  });
  if (lines.uninstalls !== uninstalls) return await admitTracker(deps, imei, protocol);
  const installation = admitted.ok ? admitted.value : null;
  if (!installation) noteRefusal(deps, imei, protocol);
  return installation;
}
