import type { ReactElement } from "react";
import { valueOrErrorPage } from "@/adapters/http/answers.ts";
import { type Fields, readUpload } from "@/adapters/http/body.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { STATUS_OF } from "@/adapters/http/status.ts";
import { LOCALES, type MessageKey, problemText } from "@/adapters/i18n/mod.ts";
import { type Context, HttpError, page, type PageResult, seeOther } from "@/adapters/web/mod.ts";
import { Badge } from "@/components/Badge.tsx";
import { Facts } from "@/components/Facts.tsx";
import { Field, Select } from "@/components/forms/Field.tsx";
import { type Form, formOf } from "@/components/forms/form.ts";
import { PostForm } from "@/components/forms/Forms.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { KeepLive, Live } from "@/components/Live.tsx";
import { LogbookPage } from "@/components/logbook/LogbookPage.tsx";
import { Notice } from "@/components/Notice.tsx";
import { NoUnits } from "@/components/NoUnits.tsx";
import { Section } from "@/components/Section.tsx";
import { byName } from "@/components/name-order.ts";
import { unitOptions } from "@/components/options.ts";
import {
  getImport,
  type ImportProgress,
  type ImportResult,
  MAX_HISTORY_FILE_MB,
  startImport,
} from "@/domain/history/mod.ts";
import { dateAt, hasAccess, type Outcome, type Refusal } from "@/domain/kernel/mod.ts";
import { type Unit, visibleUnits } from "@/domain/units/mod.ts";

interface Data {
  units: Unit[];
  form: Form;
  /** The import that the address names. */
  followed: Outcome<ImportProgress> | null;
}

const EXAMPLE = "time,lat,lon\n2026-03-10 08:15:00,59.3293,18.0686";

/** Each phase's text, and the stretch of the bar that it fills. */
const PHASES: Record<ImportProgress["phase"], [label: MessageKey, fromPercent: number, toPercent: number]> = {
  waiting: ["ImportWaiting", 0, 0],
  reading: ["ImportReading", 0, 50],
  saving: ["ImportSaving", 50, 90],
  measuring: ["ImportMeasuring", 90, 100],
  ended: ["Done", 100, 100],
};

const LEFT_OUT_LABELS: Record<keyof ImportResult["leftOut"], MessageKey> = {
  alreadyRecorded: "LeftOutAlreadyRecorded",
  duringTrackedTrips: "LeftOutDuringTrackedTrips",
  outOfTime: "LeftOutOutOfTime",
  withoutPosition: "LeftOutWithoutPosition",
  damaged: "LeftOutDamaged",
};

// `formHandlers` would hold several copies of the file in memory.
export const handler = definePortal.handlers<Data>({
  GET(ctx) {
    admit(ctx.state);
    return render(ctx, { imei: ctx.url.searchParams.get("imei") });
  },
  async POST(ctx) {
    const { deps, actor } = ctx.state;
    admit(ctx.state);
    const body = await readUpload(ctx.req, MAX_HISTORY_FILE_MB * 1024, ctx.state.limits.uploadRoom);
    if (!body.ok) return await render(ctx, {}, body);
    const { file, fields: { imei } } = body.value;
    const started = await startImport(deps, actor, { imei, file });
    if (started.ok) {
      return seeOther(withQuery(PATHS.importHistory, { imei: String(imei), id: started.value.id }));
    }
    if (started.reason === "forbidden" || started.reason === "notFound") valueOrErrorPage(started);
    return await render(ctx, { imei }, started);
  },
});

function admit({ actor }: PortalState): void {
  if (!hasAccess(actor, startImport.access)) throw new HttpError(403);
}

async function render(
  { url, state }: Context<PortalState>,
  values: Fields,
  refusal?: Refusal,
): Promise<PageResult<Data>> {
  const { deps, actor, t } = state;
  state.title = t("TripLog");
  const id = refusal ? null : url.searchParams.get("id");
  return page({
    units: (await visibleUnits(deps.store, actor)).sort(byName(LOCALES[state.language])),
    form: formOf(t, values, refusal, "import"),
    followed: id ? await getImport(deps, actor, { id }) : null,
  }, { status: refusal && STATUS_OF[refusal.reason] });
}

export default definePortal.page<Data>(
  function ImportHistory({ data: { units, form, followed }, state, url }) {
    const { t, actor } = state;
    if (units.length === 0) return <NoUnits t={t} />;
    // With several units, a history must not land on whichever comes first.
    const choices = [
      ...units.length > 1 ? [["", t("ChooseUnitToImportTo")] as const] : [],
      ...unitOptions(units),
    ];
    return (
      <LogbookPage state={state} url={url} narrow>
        {followed && (
          <Live name="import" announced>
            {followed.ok
              ? <Progress of={followed.value} state={state} />
              : <Problems of={followed} state={state} />}
          </Live>
        )}
        {followed?.ok && !followed.value.outcome && <KeepLive url={url} t={t} />}
        <PostForm form={form} withFile>
          <Section heading={t("ImportHistoryHeading")} advice={t("ImportHistoryAdvice")}>
            <Select name="imei" label="Unit" options={choices} />
            <Field
              name="file"
              type="file"
              label="TrackFile"
              hint="TrackFileHint"
              values={{ max: MAX_HISTORY_FILE_MB }}
            />
            <div class="actions">
              <button class="button button-primary" type="submit">{t("ImportHistory")}</button>
            </div>
          </Section>
        </PostForm>
        <Section heading={t("TrackFormats")} advice={t("TrackFormatsAdvice", { timeZone: actor.timeZone })}>
          <p>
            <strong>GPX</strong> {t("GpxFormatAdvice")}
          </p>
          <p>
            <strong>NMEA</strong> {t("NmeaFormatAdvice")}
          </p>
          <p>
            <strong>CSV</strong> {t("CsvFormatAdvice")}
          </p>
          <div class="copyable">
            <code>{EXAMPLE}</code>
          </div>
        </Section>
      </LogbookPage>
    );
  },
);

function Progress(
  { of: { unit, phase, share, outcome }, state }: { of: ImportProgress; state: PortalState },
): ReactElement {
  const [label, fromPercent, toPercent] = PHASES[phase];
  // Whole tens, since a screen reader announces every change.
  const percent = Math.floor((fromPercent + share * (toPercent - fromPercent)) / 10) * 10;
  return (
    <Section heading={unit.name} advice={outcome ? undefined : state.t("ImportGoesOn")}>
      {outcome?.ok && <Result of={outcome.value} unit={unit} state={state} />}
      {outcome?.ok === false && <Problems of={outcome} state={state} />}
      {!outcome && (
        <div class="task-progress">
          <progress max={100} value={percent} aria-label={state.t(label)} />
          <p>
            <Badge tone="pending">{state.t(label)}</Badge>
          </p>
        </div>
      )}
    </Section>
  );
}

function Result(
  { of: result, unit, state }: { of: ImportResult; unit: Unit; state: PortalState },
): ReactElement {
  const { t, actor: { timeZone } } = state;
  const format = formatOf(state);
  const [first, last] = [dateAt(result.firstAtMs, timeZone), dateAt(result.lastAtMs, timeZone)];
  // The trip log shows twelve months at most.
  const earliest = last.subtract({ months: 12 }).add({ days: 2 });
  const from = Temporal.PlainDate.compare(first, earliest) < 0 ? earliest : first;
  const leftOut = Object.entries(result.leftOut) as [keyof typeof LEFT_OUT_LABELS, number][];
  return (
    <>
      <Notice kind={result.positions > 0 ? "success" : "info"}>
        {t(result.positions > 0 ? "HistoryImported" : "NothingNewInFile")}
      </Notice>
      <Facts
        facts={[
          [t("PositionsAdded"), format.count(result.positions)],
          [t("TripsAdded"), format.count(result.trips)],
          [t("DaysInFile"), [...new Set([first, last].map((day) => format.date(`${day}`)))].join(" – ")],
          ...leftOut.filter(([, count]) => count > 0).map(([reason, count]): [string, string] => [
            t(LEFT_OUT_LABELS[reason]),
            format.count(count),
          ]),
        ]}
      />
      <div class="actions">
        <a
          class="button button-primary"
          href={withQuery(PATHS.tripLog, { imei: unit.tracker.imei, from: `${from}`, to: `${last}` })}
        >
          {t("ShowImportedTrips")}
        </a>
      </div>
    </>
  );
}

function Problems({ of: { problems }, state: { t } }: { of: Refusal; state: PortalState }): ReactElement {
  const aboutFile = problems.some(({ field }) => field === "file");
  return (
    <Notice kind="error">
      {aboutFile && `${t("NothingWasImported")} `}
      {problems.map((problem) => problemText(t, problem)).join(" ")}
    </Notice>
  );
}
