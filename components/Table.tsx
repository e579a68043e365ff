import type { ReactElement, ReactNode } from "react";

export interface Column<Row> {
  heading: string;
  /** A column of buttons, whose heading only screen readers get. */
  isActions?: boolean;
  cell(row: Row): ReactNode;
}

interface TableProps<Row> {
  caption: string;
  columns: Column<Row>[];
  rows: Row[];
  /** What to do next. */
  whenEmpty: string;
}

/** The first column names its row. On a phone each row becomes a card, with the headings as labels. */
export function Table<Row>({ caption, columns, rows, whenEmpty }: TableProps<Row>): ReactElement {
  if (rows.length === 0) return <p class="table-empty card">{whenEmpty}</p>;
  return (
    <table class="table card">
      <caption class="visually-hidden">{caption}</caption>
      <thead>
        <tr>
          {columns.map(({ heading, isActions }) => (
            <th key={heading} scope="col">
              <span class={isActions ? "visually-hidden" : undefined}>{heading}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row}>
            {columns.map(({ heading, cell, isActions }, index) =>
              index === 0
                ? <th key={heading} scope="row">{cell(row)}</th>
                : (
                  <td key={heading} class={isActions ? "table-actions" : undefined} data-label={heading}>
                    {cell(row)}
                  </td>
                )
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
