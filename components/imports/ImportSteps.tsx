// The three steps of an import: choose a file, check its rows, and see what came of them.
import type { ReactElement, ReactNode } from "react";
import { csvHeading } from "@/adapters/export/csv.ts";
import type { ImportPage } from "@/adapters/http/import-page.ts";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import type { FileColumn } from "@/adapters/import/row-file.ts";
import { Field } from "../forms/Field.tsx";
import type { Form } from "../forms/form.ts";
import { ActionProblems, PostForm } from "../forms/Forms.tsx";
import { Notice } from "../Notice.tsx";
import { Section } from "../Section.tsx";
import { MAX_ROWS_IN_IMPORT, type RowsResult } from "@/domain/row-imports/mod.ts";
import { headingOf, type RowSubject, RowTable } from "./RowTable.tsx";

export interface ImportWording {
  heading: MessageKey;
  advice: MessageKey;
  /** The button that imports, and the notice afterwards. Both take a count. */
  submit: MessageKey;
  done: MessageKey;
  /** The columns of the file to fill in. */
  templateFields: string[];
}

interface ImportStepsProps {
  page: ImportPage;
  subject: RowSubject;
  wording: ImportWording;
  state: PortalState;
  /** Where to go once it is done. */
  next: ReactNode;
  /** What the file must and may have. */
  children: ReactNode;
}

export function ImportSteps(props: ImportStepsProps): ReactElement {
  const { page: { shown, form }, subject, wording, state, next, children } = props;
  const { t } = state;
  if (shown?.preview) return <Preview {...props} result={shown} {...shown.preview} />;
  const left = shown?.rows.filter(({ problems }) => problems.length > 0) ?? [];
  const unchanged = shown?.rows.filter(({ isUnchanged }) => isUnchanged) ?? [];
  return (
    <>
      {shown && (
        <>
          <Notice kind={shown.imported > 0 ? "success" : "warning"}>
            {t(wording.done, { count: shown.imported - unchanged.length })}{" "}
            {unchanged.length > 0 && `${t("UnchangedRowCount", { count: unchanged.length })} `}
            {left.length > 0 && t("RowsLeftOut", { count: left.length })}
          </Notice>
          <div class="actions">{next}</div>
          {left.length > 0 && <RowTable rows={left} subject={subject} state={state} />}
        </>
      )}
      <ActionProblems form={form} actions={["import"]} />
      <Section
        heading={t(wording.heading)}
        advice={t(wording.advice, { max: formatOf(state).count(MAX_ROWS_IN_IMPORT) })}
      >
        <FileForm form={form("preview")} />
        {children}
        <p>
          <a href={templateOf(props)} download={`${t(subject.caption)}.csv`}>{t("DownloadTemplate")}</a>
        </p>
      </Section>
    </>
  );
}

export function ColumnList(
  { columns, t }: { columns: Record<string, FileColumn>; t: Translate },
): ReactElement {
  return <>{Object.values(columns).map((column) => headingOf(column, t)).join(" · ")}</>;
}

function Preview(
  { page: { form }, subject, wording, state, result, ignored, rowsAsJson }: ImportStepsProps & {
    result: RowsResult;
    ignored: string[];
    rowsAsJson: string;
  },
): ReactElement {
  const { t } = state;
  const { bad = [], sound = [], unchanged = [] } = Object.groupBy(
    result.rows,
    ({ problems, isUnchanged }) => problems.length > 0 ? "bad" : isUnchanged ? "unchanged" : "sound",
  );
  const updates = sound.filter(({ isUpdate }) => isUpdate).length;
  const newItems = Object.values(result.newItems).flat();
  return (
    <>
      <Notice kind={bad.length > 0 ? "warning" : "info"}>
        {[
          t("NothingImportedYet"),
          sound.length > 0 && t("SoundRowCount", { count: sound.length }),
          updates > 0 && t("UpdatingRowCount", { count: updates }),
          unchanged.length > 0 && t("UnchangedRowCount", { count: unchanged.length }),
          bad.length > 0 && t("BadRowCount", { count: bad.length }),
          newItems.length > 0 && t("ItemsWillBeAdded", { names: newItems.join(", ") }),
        ].filter(Boolean).join(" ")}
      </Notice>
      {ignored.length > 0 && (
        <Notice kind="warning">{t("ColumnsLeftOut", { columns: ignored.join(", ") })}</Notice>
      )}
      {sound.length > 0 && (
        <PostForm
          form={form("import")}
          hidden={{ rows: rowsAsJson, skipBadRows: Number(bad.length > 0) }}
          withFile
          once
        >
          <div class="actions">
            <button class="button button-primary" type="submit">
              {t(bad.length > 0 ? "SkipBadAndImport" : wording.submit, { count: sound.length })}
            </button>
          </div>
        </PostForm>
      )}
      {bad.length > 0 && <RowTable rows={bad} subject={subject} state={state} />}
      <details class="disclosure" open={bad.length > 0 || sound.length === 0}>
        <summary>{t("ChooseAnotherFile")}</summary>
        <FileForm form={form("preview")} isSecondary />
      </details>
      {bad.length < result.rows.length && (
        <RowTable rows={[...sound, ...unchanged]} subject={subject} state={state} />
      )}
    </>
  );
}

function FileForm({ form, isSecondary }: { form: Form; isSecondary?: boolean }): ReactElement {
  return (
    <PostForm form={form} withFile>
      <Field name="file" type="file" label="CsvOrXlsxFile" accept=".csv,.txt,.tsv,.xlsx" />
      <div class="actions">
        <button class={isSecondary ? "button" : "button button-primary"} type="submit">
          {form.t("Preview")}
        </button>
      </div>
    </PostForm>
  );
}

/** Only headings, so the address itself can hold it. */
function templateOf({ subject: { columns }, wording, state: { t, language } }: ImportStepsProps): string {
  const headings = wording.templateFields.flatMap((field) => columns[field] ?? []).map((one) =>
    headingOf(one, t)
  );
  return `data:text/csv;charset=utf-8,${encodeURIComponent(csvHeading(headings, language))}`;
}
