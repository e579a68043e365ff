import { join } from "node:path";
import { openSessionTokens } from "@/adapters/auth/tokens.ts";
import { forgetControl, serveControl } from "@/adapters/cli/control.ts";
import { createHandler } from "@/adapters/http/handler.ts";
import { OpenStreams } from "@/adapters/http/open-streams.ts";
import { createRateLimits } from "@/adapters/http/rate-limits.ts";
import type { Services, Site } from "@/adapters/http/services.ts";
import { lockDataFolder } from "@/adapters/kv/data-folder.ts";
import { openKvFile, openStore } from "@/adapters/kv/store.ts";
import { createDeps, type Deps, systemClock } from "@/adapters/server/deps.ts";
import { startJobs } from "@/adapters/server/jobs.ts";
import { jsonLog } from "@/adapters/server/log.ts";
import { openMetrics } from "@/adapters/server/metrics.ts";
import { bindPorts, type Ports } from "@/adapters/server/ports.ts";
import { publicUrlOf, readSettings, type Settings } from "@/adapters/server/settings.ts";
import { untilStopSignal } from "@/adapters/server/signals.ts";
import { runOrExplain, StartupError } from "@/adapters/server/startup-error.ts";
import { gt06 } from "@/adapters/trackers/gt06/mod.ts";
import { LinkRoom } from "@/adapters/trackers/link-room.ts";
import { serveTrackers } from "@/adapters/trackers/listener.ts";
import { openIntake } from "@/adapters/trackers/open-intake.ts";
import { isLoopback } from "@/adapters/trackers/setup-sms.ts";
import { serveDatagrams, teltonika } from "@/adapters/trackers/teltonika/mod.ts";
import { type Assets, buildAssets } from "@/adapters/web/mod.ts";
import { STYLESHEETS } from "@/components/Stylesheet.tsx";
import { PATHS } from "@/components/links.ts";
import type { Clock, Log } from "@/domain/kernel/mod.ts";
import { offerFirstOperator } from "@/domain/staff/mod.ts";
import { recordsAwaitingRefold, resumeRefolds } from "@/domain/trips/mod.ts";
import { manifest } from "./fresh.gen.ts";

export interface Milsten extends AsyncDisposable {
  services: Services;
  /** The web port that was bound, which matters when the setting is 0. */
  port: number;
}

interface StartOptions {
  clock?: Clock;
  log?: Log;
  assets?: Assets;
  passwords?: Deps["passwords"];
  /** Runs before any request, tracker or job is served. */
  seed?(deps: Deps): Promise<void>;
}

/** Everything is stopped in the opposite order, also when start-up fails half way. */
export async function startMilsten(settings: Settings, options: StartOptions = {}): Promise<Milsten> {
  const { dataDir } = settings;
  const { clock = systemClock, log: plainLog = jsonLog(settings.logLevel) } = options;
  const metrics = settings.metricsToken ? await openMetrics(settings.metricsToken) : null;
  const log = metrics?.counting(plainLog) ?? plainLog;
  await using running = new AsyncDisposableStack();

  if (!running.use(await lockDataFolder(dataDir))) {
    throw new StartupError(`Another Milsten process is using the data folder ${dataDir}.`);
  }
  await forgetControl(dataDir);
  const ports = running.use(await bindPorts(settings));
  const store = running.use(await openStore(dataDir));
  const deps = createDeps(settings, { store, clock, log, port: ports.webPort });
  deps.passwords = options.passwords ?? deps.passwords;
  const assets = options.assets ?? await buildBrowserAssets(dataDir);

  await deps.channels.push?.publicKey();
  await options.seed?.(deps);
  await resumeRefolds(deps);
  const journalFile = running.use(await openKvFile(dataDir, "journal.db"));
  const { journal, intake } = await openIntake(deps, journalFile, metrics);
  running.use(journal);
  running.use(startJobs(deps, () => journal.leftOver === 0));
  running.use(await serveControl(deps, dataDir));
  const links = new LinkRoom(settings.maxTrackerConnections);
  running.use(serveTrackers(ports.teltonika, teltonika, intake, links));
  running.use(serveDatagrams(ports.teltonikaUdp, intake));
  running.use(serveTrackers(ports.gt06, gt06, intake, links));

  const stopping = new AbortController();
  const services: Services = {
    deps,
    site: siteOf(settings, ports),
    tokens: await openSessionTokens(deps),
    limits: createRateLimits(clock),
    backlog: () => journal.backlog + recordsAwaitingRefold(deps.folds),
    failingFile: () => journal.failing,
    streams: new OpenStreams(),
    stopping: stopping.signal,
  };
  running.use(ports.serveWeb(createHandler(services, { manifest, assets, intake, metrics, links })));
  running.defer(() => stopping.abort());

  const started = running.move();
  return { services, port: ports.webPort, [Symbol.asyncDispose]: () => started.disposeAsync() };
}

export function buildBrowserAssets(dataDir: string): Promise<Assets> {
  return buildAssets({
    root: import.meta.dirname ?? ".",
    sourceFolders: ["islands", "components", "static", "adapters/web"],
    stylesheets: STYLESHEETS.map((name) => `${name}.css`),
    cacheFile: join(dataDir, "cache", "bundle.json"),
  });
}

function siteOf(settings: Settings, { webPort, teltonika, gt06 }: Ports): Site {
  const { tileUrl, tileCredit, trustedProxies } = settings;
  const publicUrl = publicUrlOf(settings, webPort);
  const trackerHost = settings.trackerPublicHost ?? new URL(publicUrl).hostname;
  return {
    ...{ publicUrl, trackerHost, tileUrl, tileCredit, trustedProxies },
    teltonikaPort: teltonika.addr.port,
    gt06Port: gt06.addr.port,
    trackersOnLoopback: isLoopback(teltonika.addr.hostname),
  };
}

export function main(): Promise<void> {
  return runOrExplain(async () => {
    const stopSignal = untilStopSignal();
    await using milsten = await startMilsten(readSettings(Deno.env.toObject()));
    const { deps: { log, store }, site } = milsten.services;
    // Beside the log and not in it, since the log holds no secrets.
    const code = await offerFirstOperator(store);
    if (code) console.error(`Create the first operator at ${site.publicUrl}${PATHS.setup}?_c=${code}`);
    log.info("server.started", {
      url: site.publicUrl,
      port: milsten.port,
      teltonikaPort: site.teltonikaPort,
      gt06Port: site.gt06Port,
    });
    await stopSignal;
    log.info("server.stopping");
  });
}

if (import.meta.main) await main();
