import { z } from "zod";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  clearable,
  dateAt,
  dayInput,
  idInput,
  lowerCased,
  newId,
  numeric,
  operation,
  optionalText,
  type Outcome,
  put,
  refuse,
  refuseField,
  requiredText,
  succeed,
  type UserActor,
  without,
} from "@/domain/kernel/mod.ts";
import { metersOf, type TripDeps } from "@/domain/trips/mod.ts";
import { changeUnit, MAX_ODOMETER_M, MAX_OPERATING_HOURS, type Unit } from "@/domain/units/mod.ts";
import { monthsAfter } from "./due.ts";
import {
  bookOf,
  keys,
  type Milestone,
  type ServiceBook,
  type ServiceEntry,
  type ServiceInterval,
} from "./store.ts";

// With the longest texts, a full book still fits one stored value.
const MAX_INTERVALS = 20;
const MAX_ENTRIES = 80;
const MAX_NOTE_LENGTH = 200;

const nameInput = requiredText(50);
const itemInput = z.object({ imei: imeiInput, id: idInput });

/** Each is today's when left out. */
const milestoneInput = {
  day: clearable(dayInput),
  odometerM: clearable(numeric(z.int().min(0).max(MAX_ODOMETER_M))),
  operatingHours: clearable(numeric(z.number().min(0).max(MAX_OPERATING_HOURS))),
};

/** `day`, `odometerM` and `operatingHours` say when it was last done. */
export const saveServiceInterval = operation({
  access: "editUnits",
  input: z.object({
    imei: imeiInput,
    id: optionalText(64).describe("Leave it out for a new interval."),
    name: nameInput,
    everyM: clearable(numeric(z.int().min(1000).max(MAX_ODOMETER_M))),
    everyHours: clearable(numeric(z.int().min(1).max(MAX_OPERATING_HOURS))),
    everyMonths: clearable(numeric(z.int().min(1).max(240))),
    ...milestoneInput,
  }),
  run(
    deps: TripDeps,
    actor,
    { imei, id, name, everyM = null, everyHours = null, everyMonths = null, ...last },
  ) {
    const intervalId = id ?? newId();
    return changeBook(deps, actor, imei, intervalId, (book, unit, now) => {
      if ((everyM ?? everyHours ?? everyMonths) === null) {
        return refuseField("everyM", "SpecifyServiceInterval");
      }
      const index = id === undefined
        ? book.intervals.length
        : book.intervals.findIndex((other) => other.id === id);
      if (index === -1) return refuse("notFound", "ItemNotFound");
      if (index === MAX_INTERVALS) return refuse("invalid", "ListFull", { max: MAX_INTERVALS });
      const start = milestoneOf(last, book.intervals[index]?.start ?? now, now);
      if (!start.ok) return start;
      const interval: ServiceInterval = {
        id: intervalId,
        name,
        everyM,
        everyHours,
        everyMonths,
        start: start.value,
      };
      return succeed({ unit, book: { ...book, intervals: book.intervals.toSpliced(index, 1, interval) } });
    });
  },
});

/** Its entries stay in the history. */
export const removeServiceInterval = operation({
  access: "editUnits",
  input: itemInput,
  run: (deps: TripDeps, actor, { imei, id }) =>
    changeBook(deps, actor, imei, id, (book, unit) => {
      const intervals = without(book.intervals, id);
      return intervals.ok ? succeed({ unit, book: { ...book, intervals: intervals.value } }) : intervals;
    }),
});

/** An entry starts its interval anew. An inspection moves the next one ahead by the unit's inspection period. */
export const logService = operation({
  access: "editUnits",
  input: z.object({
    imei: imeiInput,
    kind: lowerCased(z.enum(["service", "inspection"]).default("service")),
    intervalId: optionalText(64),
    name: clearable(nameInput).describe("For work that belongs to no interval."),
    note: clearable(requiredText(MAX_NOTE_LENGTH)),
    ...milestoneInput,
  }),
  run(deps: TripDeps, actor, { imei, kind, intervalId, name: typedName, note = null, ...done }) {
    const id = newId();
    return changeBook(deps, actor, imei, id, (book, unit, now) => {
      const interval = book.intervals.find((interval) => interval.id === intervalId);
      if (intervalId !== undefined && !interval) return refuseField("intervalId", "ItemNotFound");
      const name = typedName ?? interval?.name ?? null;
      if (kind === "service" && name === null) return refuseField("name", "Required");
      const at = milestoneOf(done, now, now);
      if (!at.ok) return at;
      const entry: ServiceEntry = {
        ...at.value,
        id,
        kind,
        intervalId: interval?.id ?? null,
        name,
        note,
        byName: actor.name,
      };
      const history = [...book.history, entry].sort((a, b) => a.day.localeCompare(b.day));
      if (history.length > MAX_ENTRIES) return refuse("invalid", "ListFull", { max: MAX_ENTRIES });
      const isLastInspection = history.findLast((other) => other.kind === "inspection") === entry;
      return succeed({
        unit: isLastInspection ? inspected(unit, entry.day) : unit,
        book: { ...book, history },
      });
    });
  },
});

export const removeServiceEntry = operation({
  access: "editUnits",
  input: itemInput,
  run: (deps: TripDeps, actor, { imei, id }) =>
    changeBook(deps, actor, imei, id, (book, unit) => {
      const history = without(book.history, id);
      return history.ok ? succeed({ unit, book: { ...book, history: history.value } }) : history;
    }),
});

export async function milestoneNow(deps: TripDeps, { timeZone }: UserActor, unit: Unit): Promise<Milestone> {
  return { day: `${dateAt(deps.clock.nowMs(), timeZone)}`, ...await metersOf(deps, unit) };
}

/** The check on the unit covers its book too, since every change to the book writes both. */
async function changeBook(
  deps: TripDeps,
  actor: UserActor,
  imei: string,
  id: string,
  edit: (book: ServiceBook, unit: Unit, now: Milestone) => Outcome<{ book: ServiceBook; unit: Unit }>,
): Promise<Outcome<{ id: string }>> {
  const changed = await changeUnit(deps.store, actor, imei, async (unit) => {
    const edited = edit(await bookOf(deps.store, unit), unit, await milestoneNow(deps, actor, unit));
    return edited.ok
      ? succeed({ unit: edited.value.unit, changes: [{ writes: [put(keys.book(unit), edited.value.book)] }] })
      : edited;
  });
  return changed.ok ? succeed({ id }) : changed;
}

function milestoneOf(
  { day, odometerM, operatingHours }: {
    day?: string | null;
    odometerM?: number | null;
    operatingHours?: number | null;
  },
  otherwise: Milestone,
  now: Milestone,
): Outcome<Milestone> {
  if (day && day > now.day) return refuseField("day", "DayInFuture");
  return succeed({
    day: day ?? otherwise.day,
    odometerM: odometerM ?? otherwise.odometerM,
    operatingHours: operatingHours ?? otherwise.operatingHours,
  });
}

/** An old inspection that is entered afterwards never brings the next one nearer. */
function inspected(unit: Unit, day: string): Unit {
  const { inspectionMonths, nextInspection } = unit;
  if (inspectionMonths === null) return { ...unit, nextInspection: null };
  const next = monthsAfter(day, inspectionMonths);
  return { ...unit, nextInspection: nextInspection && nextInspection > next ? nextInspection : next };
}
