import type { ReactElement } from "react";
import { asker } from "@/adapters/http/answers.ts";
import { type Action, formHandlers, type FormPage, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import { AddLink } from "@/components/Dialog.tsx";
import { Field, Select } from "@/components/forms/Field.tsx";
import { ActionProblems, PostForm } from "@/components/forms/Forms.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { Notice } from "@/components/Notice.tsx";
import { optionsOf } from "@/components/options.ts";
import {
  AddressSearchForm,
  CircleField,
  foundValues,
  searchInUrl,
} from "@/components/places/CircleField.tsx";
import { PLACE_KIND_LABELS, placeUrl } from "@/components/places/PlacesPage.tsx";
import { loadRuleData, RULE_ACTIONS, type RuleData, RuleDialogs } from "@/components/places/RuleDialogs.tsx";
import { RuleItem, SavedRuleNotice } from "@/components/places/RuleItem.tsx";
import { PersonalField, scopeValues, UnitsField, unitsText } from "@/components/places/scope.tsx";
import { Badge } from "@/components/Badge.tsx";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { BackLink } from "@/components/units/FleetPage.tsx";
import { distanceM, type Point } from "@/domain/kernel/mod.ts";
import {
  createPlace,
  getPlace,
  type ListedPlace,
  MAX_PLACE_NAME_LENGTH,
  mayShare,
  PLACE_RADIUS_M,
  updatePlace,
} from "@/domain/places/mod.ts";
import type { Search } from "@/islands/circle-editor/AddressSearch.tsx";
import type { Neighbour } from "@/islands/circle-editor/use-circle.ts";

/** What a link can fill in for a new place. */
const PREFILLED = ["name", "lat", "lon", "address"];
const NEIGHBOURS_DRAWN = 30;

interface Data extends RuleData {
  /** Left out for a new one. */
  place?: ListedPlace;
  search: Search;
}

const create: Action<PortalState> = submitThen(
  createPlace,
  ({ id }) => withQuery(placeUrl(id), { notice: "Saved" }),
);

const update: Action<PortalState> = submitThen(
  updatePlace,
  (_, { url }) => withQuery(url.pathname, { notice: "PlaceChanged" }),
  (fields, { params }) => ({ ...fields, id: params.placeID }),
);

export const handler = formHandlers<PortalState, Data>({
  title: "Places",
  async load({ state, url, params: { placeID: id } }) {
    const place = id ? await asker(state)(getPlace, { id }) : undefined;
    return { place, ...await loadRuleData(state, id), search: await searchInUrl(state, url) };
  },
  actions: { place: (ctx, fields) => (ctx.params.placeID ? update : create)(ctx, fields), ...RULE_ACTIONS },
});

export default definePortal.page<FormPage<Data>>(function PlaceEditor({ data, state, url }) {
  const { t, actor } = state;
  const { place, places, units, search } = data.loaded;
  const readOnly = place?.editable === false;
  const start = place ? { ...place, ...scopeValues(place) } : {
    kind: "customer",
    radiusM: PLACE_RADIUS_M.usual,
    ...Object.fromEntries(PREFILLED.map((name) => [name, url.searchParams.get(name)])),
  };
  const form = data.form("place", { ...start, ...!readOnly && foundValues(search) });
  const centre = { lat: Number(form.values.lat), lon: Number(form.values.lon) };
  return (
    <div class="page">
      <Stylesheet of="maps" />
      <Stylesheet of="places" />
      <header class="place-heading">
        <BackLink to={PATHS.places} label={t("AllPlaces")} />
        <h2>{place?.name ?? t("NewPlace")}</h2>
        {place?.active === false && <Badge tone="caution">{t("Off")}</Badge>}
      </header>
      <SavedRuleNotice url={url} t={t} />
      {readOnly && <Notice kind="info">{t("SharedPlaceAdvice")}</Notice>}
      <AddressSearchForm url={url} keep={["name"]} />
      <PostForm form={form} class="stack card place-form" readOnly={readOnly}>
        <div class="place-columns">
          <CircleField
            state={state}
            url={url}
            search={search}
            radiusM={PLACE_RADIUS_M}
            neighbours={neighboursOf(places.filter(({ id }) => id !== place?.id), centre)}
            readOnly={readOnly}
          />
          <div class="stack place-details">
            <Field name="name" label="Name" maxlength={MAX_PLACE_NAME_LENGTH} />
            <Select
              name="kind"
              label="PlaceKind"
              hint="PlaceKindHint"
              options={optionsOf(t, PLACE_KIND_LABELS)}
            />
            {place && readOnly ? <p>{t("Units")}: {unitsText(place, t)}</p> : (
              <>
                <PersonalField mayShare={mayShare(actor)} />
                <div class="shared-home-warning">
                  <Notice kind="warning">{t("SharedHomeWarning")}</Notice>
                </div>
                <UnitsField units={units} of={place} />
                {place && <Notice kind="info">{t("ChangePlaceAdvice")}</Notice>}
                <div class="actions">
                  <button class="button button-primary" type="submit">{t("Save")}</button>
                  <a class="button" href={PATHS.places}>{t("Cancel")}</a>
                </div>
              </>
            )}
          </div>
        </div>
      </PostForm>
      {place && <PlaceRules page={data} place={place} state={state} url={url} />}
    </div>
  );
});

function PlaceRules(
  { page, place, state, url }: { page: FormPage<Data>; place: ListedPlace; state: PortalState; url: URL },
): ReactElement {
  const { t } = state;
  const { rules } = page.loaded;
  return (
    <section class="stack">
      <div class="rules-lead">
        <h2>{t("RulesOfPlace")}</h2>
        <AddLink url={url} label="AddPlaceRule" t={t} />
      </div>
      <ActionProblems form={page.form} actions={["switch"]} />
      {rules.length === 0 ? <p class="table-empty card">{t("NoRulesOfPlace")}</p> : (
        <ul class="rules card">
          {rules.map((rule) => <RuleItem key={rule.id} rule={rule} state={state} url={url} />)}
        </ul>
      )}
      <RuleDialogs page={page} place={place} state={state} url={url} />
    </section>
  );
}

/** The nearest, or while there is no centre the newest. They show an overlap, and give a bare map some landmarks. */
function neighboursOf(others: ListedPlace[], centre: Point): Neighbour[] {
  const inOrder = centre.lat && centre.lon
    ? others.toSorted((a, b) => distanceM(a, centre) - distanceM(b, centre))
    : others.toReversed();
  return inOrder.slice(0, NEIGHBOURS_DRAWN).map(({ name, lat, lon, radiusM }) => ({
    name,
    lat,
    lon,
    radiusM,
  }));
}
