import type { ReactElement, ReactNode } from "react";

export interface Column<Row> {
  heading: string;
  /** A column of buttons, whose heading only screen readers get. */
  isActions?: boolean;
  /** Where its heading leads, and how the table is sorted by it now. See `sortedInUrl`. */
  sort?: { to: string; now?: "ascending" | "descending" };
  /** Shown after its heading. */
  help?: ReactNode;
  cell(row: Row): ReactNode;
}

interface TableProps<Row> {
  caption: string;
  columns: Column<Row>[];
  rows: Row[];
  /** What to do next. */
  whenEmpty: string;
}

/** The first column names its row. On a phone each row becomes a card, with the headings as labels and no blank lines. */
export function Table<Row>({ caption, columns, rows, whenEmpty }: TableProps<Row>): ReactElement {
  if (rows.length === 0) return <p class="table-empty card">{whenEmpty}</p>;
  return (
    <table class="table card">
      <caption class="visually-hidden">{caption}</caption>
      <thead>
        <tr>
          {columns.map(({ heading, isActions, sort, help }) => (
            <th key={heading} scope="col" aria-sort={sort?.now}>
              {sort
                ? <a href={sort.to}>{heading}</a>
                : <span class={isActions ? "visually-hidden" : undefined}>{heading}</span>}
              {help}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row}>
            {columns.map(({ heading, cell, isActions }, index) => {
              const content = cell(row);
              if (index === 0) return <th key={heading} scope="row">{content}</th>;
              const look = isActions ? "table-actions" : content === "–" ? "table-blank" : undefined;
              return <td key={heading} class={look} data-label={heading}>{content}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
