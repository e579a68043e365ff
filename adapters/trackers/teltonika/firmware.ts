// What a simulated tracker does with a command. It words its replies as the maker's documents do.
import type { IoValue } from "./avl.ts";

const OUTPUT_IDS = [179, 180, 380];
const [BLUETOOTH, FIRST_SLOT_MODE, SLOT_STEP] = [800, 1200, 50];

/** Every other parameter starts as 0. */
// deno-fmt-ignore
const FACTORY_PERIODS_S = {
  10_000: 3600, 10_100: 3600, 10_200: 3600, 10_005: 120, 10_205: 120,
  10_050: 300, 10_150: 300, 10_250: 300, 10_055: 120,
};

export class SimulatedFirmware {
  readonly parameters = new Map(
    Object.entries(FACTORY_PERIODS_S).map(([id, value]) => [Number(id), `${value}`]),
  );
  readonly outputs = [false, false, false];
  speedKmh = 0;
  /** Outputs that wait for the speed to fall to their limit, by index. */
  readonly #deferred = new Map<number, { on: boolean; limitKmh: number }>();

  /** Null for a command that gets no text in reply. */
  answer(command: string): string | null {
    const [name, ...args] = command.split(" ");
    const items = args[0]?.split(";") ?? [];
    switch (name) {
      case "setdigout":
        return this.#setOutputs(args);
      case "setparam":
        for (const [id, value = ""] of items.map((item) => item.split(":"))) {
          this.parameters.set(Number(id), value);
        }
        return `New value ${args[0]};`;
      case "getparam":
        return `Param ID:${items.map((id) => `${id}:${this.parameters.get(Number(id)) ?? 0}`).join(";")}`
          .replace(/(\d):/, "$1 Value:");
      case "getrecord":
        return null;
      default:
        return "Unknown command";
    }
  }

  /** The outputs as a record at this speed shows them. */
  outputsAt(speedKmh: number): IoValue[] {
    this.speedKmh = speedKmh;
    for (const [index, { on, limitKmh }] of this.#deferred) {
      if (speedKmh > limitKmh) continue;
      this.outputs[index] = on;
      this.#deferred.delete(index);
    }
    return OUTPUT_IDS.map((id, index) => ({ id, width: 1, value: Number(this.outputs[index]) }));
  }

  /** The MAC of the sensor in each slot. */
  get sensors(): (string | null)[] {
    return [0, 1, 2, 3].map((index) => {
      const mode = FIRST_SLOT_MODE + index * SLOT_STEP;
      const isOn = Number(this.parameters.get(BLUETOOTH)) > 0 && Number(this.parameters.get(mode)) > 0;
      return isOn ? this.parameters.get(mode + 2) ?? null : null;
    });
  }

  #setOutputs([states = "", ...timesAndLimits]: string[]): string {
    return [...states].map((state, index) => {
      const name = `DOUT${index + 1}`;
      if (state === "?") return `${name}:IGNORED`;
      const [on, limitKmh] = [state === "1", Number(timesAndLimits[states.length + index])];
      this.#deferred.delete(index);
      if (this.speedKmh > limitKmh) {
        this.#deferred.set(index, { on, limitKmh });
        return `${name}:${state} Timeout:INFINITY Speed threshold:${limitKmh}km/h Speed is above threshold, queued`;
      }
      this.outputs[index] = on;
      return `${name}:${state} Timeout:INFINITY`;
    }).join(" ");
  }
}
