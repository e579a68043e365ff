// Figures for Prometheus. They tell nothing of any one account, and cost nothing unless a token is set.
import { bearsSecret } from "@/adapters/auth/secret.ts";
import { type Log, outboxLoads, SECOND_MS } from "@/domain/kernel/mod.ts";
import type { Deps } from "./deps.ts";

export const METRICS_PATH = "/metrics";

const BUCKETS_S = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60];

export interface Metrics {
  frameStored(records: number, waitMs: number): void;
  recordsReadable(waitMs: number): void;
  answered(kind: "api" | "page" | "phone", status: number, ms: number): void;
  /** The same log, with its warnings and errors counted. */
  counting(log: Log): Log;
  answer(req: Request, deps: Deps, levels: Levels): Promise<Response>;
}

interface Levels {
  links: number;
  streams: number;
  backlog: number;
  isFailing: boolean;
}

export async function openMetrics(token: string): Promise<Metrics> {
  const { Counter, Gauge, Histogram, Registry } = await import("@prometheus-io/client");
  const registry = new Registry();
  const about = (name: string, help: string, ...labelNames: string[]) => (
    { name: `milsten_${name}`, help, labelNames, registers: [registry] }
  );
  const timing = (name: string, help: string, ...labels: string[]): InstanceType<typeof Histogram> =>
    new Histogram({ ...about(`${name}_seconds`, help, ...labels), buckets: BUCKETS_S });

  const frames = new Counter(about("frames_total", "Frames with records that were stored."));
  const records = new Counter(about("records_total", "Records in those frames."));
  const problems = new Counter(about("problems_total", "Warnings and errors in the log.", "event"));
  const storing = timing("acknowledgement", "From reading a frame until it is on disk.");
  const processing = timing("processing", "From the first frame of a batch until its trips are readable.");
  const answering = timing("request", "Until the answer to a request begins.", "kind", "status");
  const gauges = {
    links: new Gauge(about("tracker_connections", "Open connections on the tracker ports.")),
    streams: new Gauge(about("live_streams", "Open live maps.")),
    backlog: new Gauge(about("backlog_records", "Acknowledged records that are not yet readable.")),
    isFailing: new Gauge(about("storage_failing", "1 while the disk takes no writes.")),
  };
  const memory = new Gauge(about("memory_bytes", "Resident memory."));
  const due = new Gauge(about("outbox_due_tasks", "Tasks that are due, counted up to 1,000.", "outbox"));
  const late = new Gauge(about("outbox_late_seconds", "How long the oldest has been due.", "outbox"));

  return {
    frameStored(count, waitMs) {
      frames.inc();
      records.inc(count);
      storing.observe(waitMs / SECOND_MS);
    },
    recordsReadable: (waitMs) => processing.observe(waitMs / SECOND_MS),
    answered: (kind, status, ms) =>
      answering.observe({ kind, status: `${Math.floor(status / 100)}xx` }, ms / SECOND_MS),
    counting: (log) => ({
      ...log,
      warn(event, ...rest) {
        problems.inc({ event });
        log.warn(event, ...rest);
      },
      error(event, ...rest) {
        problems.inc({ event });
        log.error(event, ...rest);
      },
    }),
    async answer(req, { store, clock }, levels) {
      if (!bearsSecret(req, `Bearer ${token}`)) {
        const headers = { "www-authenticate": "Bearer" };
        return new Response("Send METRICS_TOKEN as a bearer token.\n", { status: 401, headers });
      }
      for (const [name, gauge] of Object.entries(gauges)) gauge.set(Number(levels[name as keyof Levels]));
      memory.set(Deno.memoryUsage().rss);
      for (const { name, tasks, lateMs } of await outboxLoads(store, clock.nowMs())) {
        due.set({ outbox: name }, tasks);
        late.set({ outbox: name }, lateMs / SECOND_MS);
      }
      const headers = { "content-type": registry.contentType, "cache-control": "no-store" };
      return new Response(await registry.metrics(), { headers });
    },
  };
}
