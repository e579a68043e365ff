// A car that is locked or archived gives up its bookings. Doing either again finishes what a crash cut short.
import { releaseStrandedBookings } from "@/domain/bookings/mod.ts";
import type { CommandDeps } from "@/domain/commands/mod.ts";
import { archiveUnit } from "@/domain/hardware/mod.ts";
import { operation } from "@/domain/kernel/mod.ts";
import type { TripDeps } from "@/domain/trips/mod.ts";
import { lockUnit } from "@/domain/units/mod.ts";

export const lockCar = operation({
  access: "user",
  input: lockUnit.input,
  async run(deps: TripDeps & Parameters<typeof lockUnit>[0], actor, input) {
    const locked = await lockUnit(deps, actor, input);
    if (locked.ok) await releaseStrandedBookings(deps, actor, locked.value);
    return locked;
  },
});

export const archiveCar = operation({
  access: "administrator",
  input: archiveUnit.input,
  async run(deps: TripDeps & CommandDeps, actor, input) {
    const archived = await archiveUnit(deps, actor, input);
    if (archived.ok) await releaseStrandedBookings(deps, actor, archived.value);
    return archived;
  },
});
