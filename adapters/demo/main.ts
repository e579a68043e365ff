import { existsSync } from "node:fs";
import { join } from "node:path";
import { lockDataFolder } from "@/adapters/kv/data-folder.ts";
import { publicUrlOf, reachable, readSettings } from "@/adapters/server/settings.ts";
import { untilStopSignal } from "@/adapters/server/signals.ts";
import { runOrExplain, StartupError } from "@/adapters/server/startup-error.ts";
import { startMilsten } from "@/main.ts";
import { serveAutoplanStandIn } from "./autoplan.ts";
import { ADMINISTRATOR, emailOf, PASSWORD, SPARE_IMEIS, STAFF, VEHICLES } from "./company.ts";
import { HEAD_START_MS, runTracker } from "./live.ts";
import { seedDemo } from "./seed.ts";
import { SimulatedVehicle } from "./vehicle.ts";

const MARKER_FILE = "erased-at-every-start";

/** The history must end at the present, so each start begins afresh. Only a folder that a demo made is erased. */
async function emptyDemoFolder(folder: string): Promise<void> {
  using lock = await lockDataFolder(folder);
  if (!lock) throw new StartupError(`A demo is already running in ${folder}.`);
  const stored = Array.from(Deno.readDirSync(folder), ({ name }) => name).filter((name) =>
    ["mail", "pictures"].includes(name) ||
    /\.db(-\w+)?$/.test(name)
  );
  if (stored.length > 0 && !existsSync(join(folder, MARKER_FILE))) {
    throw new StartupError(
      `${folder} holds data that no demo made; move it or set DATA_DIR to another folder.`,
    );
  }
  await Deno.writeTextFile(join(folder, MARKER_FILE), "");
  for (const name of stored) await Deno.remove(join(folder, name), { recursive: true });
}

await runOrExplain(async () => {
  const stopSignal = untilStopSignal();
  const given = readSettings({ LOG_LEVEL: "warn", ...Deno.env.toObject() });
  await using autoplan = serveAutoplanStandIn();
  const autoplanUrl = `http://127.0.0.1:${autoplan.addr.port}`;
  // Its made-up people must never be mailed or texted, nor its cars reported.
  const settings = { ...given, dataDir: join(given.dataDir, "demo"), smtpUrl: null, sms: null, autoplanUrl };
  await emptyDemoFolder(settings.dataDir);

  console.log("Simulating three months of driving…");
  const vehicles = VEHICLES.map((facts) => new SimulatedVehicle(facts));
  const historyEndMs = Date.now() - 2 * HEAD_START_MS;
  await using milsten = await startMilsten(settings, {
    seed: (deps) => seedDemo(deps, vehicles, historyEndMs),
  });

  const { site, deps: { log } } = milsten.services;
  const stopper = new AbortController();
  const webUrl = publicUrlOf({ ...settings, publicUrl: null, host: reachable(settings.host) }, milsten.port);
  const ports = { ...site, hostname: reachable(settings.trackerHost), webUrl };
  const trackers = vehicles.map((vehicle) => runTracker(vehicle, { ports, log, stop: stopper.signal }));

  const drivers = VEHICLES.flatMap(({ driver }) => driver ? emailOf(driver) : []);
  console.log(`
The demo is running at ${site.publicUrl}

  Administrator  ${ADMINISTRATOR.email}
  Drivers        ${drivers.join(", ")}
  Staff          ${STAFF.map(({ email }) => email).join(", ")}
  Password       ${PASSWORD}

  To try registering, use IMEI ${SPARE_IMEIS[0]}. Mail is written to ${join(settings.dataDir, "mail")}.
  A second brand is at http://spor.localhost:${milsten.port}

Simulated trackers are reporting to port ${site.teltonikaPort}, and answer commands. Ctrl-C stops the demo.`);

  await stopSignal;
  stopper.abort();
  await Promise.all(trackers);
});
