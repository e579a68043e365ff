// Every change to a logbook goes through here, under the same lock as the unit's records.
import {
  type Change,
  commitInOrder,
  DAY_MS,
  newId,
  type Outcome,
  put,
  type Refusal,
  refuseField,
  type UserActor,
  wallClockAt,
  type Write,
} from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { type FoundTrip, locateTrips, tripsAt } from "../access.ts";
import { type Decision, decisionWrites, type TripChange } from "../book/decisions.ts";
import { noteDriver } from "../book/drivers.ts";
import type { Entry } from "../book/entry.ts";
import { blockAt, type Head, headOf, UNTOUCHED } from "../book/head.ts";
import { keys } from "../book/keys.ts";
import { type Span, spanOf } from "../book/span.ts";
import { loadFold, type TripDeps } from "../folds.ts";

/** It keeps what an undo needs within one stored value. */
export const MAX_TRIPS_AT_ONCE = 500;

/** What one request decided, and where. */
export interface UndoableEdit {
  userId: string;
  spans: (Span & Pick<Decision, "manualId"> & { unitId: string })[];
}

type Subject = Span & Partial<Pick<Entry, "id" | "origin" | "driverId">>;

/** Collects the changes of one request. Nothing is stored unless the request succeeds. */
export class Edit {
  readonly id = newId();
  readonly #touched = new Map<Unit, Head>();
  readonly #spans: UndoableEdit["spans"] = [];
  readonly #changes: Change[] = [];
  #undoable = false;

  constructor(
    readonly actor: UserActor,
    readonly nowMs: number,
    private readonly heads: ReadonlyMap<string, Head>,
  ) {}

  /** The unit's head as it will be stored, with this edit's version. */
  touch(unit: Unit): Head {
    const head = this.#headOf(unit);
    delete head.revised;
    return head;
  }

  #headOf(unit: Unit): Head {
    const stored = this.heads.get(unit.unitId) ?? UNTOUCHED;
    const head = this.#touched.get(unit) ?? {
      ...stored,
      version: stored.version + 1,
      revised: structuredClone(stored.revised) ?? { all: stored.version, blocks: {} },
    };
    this.#touched.set(unit, head);
    return head;
  }

  /** For a change that bears only on these trips, and on those that they are merged with. */
  #touchAround(unit: Unit, { startMs, stopMs }: Span): Head {
    const head = this.#headOf(unit);
    for (let block = blockAt(startMs - DAY_MS); head.revised && block <= blockAt(stopMs + DAY_MS); block++) {
      head.revised.blocks[block] = head.version;
    }
    return head;
  }

  decide(unit: Unit, about: Subject, change: TripChange): void {
    // A cut can move distance past an odometer reading, which scales every trip since the one before.
    const movesDistance = change.cut || change.uncutAtMs !== undefined || change.undoes;
    const decision: Decision = {
      ...spanOf(about),
      editId: this.id,
      version: (movesDistance ? this.touch(unit) : this.#touchAround(unit, about)).version,
      userId: this.actor.userId,
      decidedAtMs: this.nowMs,
      change,
      driverThenId: change.driverId === undefined ? about.driverId ?? null : change.driverId,
      manualId: about.origin === "hand" ? about.id ?? null : null,
    };
    this.#changes.push({
      writes: [...decisionWrites(unit, decision, this.#spans.length), ...noteDriver(unit, change.driverId)],
    });
    this.#spans.push({ ...spanOf(about), manualId: decision.manualId, unitId: unit.unitId });
  }

  write(unit: Unit, ...writes: Write[]): void {
    this.touch(unit);
    this.#changes.push({ writes });
  }

  /** Null unless the instant lies in the part of the logbook that has been deleted. */
  deletedRefusal(unit: Unit, field: string, atMs: number): Refusal | null {
    const untilMs = this.heads.get(unit.unitId)?.carried?.untilMs ?? -Infinity;
    return atMs < untilMs
      ? refuseField(field, "LogbookDeletedBefore", { at: wallClockAt(untilMs, this.actor.timeZone) })
      : null;
  }

  /** What to answer with: how many trips it changed, and the id that undoes it. */
  undoable(): { changed: number; editId: string | null } {
    this.#undoable = this.#spans.length > 0;
    return { changed: this.#spans.length, editId: this.#undoable ? this.id : null };
  }

  /** The way to undo comes first, so that it also covers an edit that a crash cut short. */
  get changes(): Change[] {
    const { accountId, userId } = this.actor;
    const record = put(keys.edit(accountId, this.id), { userId, spans: this.#spans } satisfies UndoableEdit);
    const heads = [...this.#touched].map(([unit, head]) => put(keys.head(unit), head));
    return [
      ...[...heads, ...this.#undoable ? [record] : []].map((write) => ({ writes: [write] })),
      ...this.#changes,
    ];
  }
}

export function editBooks<T>(
  deps: TripDeps,
  actor: UserActor,
  units: readonly Unit[],
  decide: (edit: Edit) => Outcome<T> | Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  const { store, clock, locks } = deps;
  return locks.hold(units.map(({ unitId }) => unitId), async () => {
    const folds = await Promise.all(units.map((unit) => loadFold(deps, unit)));
    const heads = await Promise.all(
      units.map(async (unit) => [unit.unitId, await headOf(store, unit)] as const),
    );
    const edit = new Edit(actor, clock.nowMs(), new Map(heads));
    const outcome = await decide(edit);
    if (!outcome.ok) return outcome;
    for (const fold of folds) {
      fold.custody = null;
      fold.figures = "due";
    }
    await commitInOrder(store, edit.changes);
    return outcome;
  });
}

/** `decide` gets the trips as they are under the lock, by unit and in order. It must ask `editRefusal`. */
export async function editTripsById<T>(
  deps: TripDeps,
  actor: UserActor,
  ids: string[],
  decide: (edit: Edit, trips: FoundTrip[]) => Outcome<T> | Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  const located = await locateTrips(deps.store, actor, ids);
  if (!located.ok) return located;
  return editBooks(deps, actor, located.value.map(({ unit }) => unit), async (edit) => {
    const found = await tripsAt(deps, actor, located.value);
    return found.ok ? await decide(edit, found.value) : found;
  });
}
