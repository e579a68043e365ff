// What the odometer's tab and a month's page share.
import type { ReactElement } from "react";
import type { Adapt } from "@/adapters/http/form-page.ts";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { distanceAsTyped, typedAsMetres } from "../forms/distance-field.ts";
import { Field } from "../forms/Field.tsx";
import type { UnitUnexplained } from "@/domain/trips/mod.ts";
import { PATHS, withQuery } from "../links.ts";
import { Notice } from "../Notice.tsx";
import { odometerPath, unexplainedText } from "./words.ts";

const MAX_IN_NOTICE = 10;

export const withTypedReading: Adapt<PortalState> = (fields, { state }) => ({
  ...fields,
  valueM: typedAsMetres(fields.valueM, state.actor.distanceUnit),
});

/** A reading is known by its instant. */
export function readingId({ atMs }: { atMs: number }): string {
  return new Date(atMs).toISOString();
}

export function ReadingFields({ state: { actor } }: { state: PortalState }): ReactElement {
  return (
    <div class="columns">
      <Field name="valueM" label="OdometerIn" values={{ unit: actor.distanceUnit }} inputmode="decimal" />
      <Field name="at" label="ReadAt" type="datetime-local" />
    </div>
  );
}

/** One unexplained distance, with the ways to resolve it. Each of them ends at `back`, if there is one. */
export function UnexplainedItem(
  { item, back, state }: { item: UnitUnexplained; back: string | null; state: PortalState },
): ReactElement {
  const { t, actor } = state;
  const { unit, distanceM, explanation, source, sinceMs } = item;
  const format = formatOf(state);
  const missed = { imei: unit.tracker.imei, distanceM: distanceAsTyped(distanceM, actor.distanceUnit), back };
  const dialog = (name: string): string =>
    withQuery(odometerPath(unit), { dialog: name, id: readingId(item), opener: back });
  return (
    <div class="stack">
      <Notice kind={explanation ? "info" : "warning"}>
        {unexplainedText(item, format, t)} {source === "attested"
          ? t("UnlockToTakeIn")
          : sinceMs !== null && t("OdometerLastAgreed", { since: format.moment(sinceMs, null) })}{" "}
        {explanation && <q>{explanation}</q>}
      </Notice>
      {source === "reading" && (
        <div class="actions">
          {distanceM > 0 && <a class="button" href={withQuery(PATHS.addTrip, missed)}>{t("AddTrip")}</a>}
          <a class="button" href={dialog("edit")}>{t("CorrectReading")}</a>
          <a class="button" href={dialog("explain")}>{t("ExplainDistance")}</a>
        </div>
      )}
    </div>
  );
}

/** A line for each, on a page that is about something else. */
export function UnexplainedNotice(
  { items, back, state }: { items: UnitUnexplained[]; back: string; state: PortalState },
): ReactElement | null {
  if (items.length === 0) return null;
  const { t } = state;
  return (
    <Notice kind={items.every(({ explanation }) => explanation) ? "info" : "warning"}>
      {items.slice(-MAX_IN_NOTICE).map((item) => (
        <p key={item}>
          {unexplainedText(item, formatOf(state), t)} {item.source === "attested"
            ? t("UnlockToTakeIn")
            : item.explanation
            ? <q>{item.explanation}</q>
            : <a href={withQuery(odometerPath(item.unit), { back })}>{t("Resolve")}</a>}
        </p>
      ))}
    </Notice>
  );
}
