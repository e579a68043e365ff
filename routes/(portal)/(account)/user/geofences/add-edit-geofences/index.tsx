import { asker } from "@/adapters/http/answers.ts";
import { type Action, formHandlers, type FormPage, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, mapSettingsOf, type PortalState } from "@/adapters/http/page-state.ts";
import { textsFor } from "@/adapters/i18n/mod.ts";
import { HttpError } from "@/adapters/web/mod.ts";
import { Chip } from "@/components/Chip.tsx";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { Checkbox, Choices, isTicked } from "@/components/forms/Checkbox.tsx";
import { Field } from "@/components/forms/Field.tsx";
import { fieldId, problemAt, textOf } from "@/components/forms/form.ts";
import { PostForm } from "@/components/forms/Forms.tsx";
import {
  readWeeklyHours,
  WeeklyHoursField,
  weeklyHoursValues,
} from "@/components/forms/WeeklyHoursField.tsx";
import { CROSSING_LABELS } from "@/components/geofences/words.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { optionsOf } from "@/components/options.ts";
import {
  AddressSearchForm,
  CircleField,
  foundValues,
  searchInUrl,
} from "@/components/places/CircleField.tsx";
import { UnitsField } from "@/components/places/scope.tsx";
import { BackLink } from "@/components/units/FleetPage.tsx";
import {
  createGeofence,
  GEOFENCE_RADIUS_M,
  getGeofence,
  type ListedGeofence,
  listGeofences,
  MAX_GEOFENCE_NAME_LENGTH,
  updateGeofence,
} from "@/domain/geofences/mod.ts";
import { hasAccess, type Outcome, type Point, pointOf, refuseField, succeed } from "@/domain/kernel/mod.ts";
import { getLatestPosition } from "@/domain/live/mod.ts";
import { readCoordinates } from "@/domain/places/mod.ts";
import { type Unit, visibleUnits } from "@/domain/units/mod.ts";
import type { Search } from "@/islands/circle-editor/AddressSearch.tsx";
import { cornersAsTyped } from "@/islands/polygon-editor/corners.ts";
import PolygonEditor, { POLYGON_TEXTS } from "@/islands/PolygonEditor.tsx";
import { pointAsTyped } from "@/islands/circle-editor/fields.ts";

const SHAPE_LABELS = { circle: "Circle", polygon: "Polygon" } as const;

interface Data {
  /** Left out for a new one. */
  geofence?: ListedGeofence;
  units: Unit[];
  search: Search;
  /** Where the newest zone lies, for a blank map to start from. */
  around: Point[];
  /** Where a lone unit is, which is where its first zone most likely belongs. */
  here: Point | null;
}

const save: Action<PortalState> = async (ctx, fields) => {
  const corners = typeof fields.corners === "string" ? typedCorners(fields.corners) : succeed(undefined);
  if (!corners.ok) return corners;
  const pausedHours = isTicked(fields.paused) ? readWeeklyHours("pausedHours", fields) : null;
  const { geofenceID: id } = ctx.params;
  const next = (): string => withQuery(PATHS.geofences, { notice: "Saved" });
  return await submitThen<PortalState, unknown>(id ? updateGeofence : createGeofence, next)(ctx, {
    ...fields,
    ...{ id, pausedHours, corners: corners.value },
  });
};

export const handler = formHandlers<PortalState, Data>({
  title: "Geofences",
  async load({ state, url, params: { geofenceID: id } }) {
    if (!id && !hasAccess(state.actor, "editZones")) throw new HttpError(403);
    const ask = asker(state);
    const newest = id ? undefined : (await ask(listGeofences)).at(-1)?.shape;
    const units = await visibleUnits(state.deps.store, state.actor);
    const lone = !id && !newest && units.length === 1 ? units[0] : undefined;
    const found = lone && await getLatestPosition(state.deps, state.actor, { imei: lone.tracker.imei });
    const here = found?.ok && found.value ? pointOf(found.value) : null;
    return {
      here,
      geofence: id ? await ask(getGeofence, { id }) : undefined,
      units,
      search: await searchInUrl(state, url),
      around: here ? [here] : !newest ? [] : newest.kind === "circle" ? [pointOf(newest)] : newest.corners,
    };
  },
  actions: { save },
});

export default definePortal.page<FormPage<Data>>(function GeofenceEditor({ data, state, url }) {
  const { t } = state;
  const { geofence, units, search, around, here } = data.loaded;
  const readOnly = geofence?.editable === false;
  const kind = geofence?.shape.kind ?? (url.searchParams.get("shape") === "polygon" ? "polygon" : "circle");
  const form = data.form("save", {
    ...{ alarmOn: ["exit"], radiusM: GEOFENCE_RADIUS_M.min, ...geofence, ...geofence?.shape },
    imeis: (geofence?.units ?? (units.length === 1 ? units.map(({ tracker }) => tracker) : [])).map((
      { imei },
    ) => imei),
    corners: geofence?.shape.kind === "polygon" ? cornersAsTyped(geofence.shape.corners) : "",
    ...here && pointAsTyped(here),
    paused: Boolean(geofence?.pausedHours),
    ...weeklyHoursValues("pausedHours", geofence?.pausedHours ?? null),
    ...!readOnly && foundValues(search),
  });
  return (
    <div class="page">
      <Stylesheet of="maps" />
      <Stylesheet of="places" />
      <header class="place-heading">
        <BackLink to={PATHS.geofences} label={t("Geofences")} />
        <h2>{geofence?.name ?? t("NewGeofence")}</h2>
        {!geofence && (
          <div class="chips push">
            {optionsOf(t, SHAPE_LABELS).map(([shape, label]) => (
              <Chip key={shape} to={withQuery(PATHS.geofence, { shape })} current={shape === kind}>
                {label}
              </Chip>
            ))}
          </div>
        )}
      </header>
      <AddressSearchForm url={url} />
      <PostForm form={form} class="stack card place-form" readOnly={readOnly}>
        <div class="place-columns">
          {kind === "circle"
            ? (
              <CircleField
                state={state}
                url={url}
                search={search}
                radiusM={GEOFENCE_RADIUS_M}
                readOnly={readOnly}
              />
            )
            : (
              <PolygonEditor
                id={fieldId(form, "corners")}
                first={textOf(form, "corners")}
                problem={problemAt(form, "corners")}
                around={around}
                readOnly={readOnly}
                map={mapSettingsOf(state)}
                texts={textsFor(t, POLYGON_TEXTS)}
              />
            )}
          <div class="stack place-details zone-details">
            <Field name="name" label="Name" maxlength={MAX_GEOFENCE_NAME_LENGTH} />
            <UnitsField units={units} of={geofence} needsOne />
            <Choices
              name="alarmOn"
              label="AlarmWhen"
              type="checkbox"
              options={optionsOf(t, CROSSING_LABELS)}
            />
            <Checkbox name="theftMode" hint="ZoneStartsTheftHint">{t("ZoneStartsTheft")}</Checkbox>
            <Checkbox name="paused">{t("PauseAtTimes")}</Checkbox>
            <WeeklyHoursField name="pausedHours" label="PausedHours" />
            {!readOnly && (
              <div class="actions">
                <button class="button button-primary" type="submit">{t("Save")}</button>
                <a class="button" href={PATHS.geofences}>{t("Cancel")}</a>
              </div>
            )}
          </div>
        </div>
      </PostForm>
    </div>
  );
});

function typedCorners(text: string): Outcome<Point[]> {
  const corners: Point[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    const corner = readCoordinates(line.trim());
    if (corner) corners.push(corner);
    else if (line.trim() !== "") return refuseField("corners", "UnreadableCorner", { line: index + 1 });
  }
  return succeed(corners);
}
