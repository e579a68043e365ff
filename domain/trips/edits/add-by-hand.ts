import { z } from "zod";
import { timeZoneOf } from "@/domain/accounts/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  dateAt,
  DAY_MS,
  idInput,
  momentInput,
  msOfMoment,
  numeric,
  operation,
  randomCode,
  refuse,
  refuseField,
  requiredText,
  succeed,
  wallClockAt,
} from "@/domain/kernel/mod.ts";
import { MAX_ADDRESS_LENGTH } from "@/domain/places/mod.ts";
import { findUnit } from "@/domain/units/mod.ts";
import { assemble } from "../book/assemble.ts";
import { readBookedAt } from "../book/booked.ts";
import type { Entry } from "../book/entry.ts";
import { type ManualTrip, manualTripsOf, manualTripWrite } from "../book/manual.ts";
import { timedId } from "../book/pieces.ts";
import { overlaps } from "../book/span.ts";
import type { TripDeps } from "../folds.ts";
import { editRefusal } from "../logged.ts";
import { MAX_POSSIBLE_M_PER_MS } from "../rules.ts";
import { editBooks, editTripsById } from "./editing.ts";
import { changeOf, tripFields, tripTypeInput } from "./fields.ts";

/** Each read of a unit's logbook reads them all. */
const MAX_MANUAL_TRIPS = 5000;

/** For a trip that the tracker missed. Its driver is the actor, unless another is named. */
export const addTrip = operation({
  access: "user",
  input: z.object({
    imei: imeiInput,
    startAt: momentInput,
    stopAt: momentInput,
    distanceM: numeric(z.int().min(1)),
    startAddress: requiredText(MAX_ADDRESS_LENGTH),
    stopAddress: requiredText(MAX_ADDRESS_LENGTH),
    ...tripFields.shape,
    type: tripTypeInput,
  }),
  async run(
    deps: TripDeps,
    actor,
    { imei, startAt, stopAt, distanceM, startAddress, stopAddress, ...fields },
  ) {
    const [startMs, stopMs] = [msOfMoment(startAt, actor.timeZone), msOfMoment(stopAt, actor.timeZone)];
    if (stopMs <= startMs) return refuseField("stopAt", "StopNotAfterStart");
    if (stopMs > deps.clock.nowMs()) return refuseField("stopAt", "TimeInFuture");
    if (stopMs - startMs > DAY_MS) return refuseField("stopAt", "TripOverADay");
    if (distanceM > (stopMs - startMs) * MAX_POSSIBLE_M_PER_MS) {
      return refuseField("distanceM", "TooFarForTime");
    }
    const found = await findUnit(deps.store, actor, imei);
    if (!found.ok) return found;
    const change = await changeOf(deps.store, actor.accountId, {
      ...fields,
      driverId: fields.driverId ?? actor.userId,
    });
    if (!change.ok) return change;

    const unit = found.value;
    return editBooks(deps, actor, [unit], async (edit) => {
      const tooOld = edit.deletedRefusal(unit, "startAt", startMs);
      if (tooOld) return tooOld;
      const { around } = await assemble(deps, unit, { fromMs: startMs, untilMs: stopMs });
      const clash = around.find((entry) => overlaps(entry, { startMs, stopMs }));
      if (clash) {
        const [from, to] = [
          wallClockAt(clash.startMs, actor.timeZone),
          wallClockAt(clash.stopMs, actor.timeZone),
        ];
        return refuseField("startAt", "TripOverlaps", { from, to });
      }
      const month = `${dateAt(startMs, await timeZoneOf(deps.store, unit.accountId)).toPlainYearMonth()}`;
      const isClosed = ({ attested }: Entry): boolean =>
        attested?.month === month && attested.ofUserId === change.value.driverId;
      if (around.some(isClosed)) return refuseField("startAt", "AlreadyAttested");
      if ((await manualTripsOf(deps.store, unit)).length >= MAX_MANUAL_TRIPS) {
        return refuse("invalid", "ListFull", { max: MAX_MANUAL_TRIPS });
      }
      const booked = await readBookedAt(deps, unit, startMs);
      const trip: ManualTrip = {
        ...{
          id: timedId(unit, startMs, randomCode(4)),
          startMs,
          stopMs,
          distanceM,
          startAddress,
          stopAddress,
        },
        ...{ userId: actor.userId, madeAtMs: edit.nowMs, replaced: false, removed: null },
        ...booked && { booked },
      };
      // A purpose that is left empty is no choice against the booking's.
      const { purpose, ...rest } = change.value;
      edit.decide(unit, { ...trip, origin: "hand" }, {
        ...booked && !purpose ? rest : change.value,
        event: "added",
      });
      edit.write(unit, manualTripWrite(unit, trip));
      return succeed({ id: trip.id, startMs });
    });
  },
});

/** Only a trip that was added by hand can be removed, and a trace of it stays. */
export const removeTrip = operation({
  access: "user",
  input: z.object({ id: idInput }),
  run: (deps: TripDeps, actor, { id }) =>
    editTripsById(deps, actor, [id], async (edit, trips) => {
      for (const { unit, entry } of trips) {
        const refusal = editRefusal(actor, entry);
        if (refusal) return refusal;
        const trip = (await manualTripsOf(deps.store, unit)).find((manual) => manual.id === entry.id);
        if (!trip) return refuse("invalid", "MeasuredTripStays");
        edit.write(
          unit,
          manualTripWrite(unit, { ...trip, removed: { userId: actor.userId, atMs: edit.nowMs } }),
        );
      }
      return succeed(null);
    }),
});
