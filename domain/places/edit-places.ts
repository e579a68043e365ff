import { z } from "zod";
import {
  clearable,
  commitInOrder,
  given,
  idInput,
  lowerCased,
  newId,
  numeric,
  operation,
  type Outcome,
  parseInput,
  type Prepared,
  put,
  refuse,
  refuseField,
  remove,
  requiredText,
  says,
  succeed,
  transact,
  type UserActor,
  type Write,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { placeToChange, scopeAfter, scopeInput } from "./access.ts";
import { MAX_ADDRESS_LENGTH } from "./address.ts";
import { keys, newVersion, placeBookOf, type PlaceDeps } from "./book.ts";
import { creationTimeMs, openDraft, type PlaceEditDeps } from "./draft.ts";
import { type Place, PLACE_KINDS } from "./place.ts";
import { namesPlace, type Rule } from "./verdict.ts";

const MAX_PLACES = 2000;
export const MAX_PLACE_NAME_LENGTH = 60;

/** A parked unit's fix wanders, so a tighter circle would miss visits. */
export const PLACE_RADIUS_M = { min: 50, max: 9999, usual: 150 };

const degrees = (max: number): z.ZodType<number> =>
  numeric(
    z.number({ error: ({ input }) => input === undefined ? "SpecifyPlacePosition" : "InvalidNumber" })
      .min(-max, says("TooSmall")).max(max, says("TooBig")),
  );

const placeInput = z.object({
  name: requiredText(MAX_PLACE_NAME_LENGTH),
  lat: degrees(90),
  lon: degrees(180),
  radiusM: numeric(
    z.int().min(PLACE_RADIUS_M.min, says("RadiusTooSmall")).max(PLACE_RADIUS_M.max, says("RadiusTooLarge")),
  ),
  address: clearable(requiredText(MAX_ADDRESS_LENGTH)),
  kind: lowerCased(z.enum(PLACE_KINDS)).optional().describe(
    "`other` at first. A new `home` is personal unless `personal` says otherwise.",
  ),
  ...scopeInput,
});

const changesInput = placeInput.partial().extend({ id: idInput });

export type PlaceFields = { [Field in keyof typeof placeInput.shape]?: unknown };

export const createPlace = operation({
  access: "user",
  input: placeInput,
  async run(deps: PlaceEditDeps, actor, input) {
    const created = await transact(deps.store, () => preparePlace(deps, actor, input));
    return created.ok ? succeed({ id: created.value.id }) : created;
  },
});

/** What is left out stays as it is. */
export const updatePlace = operation({
  access: "user",
  input: changesInput,
  run: (deps: PlaceEditDeps, actor, input) => changePlace(deps, actor, input),
});

/** While it is off, no trip starts or stops in it, so its rules rest too. */
export const switchPlace = operation({
  access: "user",
  input: z.object({ id: idInput, active: yesOrNo(z.boolean()) }),
  run: (deps: PlaceEditDeps, actor, input) => changePlace(deps, actor, input),
});

/** The rules that name it go with it, other people's personal ones too. */
export const removePlace = operation({
  access: "user",
  input: z.object({ id: idInput }),
  run: (deps: PlaceEditDeps, actor, { id }) =>
    transact(deps.store, async () => {
      const { book, prepared } = await openDraft(deps, actor.accountId);
      const found = placeToChange(book, actor, id);
      if (!found.ok) return found;
      const rules = book.rules.filter((rule) => namesPlace(rule, id));
      return prepared(null, [remove(keys.place(actor.accountId, id)), ...removals(actor, rules)]);
    }),
});

/** For a user who is gone. Nobody else could ever see or remove them. */
export async function removePersonalPlaces(
  deps: PlaceDeps,
  accountId: string,
  userId: string,
): Promise<void> {
  const { places, rules } = await placeBookOf(deps, accountId);
  const isTheirs = ({ ownerId }: Place | Rule): boolean => ownerId === userId;
  const theirs = [
    ...rules.filter(isTheirs).map(({ id }) => keys.rule(accountId, id)),
    ...places.filter(isTheirs).map(({ id }) => keys.place(accountId, id)),
  ];
  await commitInOrder(deps.store, theirs.map((key) => ({ writes: [remove(key), newVersion(accountId)] })));
}

/** A new place, checked but not committed. Call it inside `transact`. */
export async function preparePlace(
  deps: PlaceEditDeps,
  actor: UserActor,
  fields: PlaceFields,
): Promise<Outcome<Prepared<Place>>> {
  const input = parseInput(placeInput, fields);
  if (!input.ok) return input;
  const { name, lat, lon, radiusM, address = null, kind = "other", imeis, active } = input.value;
  const personal = input.value.personal ?? (kind === "home" || undefined);
  const scope = await scopeAfter(deps.store, actor, null, { imeis, active, personal });
  if (!scope.ok) return scope;

  const { book, prepared } = await openDraft(deps, actor.accountId);
  if (book.places.length >= MAX_PLACES) return refuse("invalid", "TooManyPlaces", { max: MAX_PLACES });
  const createdAtMs = creationTimeMs(deps.clock, book.places);
  const place: Place = { id: newId(), name, address, lat, lon, radiusM, kind, ...scope.value, createdAtMs };
  return prepared(place, [put(keys.place(actor.accountId, place.id), place)]);
}

function changePlace(
  deps: PlaceEditDeps,
  actor: UserActor,
  { id, imeis, personal, active, ...details }: z.output<typeof changesInput>,
): Promise<Outcome<null>> {
  return transact(deps.store, async () => {
    const { book, prepared } = await openDraft(deps, actor.accountId);
    const before = placeToChange(book, actor, id);
    if (!before.ok) return before;
    const scope = await scopeAfter(deps.store, actor, before.value, { imeis, personal, active });
    if (!scope.ok) return scope;
    const place: Place = { ...before.value, ...given(details), ...scope.value };

    // To everyone else, a place that turns personal is a place that is removed.
    const stranded = book.rules.filter((rule) =>
      place.ownerId !== null && rule.ownerId !== place.ownerId && namesPlace(rule, id)
    );
    if (stranded.some(({ ownerId }) => ownerId === null)) {
      return refuseField("personal", "SharedRulesNamePlace");
    }
    return prepared(null, [put(keys.place(actor.accountId, id), place), ...removals(actor, stranded)]);
  });
}

function removals({ accountId }: UserActor, rules: Rule[]): Write[] {
  return rules.map(({ id }) => remove(keys.rule(accountId, id)));
}
