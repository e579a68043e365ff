import { z } from "zod";
import { type CommandDeps, Queue, type Setting } from "@/domain/commands/mod.ts";
import { type Abilities, abilitiesOf, imeiInput } from "@/domain/devices/mod.ts";
import { operation, succeed } from "@/domain/kernel/mod.ts";
import { latestSignals, type SignalName } from "@/domain/tracking/mod.ts";
import { foldsOf, type TripDeps } from "@/domain/trips/mod.ts";
import { findUnit, OUTPUT_NUMBERS, type OutputNumber, type Unit } from "@/domain/units/mod.ts";

export type HardwareDeps = CommandDeps & TripDeps;

export interface Contact {
  /** It has a connection open now. A phone and a tracker on UDP never have. */
  online: boolean;
  lastContactMs: number | null;
}

export interface OutputState extends Pick<Setting, "latest"> {
  output: OutputNumber;
  label: string | null;
  immobiliser: boolean;
  /** By the tracker's newest word on it, in a record or a reply. Null when it has said nothing. */
  on: boolean | null;
}

/** A tracker's health, as it last reported it. Null is unknown. */
export interface Connection extends Contact {
  abilities: Abilities;
  externalPowerMv: number | null;
  batteryMv: number | null;
  batteryPercent: number | null;
  /** From 0 to 5. */
  mobileSignal: number | null;
  satellites: number | null;
  inputs: { input: 1 | 2 | 3; on: boolean | null }[];
  outputs: OutputState[];
  sendInterval: Setting<{ kind: "sendInterval"; seconds: number }>;
  recommended: Setting;
}

export const getConnection = operation({
  access: "user",
  input: z.object({ imei: imeiInput }),
  async run(deps: HardwareDeps, actor, { imei }) {
    const found = await findUnit(deps.store, actor, imei);
    if (!found.ok) return found;
    const unit = found.value;
    const signals = await latestSignals(deps.store, unit, unit.tracker.fromMs);
    const queue = await Queue.of(deps.store, unit, deps.clock.nowMs());
    const abilities = abilitiesOf(unit.tracker);
    const number = (name: SignalName): number | null => {
      const value = signals[name]?.value;
      return typeof value === "number" ? value : null;
    };
    const flag = (name: SignalName): boolean | null => number(name) === null ? null : number(name) !== 0;

    function outputState(output: OutputNumber): OutputState {
      const { latest, confirmed } = queue.setting(`output${output}`);
      const isReplyNewer = confirmed &&
        (confirmed.answeredAtMs ?? 0) >= (signals[`output${output}`]?.atMs ?? 0);
      const on = isReplyNewer ? confirmed.order.on : flag(`output${output}`);
      return { output, label: null, immobiliser: false, ...unit.outputs[output], on, latest };
    }

    const [contact = NO_CONTACT] = await contactsOf(deps, [unit]);
    return succeed<Connection>({
      ...contact,
      abilities,
      externalPowerMv: number("externalPowerMv"),
      batteryMv: number("batteryMv"),
      batteryPercent: number("batteryPercent"),
      mobileSignal: number("gsmSignal"),
      satellites: number("satellites"),
      inputs: ([1, 2, 3] as const).map((input) => ({ input, on: flag(`input${input}`) })),
      outputs: OUTPUT_NUMBERS.filter((output) => output <= abilities.outputs).map(outputState),
      sendInterval: queue.setting("sendInterval"),
      recommended: queue.setting("recommended"),
    });
  },
});

const NO_CONTACT: Contact = { online: false, lastContactMs: null };

/** Contact is not stored, so after a restart it is the time of the newest record until the tracker calls again. */
export async function contactsOf(
  deps: HardwareDeps,
  units: readonly Pick<Unit, "accountId" | "unitId" | "tracker">[],
): Promise<Contact[]> {
  const folds = await foldsOf(deps, units);
  return units.map((unit, index) => {
    const line = deps.lines.of(unit);
    const fold = folds[index];
    const newestRecordMs = Math.min(fold?.state.lastRecordMs ?? 0, deps.clock.nowMs());
    const heardMs = Math.max(line?.heardAtMs ?? 0, fold?.heardAtMs ?? 0, newestRecordMs);
    // What the tracker before it sent is no contact with this one.
    const isThisTracker = line !== undefined || heardMs > (unit.tracker.fromMs ?? 0);
    return { online: line !== undefined, lastContactMs: isThisTracker ? heardMs : null };
  });
}
