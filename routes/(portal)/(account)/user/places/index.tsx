import type { ReactElement } from "react";
import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { LOCALES, type Translate } from "@/adapters/i18n/mod.ts";
import { FormDialog, RemoveLink, rowInUrl } from "@/components/Dialog.tsx";
import { EmptyState } from "@/components/EmptyState.tsx";
import { ActionProblems } from "@/components/forms/Forms.tsx";
import { SearchForm, searchOf } from "@/components/forms/SearchForm.tsx";
import { Icon } from "@/components/Icon.tsx";
import { addIcon, editIcon, placeIcon } from "@/components/icons.ts";
import { PATHS } from "@/components/links.ts";
import { paged, Pager } from "@/components/Pager.tsx";
import { PLACE_KIND_LABELS, PlacesPage, placeUrl } from "@/components/places/PlacesPage.tsx";
import { ActiveSwitch, PersonalBadge, unitsText } from "@/components/places/scope.tsx";
import { type Column, Table } from "@/components/Table.tsx";
import { byName } from "@/components/name-order.ts";
import {
  coordinatesText,
  type ListedPlace,
  listPlaces,
  removePlace,
  switchPlace,
} from "@/domain/places/mod.ts";

const ROWS_ON_A_PAGE = 50;

export const handler = formHandlers<PortalState, ListedPlace[]>({
  title: "Places",
  async load({ state, url }) {
    return (await asker(state)(listPlaces, { q: searchOf(url) })).sort(byName(LOCALES[state.language]));
  },
  actions: { switch: submit(switchPlace, "PlaceChanged"), remove: submit(removePlace, "Removed") },
});

export default definePortal.page<FormPage<ListedPlace[]>>(
  function Places({ data: { loaded: places, form }, state, url }) {
    const { t } = state;
    if (places.length === 0 && searchOf(url) === "") {
      return (
        <PlacesPage t={t} url={url}>
          <EmptyState icon={placeIcon} heading={t("NoPlaces")} advice={t("NoPlacesAdvice")}>
            <AddPlaceLink t={t} />
          </EmptyState>
        </PlacesPage>
      );
    }
    const format = formatOf(state);
    const shown = paged(places, url, ROWS_ON_A_PAGE);
    const chosen = rowInUrl(url, places, ({ id }) => id);
    const columns: Column<ListedPlace>[] = [
      {
        heading: t("Name"),
        cell: (place) => (
          <>
            <a class="place-name" href={placeUrl(place.id)}>{place.name}</a>{" "}
            {place.personal && <PersonalBadge t={t} />}
            <small>{place.address ?? coordinatesText(place)} · {format.count(place.radiusM)}&nbsp;m</small>
          </>
        ),
      },
      { heading: t("PlaceKind"), cell: ({ kind }) => t(PLACE_KIND_LABELS[kind]) },
      { heading: t("Units"), cell: (place) => unitsText(place, t) },
      { heading: t("PlaceRules"), cell: ({ ruleCount }) => ruleCount === 0 ? "–" : format.count(ruleCount) },
      { heading: t("State"), cell: (place) => <ActiveSwitch of={place} action="switch" t={t} /> },
      {
        heading: t("Actions"),
        isActions: true,
        cell: ({ id, name, editable }) =>
          editable && (
            <>
              <a class="button button-quiet" href={placeUrl(id)} aria-label={t("EditItem", { name })}>
                <Icon of={editIcon} />
              </a>
              <RemoveLink url={url} id={id} name={name} t={t} />
            </>
          ),
      },
    ];
    return (
      <PlacesPage t={t} url={url}>
        <ActionProblems form={form} actions={["switch"]} />
        <SearchForm url={url} label="SearchPlaces" t={t}>
          <AddPlaceLink t={t} />
        </SearchForm>
        <div class="places">
          <Table caption={t("Places")} columns={columns} rows={shown.rows} whenEmpty={t("NothingFound")} />
        </div>
        <Pager of={shown} url={url} t={t} />
        {chosen?.editable && (
          <FormDialog
            form={form("remove")}
            url={url}
            heading={t("RemoveQuestion", { name: chosen.name })}
            submit="Remove"
            hidden={{ id: chosen.id }}
            danger
          >
            {chosen.ruleCount > 0 && <p>{t("RemovePlaceRules", { count: chosen.ruleCount })}</p>}
            {!chosen.personal && <p>{t("RemoveSharedPlaceAdvice")}</p>}
            <p>{t("RemovePlaceAdvice")}</p>
          </FormDialog>
        )}
      </PlacesPage>
    );
  },
);

function AddPlaceLink({ t }: { t: Translate }): ReactElement {
  return (
    <a class="button button-primary push" href={PATHS.place}>
      <Icon of={addIcon} />
      {t("AddPlace")}
    </a>
  );
}
