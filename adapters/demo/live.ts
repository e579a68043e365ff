import { pause } from "@/adapters/server/pause.ts";
import type { Sample } from "@/adapters/trackers/teltonika/mod.ts";
import { type Log, MINUTE_MS, SECOND_MS } from "@/domain/kernel/mod.ts";
import { CUSTOMERS } from "./company.ts";
import { connectReporter, type DemoPorts, type Reporter } from "./reporters.ts";
import type { SimulatedVehicle } from "./vehicle.ts";

const SEND_INTERVAL_S = 2;
const PARKED_INTERVAL_MS = 10 * SECOND_MS;
const RECONNECT_MS = 2 * SECOND_MS;

/** How long before the demo starts the first drives may have begun. */
export const HEAD_START_MS = 7 * MINUTE_MS;

interface LiveOptions {
  ports: DemoPorts;
  log: Log;
  stop: AbortSignal;
}

/** Reports in real time, and like a real tracker keeps what is not acknowledged. */
export async function runTracker(
  vehicle: SimulatedVehicle,
  { ports, log, stop }: LiveOptions,
): Promise<void> {
  if (vehicle.facts.now === "silent") return;
  let reporter: Reporter | null = null;
  for (
    const sample of unlessCut(vehicle, vehicle.facts.now === "driving" ? errands(vehicle) : parking(vehicle))
  ) {
    if (sample.atMs > Date.now()) await pause(sample.atMs - Date.now(), stop);
    for (let sent = false; !sent && !stop.aborted;) {
      try {
        reporter ??= await connectReporter(vehicle, ports);
        await reporter.send(sample);
        sent = true;
      } catch (cause) {
        log.debug("demo.reconnecting", { imei: vehicle.imei, cause: String(cause) });
        reporter?.[Symbol.dispose]();
        reporter = null;
        await pause(RECONNECT_MS, stop);
      }
    }
    if (stop.aborted) break;
  }
  reporter?.[Symbol.dispose]();
}

/** The demo's vehicles have their starter on the first output, and stay where they are while it is cut. */
function* unlessCut({ firmware }: SimulatedVehicle, samples: Iterable<Sample>): Generator<Sample> {
  let delayMs = 0;
  for (const sample of samples) {
    yield { ...sample, atMs: sample.atMs + delayMs };
    while (firmware.outputs[0]) {
      delayMs += PARKED_INTERVAL_MS;
      yield { ...sample, atMs: sample.atMs + delayMs, speedKmh: 0, ignition: false };
    }
  }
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
  for (let atMs = wholeSecond(Date.now());; atMs += PARKED_INTERVAL_MS) yield vehicle.parked(atMs);
}

function wholeSecond(atMs: number): number {
  return Math.floor(atMs / SECOND_MS) * SECOND_MS;
}
