import { isIP } from "node:net";
import type { Site } from "@/adapters/http/services.ts";
import { hasImei } from "@/domain/devices/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";

/** The messages that point a tracker at the server, one by one to its SIM card. Without an APN it keeps its own. */
export function setupMessages({ apn, tracker: { protocol } }: Unit, site: Site): string[] {
  if (!hasImei(protocol)) return [];
  const [host, port] = [site.trackerHost, protocol === "gt06" ? site.gt06Port : site.teltonikaPort];
  if (protocol === "gt06") {
    return [...apn ? [`APN,${apn}#`] : [], `SERVER,${isIP(host) ? 0 : 1},${host},${port},0#`];
  }
  // The two spaces stand for an empty login and password. 2006:0 is TCP, which commands need.
  return [`  setparam ${apn ? `2001:${apn};` : ""}2004:${host};2005:${port};2006:0`];
}

export function isLoopback(host: string): boolean {
  return /^(localhost|.*\.localhost|127\.[\d.]+|\[?::1\]?)$/i.test(host);
}
