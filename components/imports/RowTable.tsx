import type { ReactElement } from "react";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { LOCALES, type MessageKey, problemText, type Translate } from "@/adapters/i18n/mod.ts";
import type { FileColumn } from "@/adapters/import/row-file.ts";
import { Table } from "../Table.tsx";
import { Badge } from "../Badge.tsx";
import type { RowResult } from "@/domain/row-imports/mod.ts";
import type { Problem } from "@/domain/kernel/mod.ts";

/** What an import's rows are about. */
export interface RowSubject {
  caption: MessageKey;
  columns: Record<string, FileColumn>;
  /** The field that tells a row apart. It stands under the name, which is `name`. */
  identifier: string;
}

/** Rows with a problem or a caution are always shown. */
const ROWS_SHOWN = 200;

/** The first column has them. */
const NAME_FIELDS = ["name", "firstName", "lastName"];

export function RowTable(
  { rows, subject: { caption, columns, identifier }, state }: {
    rows: RowResult[];
    subject: RowSubject;
    state: PortalState;
  },
): ReactElement {
  const { t } = state;
  const details = Object.entries(columns).filter(([field]) =>
    field !== identifier && !NAME_FIELDS.includes(field)
  );
  const shown = rows.filter(({ problems, cautions }, index) =>
    index < ROWS_SHOWN || problems.length + cautions.length > 0
  );
  return (
    <div class="stack import-rows">
      <Table
        caption={t(caption)}
        rows={shown}
        whenEmpty={t("NothingFound")}
        columns={[
          {
            heading: t("Name"),
            cell: ({ line, values }) => (
              <>
                {nameOf(values)}
                <small>{t("LineNumber", { line })} · {`${values[identifier] ?? "–"}`}</small>
              </>
            ),
          },
          { heading: t("State"), cell: (row) => <RowState row={row} columns={columns} t={t} /> },
          {
            heading: t("Details"),
            cell({ values }) {
              const texts = details.flatMap(([field, column]) => {
                const text = valueText(field, column, values[field], state);
                return text === "" ? [] : `${headingOf(column, t)}: ${text}`;
              });
              return texts.length > 0 ? <small>{texts.join(" · ")}</small> : "–";
            },
          },
        ]}
      />
      {shown.length < rows.length && <p>{t("AndMoreRows", { count: rows.length - shown.length })}</p>}
    </div>
  );
}

function nameOf({ name, firstName, lastName, registrationNumber }: RowResult["values"]): string {
  return `${name ?? registrationNumber ?? [firstName, lastName].join(" ").trim()}` || "–";
}

/** Some labels are written to stand inside a sentence. */
export function headingOf({ label }: FileColumn, t: Translate): string {
  return t(label).replace(/^./, (first) => first.toUpperCase());
}

function RowState(
  { row: { problems, cautions, isUpdate, isUnchanged }, columns, t }: {
    row: RowResult;
    columns: RowSubject["columns"];
    t: Translate;
  },
): ReactElement {
  function textOf(problem: Problem): string {
    const column = columns[problem.field ?? ""];
    // The file takes the reader's own words, and the refusal names the stored ones.
    const options = Object.values(column?.keywords ?? {}).map((label) => t(label)).join(", ");
    const text = problemText(
      t,
      problem.key === "ChooseOneOf" && options ? { ...problem, values: { options } } : problem,
    );
    return column ? `${headingOf(column, t)}: ${text}` : text;
  }
  return (
    <div>
      {problems.length === 0 && (
        <Badge tone={cautions.length > 0 ? "caution" : isUnchanged ? "plain" : "good"}>
          {t(isUnchanged ? "RowIsUnchanged" : isUpdate ? "RowUpdates" : "RowAdds")}
        </Badge>
      )}
      {problems.map((problem) => <p key={problem} class="field-problem">{textOf(problem)}</p>)}
      {cautions.map((caution) => <small key={caution}>{textOf(caution)}</small>)}
    </div>
  );
}

function valueText(
  field: string,
  { kind, keywords = {} }: FileColumn,
  value: unknown,
  state: PortalState,
): string {
  const { t, language } = state;
  if (typeof value === "boolean") return t(value ? "CellYes" : "CellNo");
  if (typeof value === "number") {
    if (field === "odometerM") return formatOf(state).wholeDistance(value);
    return value.toLocaleString(LOCALES[language], { useGrouping: kind === "money" });
  }
  const keyword = Object.hasOwn(keywords, `${value}`) && keywords[`${value}`];
  return keyword ? t(keyword) : [value ?? []].flat().join(", ");
}
