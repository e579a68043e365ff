import type { SessionTokens } from "@/adapters/auth/tokens.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import type { OpenStreams } from "./open-streams.ts";
import type { Limits } from "./rate-limits.ts";

/** The settings that pages show or depend on, with every default filled in. */
export interface Site {
  publicUrl: string;
  /** Where trackers are told to connect. */
  trackerHost: string;
  teltonikaPort: number;
  gt06Port: number;
  /** No real tracker can reach the ports then. */
  trackersOnLoopback: boolean;
  tileUrl: string | null;
  tileCredit: string;
  trustedProxies: string[];
}

/** What pages and API calls are given to work with. */
export interface Services {
  deps: Deps;
  site: Site;
  tokens: SessionTokens;
  limits: Limits;
  /** Acknowledged records whose positions and trips are not yet readable. */
  backlog(): number;
  /** The file that takes no writes, as when the disk is full. */
  failingFile(): "journal" | "store" | null;
  streams: OpenStreams;
  /** Aborted at shutdown, which open streams would otherwise hold up. */
  stopping: AbortSignal;
}
