import { findInstallation } from "@/domain/devices/mod.ts";

/** Until this is disposed of, the unit's acknowledged records stay in the journal, as do all behind them. */
export async function holdBacklog({ deps }, imei) {
  const { unitId } = await findInstallation(deps.store, imei);
  const [held, released] = [Promise.withResolvers(), Promise.withResolvers()];
  deps.locks.hold([unitId], () => {
    held.resolve();
    return released.promise;
  });
  await held.promise;
  return { [Symbol.dispose]: released.resolve };
}
