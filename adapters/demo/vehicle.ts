import { type Sample, SimulatedFirmware } from "@/adapters/trackers/teltonika/mod.ts";
import { bearingDeg, distanceM, KMH_PER_M_PER_S, SECOND_MS } from "@/domain/kernel/mod.ts";
import type { DemoVehicle } from "./company.ts";
import { type Random, seededRandom } from "./random.ts";
import { between, type Junction, positionOf, wayBetween } from "./roads.ts";

const ACCELERATION_M_S2 = 1.3;
const TOWN_LIMIT_KMH = 60;
const EXTERNAL_POWER_ID = 66;

/** A demo vehicle, which remembers where it stands and what its odometer reads. */
export class SimulatedVehicle {
  readonly random: Random;
  readonly firmware = new SimulatedFirmware();
  /** As the server knows it. */
  imei: string;
  phoneSecret: string | null = null;
  at: Junction;
  #odometerM: number;

  constructor(readonly facts: DemoVehicle) {
    this.random = seededRandom(Number(facts.imei.slice(-4)));
    this.imei = facts.imei;
    this.at = facts.home;
    this.#odometerM = facts.odometerKm * 1000;
  }

  parked(atMs: number): Sample {
    return this.#sample({ atMs, ...positionOf(this.at), speedKmh: 0, ignition: false });
  }

  /** One whole drive, from ignition on to ignition off. */
  drive(to: Junction, startMs: number, intervalS: number): Sample[] {
    const { random } = this;
    const way = wayBetween(this.at, to);
    const legs = way.flatMap((end, index) => {
      const start = way[index - 1];
      return start ? { start, end, lengthM: distanceM(start, end) } : [];
    });
    const samples = [this.#sample({ ...this.parked(startMs), ignition: true })];
    let leftM = legs.reduce((sum, { lengthM }) => sum + lengthM, 0);
    let [second, alongM, speedMS, traffic, redLightS] = [0, 0, 0, 1, 0];
    for (const { start, end, lengthM } of legs) {
      for (; alongM < lengthM; second++) {
        if (random.chance(1 / 40)) traffic = random.between(0.6, 1.05);
        const inTown = end.limitKmh <= TOWN_LIMIT_KMH && this.facts.vehicleType !== "motorboat";
        redLightS = redLightS <= 0 && inTown && random.chance(1 / 150)
          ? random.between(20, 50)
          : redLightS - 1;
        const brakingMS = Math.max(1, Math.sqrt(ACCELERATION_M_S2 * Math.max(0, leftM)));
        const wantedMS = redLightS > 0 ? 0 : Math.min(brakingMS, traffic * end.limitKmh / KMH_PER_M_PER_S);
        speedMS += Math.max(-ACCELERATION_M_S2, Math.min(ACCELERATION_M_S2, wantedMS - speedMS));
        if (second > 0 && second % intervalS === 0) {
          samples.push(this.#sample({
            atMs: startMs + second * SECOND_MS,
            ...between(start, end, alongM / lengthM),
            speedKmh: speedMS * KMH_PER_M_PER_S,
            headingDeg: bearingDeg(start, end),
            ignition: true,
          }));
        }
        alongM += speedMS;
        leftM -= speedMS;
        this.#odometerM += speedMS;
      }
      alongM -= lengthM;
    }
    this.at = to;
    return [...samples, this.parked(startMs + (second + 5) * SECOND_MS)];
  }

  #sample(sample: Sample): Sample {
    return {
      ...sample,
      ignition: this.facts.protocol === "phone" ? undefined : sample.ignition,
      odometerM: this.facts.reportsOdometer ? this.#odometerM : undefined,
      io: [{ id: EXTERNAL_POWER_ID, width: 2, value: sample.ignition ? 14_100 : 12_600 }],
    };
  }
}
