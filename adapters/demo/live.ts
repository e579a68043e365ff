import { pause } from "@/adapters/server/pause.ts";
import { type Sample, SimulatedTracker } from "@/adapters/trackers/teltonika/simulator.ts";
import { HOUR_MS, type Log, MINUTE_MS, SECOND_MS } from "@/domain/kernel/mod.ts";
import { CUSTOMERS } from "./company.ts";
import type { SimulatedVehicle } from "./vehicle.ts";

const SEND_INTERVAL_S = 2;
const RECONNECT_MS = 2 * SECOND_MS;

/** How long before the demo starts the first drives may have begun. */
export const HEAD_START_MS = 7 * MINUTE_MS;

interface LiveOptions {
  address: Deno.ConnectOptions;
  log: Log;
  stop: AbortSignal;
}

/** Reports in real time through the tracker port, and like a real tracker keeps what is not acknowledged. */
export async function runTracker(
  vehicle: SimulatedVehicle,
  { address, log, stop }: LiveOptions,
): Promise<void> {
  if (vehicle.facts.now === "silent") return;
  let tracker: SimulatedTracker | null = null;
  for (const sample of vehicle.facts.now === "driving" ? errands(vehicle) : parking(vehicle)) {
    if (sample.atMs > Date.now()) await pause(sample.atMs - Date.now(), stop);
    for (let sent = false; !sent && !stop.aborted;) {
      try {
        tracker ??= await SimulatedTracker.connect(address, vehicle.facts.imei);
        await tracker.send([sample]);
        sent = true;
      } catch (cause) {
        log.debug("demo.reconnecting", { imei: vehicle.facts.imei, cause: String(cause) });
        tracker?.[Symbol.dispose]();
        tracker = null;
        await pause(RECONNECT_MS, stop);
      }
    }
    if (stop.aborted) break;
  }
  tracker?.[Symbol.dispose]();
}

function* errands(vehicle: SimulatedVehicle): Generator<Sample> {
  const { random } = vehicle;
  let atMs = wholeSecond(Date.now() - random.between(0.5, 1) * HEAD_START_MS);
  while (true) {
    const drive = vehicle.drive(
      random.pick(CUSTOMERS.filter((place) => place !== vehicle.at)),
      atMs,
      SEND_INTERVAL_S,
    );
    yield* drive;
    atMs = wholeSecond((drive.at(-1)?.atMs ?? atMs) + random.between(1.5, 4) * MINUTE_MS);
  }
}

function* parking(vehicle: SimulatedVehicle): Generator<Sample> {
  for (let atMs = wholeSecond(Date.now());; atMs += HOUR_MS) yield vehicle.parked(atMs);
}

function wholeSecond(atMs: number): number {
  return Math.floor(atMs / SECOND_MS) * SECOND_MS;
}
