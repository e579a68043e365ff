// How the demo's drivers drive. The vans' trackers report harsh events and speeding, and any engine may idle.
import type { Sample } from "@/adapters/trackers/teltonika/mod.ts";
import { MINUTE_MS } from "@/domain/kernel/mod.ts";
import type { DemoVehicle } from "./company.ts";
import type { Random } from "./random.ts";

const [HARSH_KIND_ID, OVERSPEED_ID] = [253, 255];

/** The chance of a harsh event between two reports. */
const HARSHNESS: Record<string, number> = { Erik: 0.022, Sara: 0.004, Omar: 0.01 };

/** `drive` ends with the ignition off. */
export function withHabits(
  drive: Sample[],
  { driver = "", vehicleType, protocol }: DemoVehicle,
  random: Random,
): Sample[] {
  const harshness = vehicleType === "van" ? HARSHNESS[driver] ?? 0 : 0;
  const event = (sample: Sample, id: number, value: number): Sample => ({
    ...sample,
    eventId: id,
    io: [...sample.io ?? [], { id, width: 1, value }],
  });
  let isSpeeding = false;
  const samples = drive.map((sample) => {
    const { speedKmh = 0 } = sample;
    if (isSpeeding || (speedKmh > 85 && random.chance(harshness))) {
      isSpeeding = !isSpeeding;
      return event(sample, OVERSPEED_ID, isSpeeding ? 114 : 108);
    }
    return speedKmh > 20 && random.chance(harshness)
      ? event(sample, HARSH_KIND_ID, random.pick([1, 2, 2, 3]))
      : sample;
  });
  const arrival = samples.at(-1);
  if (!arrival || protocol || !random.chance(0.05 + 10 * harshness)) return samples;
  const minutes = Math.round(random.between(3, 8));
  return [
    ...samples.slice(0, -1),
    ...Array.from({ length: minutes + 1 }, (_, minute) => ({
      ...arrival,
      atMs: arrival.atMs + minute * MINUTE_MS,
      ignition: minute < minutes,
    })),
  ];
}
