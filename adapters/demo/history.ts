import type { Sample } from "@/adapters/trackers/teltonika/mod.ts";
import { SENSOR_HISTORY_DAYS } from "@/domain/bluetooth/mod.ts";
import { dateAt, DAY_MS, HOUR_MS, MINUTE_MS } from "@/domain/kernel/mod.ts";
import type { TripType } from "@/domain/units/mod.ts";
import { CUSTOMERS, DEPOT, TIME_ZONE } from "./company.ts";
import { withEquipment } from "./equipment.ts";
import { withHabits } from "./habits.ts";
import { seededRandom } from "./random.ts";
import type { Junction } from "./roads.ts";
import type { SimulatedVehicle } from "./vehicle.ts";

const SEND_INTERVAL_S = 20;
const PARKED_INTERVAL_MS = 20 * MINUTE_MS;
const SILENT_FOR_MS = 3 * DAY_MS;

/** No drive takes this long, so one that starts this far before the end is over by then. */
const LONGEST_DRIVE_MS = 1.5 * HOUR_MS;

/** The pool car's tracker is unplugged for one drive on this weekday, which leaves a gap to explain. */
const UNPLUGGED_WEEKDAY = 2;

interface Errand {
  to: Junction;
  type: TripType;
  stayMinutes: number;
}

export interface History {
  samples: Sample[];
  /** What each drive was for, by the time of its start. */
  typeByStartMs: Map<number, TripType>;
}

/** Three months of working days, with commuting and the odd weekend errand. */
export function simulateHistory(vehicle: SimulatedVehicle, endMs: number): History {
  const { facts, random } = vehicle;
  const untilMs = facts.now === "silent" ? endMs - SILENT_FOR_MS : endMs;
  const history: History = { samples: [], typeByStartMs: new Map() };
  // Its own, so that the habits do not move any trip.
  const habits = seededRandom(Number(facts.imei.slice(-3)));
  const today = dateAt(untilMs, TIME_ZONE);
  for (
    let day = today.subtract({ months: 3 });
    Temporal.PlainDate.compare(day, today) <= 0;
    day = day.add({ days: 1 })
  ) {
    const weekend = day.dayOfWeek > 5;
    const morningMs =
      day.toZonedDateTime({ timeZone: TIME_ZONE, plainTime: weekend ? "10:00" : "06:30" }).epochMilliseconds;
    let atMs = morningMs + Math.round(random.between(0, 70)) * MINUTE_MS;
    if (facts.vehicleType === "excavator" && !weekend) {
      history.samples.push(...digging(vehicle, atMs, untilMs));
    }
    for (const [index, { to, type, stayMinutes }] of errandsOf(vehicle, weekend).entries()) {
      if (to === vehicle.at || atMs + LONGEST_DRIVE_MS > untilMs) continue;
      const drive = vehicle.drive(to, atMs, SEND_INTERVAL_S);
      const unplugged = facts.home === DEPOT && day.dayOfWeek === UNPLUGGED_WEEKDAY && index === 1;
      if (!unplugged) history.samples.push(...withHabits(drive, facts, habits));
      history.typeByStartMs.set(atMs, type);
      atMs = (drive.at(-1)?.atMs ?? atMs) + Math.round(stayMinutes) * MINUTE_MS;
    }
  }
  history.samples.push(vehicle.parked(untilMs));
  return { ...history, samples: equipped(history.samples, vehicle, untilMs) };
}

/** A tracker with sensors also reports while it is parked. Only the days that readings are kept need that. */
function equipped(samples: Sample[], vehicle: SimulatedVehicle, untilMs: number): Sample[] {
  if (vehicle.facts.protocol) return samples;
  const hasSensors = vehicle.firmware.sensors.some(Boolean);
  const fromMs = untilMs - (hasSensors ? SENSOR_HISTORY_DAYS : 2) * DAY_MS;
  return samples.flatMap((sample, index) => {
    const all = [sample];
    const nextMs = hasSensors && sample.ignition === false ? samples[index + 1]?.atMs ?? 0 : 0;
    const firstMs = Math.ceil(Math.max(sample.atMs + 1, fromMs) / PARKED_INTERVAL_MS) * PARKED_INTERVAL_MS;
    for (let atMs = firstMs; atMs < nextMs; atMs += PARKED_INTERVAL_MS) all.push({ ...sample, atMs });
    return all.map((one) => one.atMs >= fromMs ? withEquipment(one, vehicle) : one);
  });
}

/** An excavator digs all day without leaving its spot, which makes operating hours and no trip. */
function digging(vehicle: SimulatedVehicle, startMs: number, untilMs: number): Sample[] {
  const reports = Math.round(vehicle.random.between(9, 15));
  const atMs = (report: number): number => startMs + report * HOUR_MS / 2;
  if (atMs(reports) >= untilMs) return [];
  return Array.from(
    { length: reports + 1 },
    (_, report) => ({ ...vehicle.parked(atMs(report)), ignition: report < reports }),
  );
}

function errandsOf({ facts, random }: SimulatedVehicle, weekend: boolean): Errand[] {
  const errand = (to: Junction, type: TripType): Errand => ({
    to,
    type,
    stayMinutes: random.between(35, 130),
  });
  const thereAndBack = (
    to: Junction,
    type: TripType,
  ): Errand[] => [errand(to, type), errand(facts.home, type)];
  if (facts.protocol && facts.protocol !== "phone") return [];
  if (facts.protocol === "phone") {
    return !weekend && random.chance(0.2) ? thereAndBack(random.pick(CUSTOMERS), "business") : [];
  }
  if (weekend) {
    return facts.driver && random.chance(0.3) ? thereAndBack(random.pick(CUSTOMERS), "private") : [];
  }
  if (facts.vehicleType === "motorboat") {
    return random.chance(0.25) ? thereAndBack("vaxholm", "business") : [];
  }
  if (facts.vehicleType === "trailer") {
    return random.chance(0.25) ? thereAndBack(random.pick(CUSTOMERS), "business") : [];
  }
  const visits = Array.from(
    { length: Math.floor(random.between(2, 4)) },
    () => errand(random.pick(CUSTOMERS), random.chance(0.05) ? "other" : "business"),
  );
  if (!facts.driver) return [...visits, errand(facts.home, "business")];
  return [errand(DEPOT, "private"), ...visits, errand(DEPOT, "business"), errand(facts.home, "private")];
}
