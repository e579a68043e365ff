// `deno task bench` runs them all; names as arguments choose some. Everything stays on loopback.
// The task's large heap keeps the load generator's own garbage collection out of the servers' times.
import { cpus } from "node:os";
import { accounts } from "./accounts.ts";
import { alarms } from "./alarms.ts";
import { bookings } from "./bookings.ts";
import { distance } from "./distance.ts";
import { geofences } from "./geofences.ts";
import { historyImport } from "./import.ts";
import { ingest } from "./ingest.ts";
import { liveMap } from "./live-map.ts";
import { logbook } from "./logbook.ts";
import { neighbours } from "./neighbours.ts";
import { pages } from "./pages.ts";
import { reports } from "./reports.ts";
import { scale } from "./scale.ts";
import { steady } from "./steady.ts";
import { storage } from "./storage.ts";
import { tolls } from "./tolls.ts";
import { units } from "./units.ts";

const BENCHMARKS = {
  ingest,
  steady,
  storage,
  scale,
  neighbours,
  pages,
  "live-map": liveMap,
  accounts,
  units,
  distance,
  logbook,
  reports,
  geofences,
  alarms,
  bookings,
  tolls,
  import: historyImport,
};

const unknown = Deno.args.find((name) => !(name in BENCHMARKS));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose among: ${Object.keys(BENCHMARKS).join(", ")}.`);
  Deno.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Deno ${Deno.version.deno}`);
for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (Deno.args.length > 0 && !Deno.args.includes(name)) continue;
  console.log(`\n${name}`);
  try {
    await run(report);
  } catch (fault) {
    // The others are still worth their figures.
    console.error(fault);
    Deno.exitCode = 1;
  }
}

function report(label, figure, { missed = false } = {}) {
  console.log(`  ${label.padEnd(66)} ${figure}${missed ? "  OVER BUDGET" : ""}`);
  if (missed) Deno.exitCode = 1;
}
