import { scryptHasher } from "@/adapters/auth/passwords.ts";
import { bundledGazetteer } from "@/adapters/geocoding/gazetteer.ts";
import { httpGeocoder } from "@/adapters/geocoding/geocoder.ts";
import type { PasswordHasher } from "@/domain/accounts/mod.ts";
import { type Clock, Locks, type Log, type Store } from "@/domain/kernel/mod.ts";
import type { IngestDeps } from "@/domain/workflows/mod.ts";
import type { Settings } from "./settings.ts";

/** All that any operation asks for. Each declares only its own part. */
export interface Deps extends IngestDeps {
  passwords: PasswordHasher;
}

export const systemClock: Clock = { nowMs: () => Date.now() };

export function createDeps(
  settings: Settings,
  { store, clock, log }: { store: Store; clock: Clock; log: Log },
): Deps {
  return {
    store,
    clock,
    log,
    locks: new Locks(),
    folds: new Map(),
    openChunks: new Map(),
    passwords: scryptHasher(),
    gazetteer: bundledGazetteer(),
    geocoder: settings.geocoderUrl ? httpGeocoder(settings.geocoderUrl, settings.geocoderKind) : null,
  };
}
