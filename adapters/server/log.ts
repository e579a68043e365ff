import type { Log, LogFields } from "@/domain/kernel/mod.ts";

export const LOG_LEVELS = ["debug", "info", "warn", "error"] as const;
export type LogLevel = typeof LOG_LEVELS[number];

/** One JSON object a line. */
export function jsonLog(lowest: LogLevel, writeLine: (line: string) => void = console.log): Log {
  function write(level: LogLevel, event: string, fields?: LogFields): void {
    if (LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(lowest)) return;
    writeLine(JSON.stringify({ time: new Date().toISOString(), level, event, ...fields }));
  }
  return {
    debug: (event, fields) => write("debug", event, fields),
    info: (event, fields) => write("info", event, fields),
    warn: (event, fields) => write("warn", event, fields),
    error: (event, cause, fields) => write("error", event, { ...fields, cause: describe(cause) }),
  };
}

function describe(cause: unknown): string {
  if (!(cause instanceof Error)) return String(cause);
  return `${cause.stack ?? cause.message}${cause.cause ? `\nCaused by ${describe(cause.cause)}` : ""}`;
}
