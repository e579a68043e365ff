import { z } from "zod";
import {
  clearable,
  dayInput,
  given,
  idInput,
  listed,
  operation,
  optionalFlag,
  type Outcome,
  succeed,
  transact,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import {
  placeBookOf,
  removePlace,
  removeRule,
  type Rule,
  updatePlace,
  verdictOf,
} from "@/domain/places/mod.ts";
import {
  editRefusal,
  editTrips,
  findTrip,
  MAX_TRIPS_AT_ONCE,
  maySeeDetails,
  type TripDeps,
  undoEdit,
} from "@/domain/trips/mod.ts";
import { type Habit, NO_PLACE, prepareHabit, type TripFields } from "./habit.ts";
import { findWaiting } from "./inbox.ts";

/** What an answer with `always` has made. */
interface Made {
  ruleId: string | null;
  placeIds: string[];
  addressedIds: string[];
}

/** One at each end of the trip. */
const placeIdsInput = listed(z.array(idInput).max(2).default([]));
const NO_HABIT: Habit = { rule: null, places: [], addressed: [] };
/** An answer with any other field, such as an address, is about its own trip alone. */
const RULE_FIELDS = ["type", "kindId", "purpose", "projectId"];

/** Changes one trip, and with `always` those to come. */
export const answerReview = operation({
  access: "user",
  input: editTrips.input.omit({ ids: true }).extend({
    id: idInput,
    always: optionalFlag.describe(
      "Also make a personal rule of the type and purpose, or a place of the address.",
    ),
    alikeFrom: clearable(dayInput).describe(
      "With `always`: your trips from this day that fit the rule and wait for a type or purpose get the same.",
    ),
  }),
  async run(deps: TripDeps, actor, { id, always, alikeFrom, ...fields }) {
    const habit = always ? await makeHabit(deps, actor, id, fields) : succeed(NO_HABIT);
    if (!habit.ok) return habit;
    const { rule, places, addressed } = habit.value;
    const made: Made = {
      ruleId: rule?.id ?? null,
      placeIds: places.map(({ id }) => id),
      addressedIds: addressed.map(({ id }) => id),
    };
    for (const place of addressed) await updatePlace(deps, actor, place);
    const isGeneral = Object.keys(given(fields)).every((field) => RULE_FIELDS.includes(field));
    const alikeIds = rule && alikeFrom && isGeneral ? await waitingFor(deps, actor, rule, alikeFrom) : [];
    const ids = [...new Set([id, ...alikeIds])].slice(0, MAX_TRIPS_AT_ONCE);
    const typing = rule && ids.length > 1 && { type: rule.type, kindId: rule.kindId };
    const edited = await editTrips(deps, actor, { ...fields, ...typing, ids });
    if (edited.ok) return succeed({ ...edited.value, ...made });
    await forgetHabit(deps, actor, made);
    return edited;
  },
});

/** Takes an answer back, with the rule, places and addresses that it made. Those that are gone already are no obstacle. */
export const undoAnswer = operation({
  access: "user",
  input: undoEdit.input.extend({
    ruleId: clearable(idInput),
    placeIds: placeIdsInput,
    addressedIds: placeIdsInput,
  }),
  async run(deps: TripDeps, actor, { editId, ruleId = null, ...ids }) {
    const undone = await undoEdit(deps, actor, { editId });
    if (undone.ok) await forgetHabit(deps, actor, { ruleId, ...ids });
    return undone;
  },
});

async function forgetHabit(
  deps: TripDeps,
  actor: UserActor,
  { ruleId, placeIds, addressedIds }: Made,
): Promise<void> {
  if (ruleId) await removeRule(deps, actor, { id: ruleId });
  for (const id of placeIds) await removePlace(deps, actor, { id });
  for (const id of addressedIds) await updatePlace(deps, actor, { id, address: null });
}

async function makeHabit(
  deps: TripDeps,
  actor: UserActor,
  id: string,
  fields: TripFields,
): Promise<Outcome<Habit>> {
  const found = await findTrip(deps, actor, id);
  if (!found.ok) return found;
  const { entry } = found.value;
  const refusal = editRefusal(actor, entry);
  if (refusal) return refusal;
  const isOwn = maySeeDetails(actor, found.value) && (entry.driverId ?? actor.userId) === actor.userId;
  return isOwn ? await transact(deps.store, () => prepareHabit(deps, actor, found.value, fields)) : NO_PLACE;
}

/** The ids of the trips in the inbox that the rule fits. None loses a type or a purpose that it has been given. */
async function waitingFor(deps: TripDeps, actor: UserActor, rule: Rule, from: string): Promise<string[]> {
  const [found, book] = await Promise.all([
    findWaiting(deps, actor, { imeis: [], from }),
    placeBookOf(deps, actor.accountId),
  ]);
  return (found.ok ? found.value.waiting : []).filter(({ unit: { unitId }, entry }) => {
    const { toReview, type, purpose, driverId, startMs, places: { start, stop } } = entry;
    const isOpen = toReview
      ? purpose === null || !rule.purpose
      : type === rule.type && !entry.kind && !rule.kindId && purpose === null && rule.purpose !== null;
    const trip = { unitId, driverId, startMs, stop, workingHours: null, timeZone: actor.timeZone };
    const by = isOpen && start ? verdictOf(book, { ...trip, start })?.by : undefined;
    return by?.kind === "rule" && by.ruleId === rule.id;
  }).map(({ entry }) => entry.id);
}
