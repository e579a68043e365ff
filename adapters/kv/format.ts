import { StartupError } from "@/adapters/server/startup-error.ts";
import type { Store } from "@/domain/kernel/mod.ts";
import { addUnitsAndHardware } from "./migrations/2-units-and-hardware.ts";
import { addLogbook } from "./migrations/3-logbook.ts";
import { addConduct } from "./migrations/4-conduct.ts";

/** It may be interrupted and run again, so it must be safe to repeat. */
export type Migration = (store: Store) => Promise<void>;

/** The first takes format 1 to format 2, and so on. Only ever add to the end. */
const MIGRATIONS: readonly Migration[] = [addUnitsAndHardware, addLogbook, addConduct];

export const FORMAT = MIGRATIONS.length + 1;

const VERSION_KEY = ["formatVersion"];

/** Null for a new store. */
export async function formatOf(store: Store): Promise<number | null> {
  return (await store.get<number>(VERSION_KEY)).value;
}

/** Brings the store up to the present format, and refuses one that a later release wrote. */
export async function migrate(store: Store, migrations: readonly Migration[] = MIGRATIONS): Promise<void> {
  const present = migrations.length + 1;
  const found = await formatOf(store);
  if (found === null) {
    await store.atomic().set(VERSION_KEY, present).commit();
    return;
  }
  if (found > present) {
    throw new StartupError(
      `The data folder has format ${found}, but this release reads up to format ${present}; run a newer release.`,
    );
  }
  for (const [index, migration] of migrations.slice(found - 1).entries()) {
    await migration(store);
    await store.atomic().set(VERSION_KEY, found + index + 1).commit();
  }
}
