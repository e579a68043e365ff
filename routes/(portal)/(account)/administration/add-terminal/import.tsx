import type { ReactElement } from "react";
import { bytesOfFile } from "@/adapters/http/body.ts";
import { formHandlers, type FormPage } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { type MessageKey, problemText } from "@/adapters/i18n/mod.ts";
import { MAX_UNIT_FILE_KB, readUnitFile } from "@/adapters/import/unit-file.ts";
import { Badge } from "@/components/Badge.tsx";
import { Field } from "@/components/forms/Field.tsx";
import { ActionProblems, PostForm } from "@/components/forms/Forms.tsx";
import { PATHS } from "@/components/links.ts";
import { Notice } from "@/components/Notice.tsx";
import { Section } from "@/components/Section.tsx";
import { type Column, Table } from "@/components/Table.tsx";
import { COLUMN_LABELS, FUEL_LABELS, VEHICLE_LABELS } from "@/components/units/labels.ts";
import { refuse, succeed } from "@/domain/kernel/mod.ts";
import { type ImportResult, importUnits, MAX_ROWS_IN_IMPORT, type RowResult } from "@/domain/units/mod.ts";

/** The rows travel with the preview's form, so the server keeps nothing for one that is abandoned. */
interface Shown extends ImportResult {
  rowsAsJson: string | null;
  ignored?: string[];
}

const ROWS_SHOWN = 200;
const EXAMPLE =
  "IMEI;Name;Registration;Type;Odometer km;Fuel;Consumption\n990000000000093;Van 4;ABC123;van;12500;diesel;0,8";

export const handler = formHandlers<PortalState, null, Shown>({
  title: "AddUnit",
  load: () => null,
  maxBodyKb: MAX_UNIT_FILE_KB,
  actions: {
    async preview({ state: { deps, actor } }, { file }) {
      const bytes = await bytesOfFile(file);
      const read = bytes.ok ? await readUnitFile(bytes.value, actor.distanceUnit) : bytes;
      if (!read.ok) return read;
      const { rows, ignored } = read.value;
      const tried = await importUnits(deps, actor, { rows, preview: true });
      return tried.ok ? succeed({ ...tried.value, ignored, rowsAsJson: JSON.stringify(rows) }) : tried;
    },
    async import({ state: { deps, actor } }, { rows, skipBadRows }) {
      const parsed: unknown = await new Response(String(rows)).json().catch(() => null);
      if (parsed === null) return refuse("invalid", "ChooseFile");
      const done = await importUnits(deps, actor, { rows: parsed, skipBadRows });
      return done.ok ? succeed({ ...done.value, rowsAsJson: null }) : done;
    },
  },
});

export default definePortal.page<FormPage<null, Shown>>(
  function ImportUnits({ data: { shown, form }, state }) {
    const { t } = state;
    const bad = shown?.rows.filter(({ problems }) => problems.length > 0) ?? [];
    const sound = shown?.rows.filter(({ problems }) => problems.length === 0) ?? [];
    if (shown?.rowsAsJson) {
      return (
        <>
          <Notice kind={bad.length > 0 ? "warning" : "info"}>
            {t("NothingImportedYet")} {t("SoundRowCount", { count: sound.length })}{" "}
            {bad.length > 0 && t("BadRowCount", { count: bad.length })}
          </Notice>
          {shown.ignored?.length
            ? <Notice kind="warning">{t("ColumnsLeftOut", { columns: shown.ignored.join(", ") })}</Notice>
            : null}
          <PostForm
            form={form("import")}
            hidden={{ rows: shown.rowsAsJson, skipBadRows: Number(bad.length > 0) }}
            withFile
          >
            <div class="actions">
              {sound.length > 0 && (
                <button class="button button-primary" type="submit">
                  {t(bad.length > 0 ? "SkipBadAndImport" : "ImportCount", { count: sound.length })}
                </button>
              )}
              <a class="button" href={`${PATHS.addUnit}/import`}>{t("ChooseAnotherFile")}</a>
            </div>
          </PostForm>
          <Rows rows={[...bad, ...sound]} state={state} />
        </>
      );
    }
    return (
      <>
        {shown && (
          <Notice kind="success">
            {t("UnitsImported", { count: shown.imported })} <a href={PATHS.units}>{t("AllUnits")}</a>
          </Notice>
        )}
        {bad.length > 0 && <Rows rows={bad} state={state} />}
        <ActionProblems form={form} actions={["import"]} />
        <PostForm form={form("preview")} submit="Preview" withFile>
          <Section heading={t("ImportUnits")} advice={t("ImportUnitsAdvice", { max: MAX_ROWS_IN_IMPORT })}>
            <Field name="file" type="file" label="CsvOrXlsxFile" accept=".csv,.txt,.tsv,.xlsx" />
            <p>
              {t("ImportColumns", {
                columns: [
                  t("ClaimCode"),
                  ...Object.values(COLUMN_LABELS).map((label) => t(label)),
                ].join(", "),
              })}
            </p>
            <div class="copyable">
              <code>{EXAMPLE}</code>
            </div>
          </Section>
        </PostForm>
      </>
    );
  },
);

function Rows({ rows, state }: { rows: RowResult[]; state: PortalState }): ReactElement {
  const { t } = state;
  const format = formatOf(state);
  const keywords: Record<string, MessageKey> = { ...VEHICLE_LABELS, ...FUEL_LABELS };
  function valueText(field: string, value: unknown): string {
    if (field === "odometerM" && typeof value === "number") return format.distance(value);
    const keyword = (field === "vehicleType" || field === "fuel") && Object.hasOwn(keywords, `${value}`) &&
      keywords[`${value}`];
    return keyword ? t(keyword) : [value ?? []].flat().join(", ");
  }
  const columns: Column<RowResult>[] = [
    {
      heading: t("Unit"),
      cell: ({ line, values }) => (
        <>
          {`${values.name ?? "–"}`}
          <small>{t("LineNumber", { line })} · {`${values.imei ?? "–"}`}</small>
        </>
      ),
    },
    {
      heading: t("Details"),
      cell: ({ values }) => (
        <small>
          {Object.entries(COLUMN_LABELS).filter(([field]) => valueText(field, values[field]) !== "")
            .map(([field, label]) => `${t(label)}: ${valueText(field, values[field])}`).join(" · ")}
        </small>
      ),
    },
    {
      heading: t("State"),
      cell: ({ problems }) =>
        problems.length === 0 ? <Badge tone="good">{t("Ready")}</Badge> : (
          <div>
            {problems.map((problem) => {
              const label = COLUMN_LABELS[problem.field ?? ""];
              return (
                <p key={problem} class="field-problem">{label && `${t(label)}: `}{problemText(t, problem)}</p>
              );
            })}
          </div>
        ),
    },
  ];
  const shown = rows.filter(({ problems }, index) => index < ROWS_SHOWN || problems.length > 0);
  return (
    <>
      <Table caption={t("Preview")} columns={columns} rows={shown} whenEmpty={t("NothingFound")} />
      {shown.length < rows.length && <p>{t("AndMoreRows", { count: rows.length - shown.length })}</p>}
    </>
  );
}
