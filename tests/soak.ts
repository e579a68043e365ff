// `deno task soak [KILLS] [SEED]`
import { soak } from "./support/soak.ts";

const [kills = 100, seed = Date.now() % 100_000] = Deno.args.map(Number);
console.log(`${kills} kills, seed ${seed}`);
const onKill = (kill, records) => kill % 10 === 0 && console.log(`  ${kill} kills, ${records} records`);
const { records, trips, alarms } = await soak({ kills, units: 40, seed, onKill });
console.log(
  `All ${records} records are there once, and ${trips} trips and ${alarms} alarms equal an undisturbed run's.`,
);
