import type { ReactElement, ReactNode } from "react";

export interface Column<Row> {
  heading: string;
  cell(row: Row): ReactNode;
}

interface TableProps<Row> {
  caption: string;
  columns: Column<Row>[];
  rows: Row[];
}

/** The first column names its row. On a phone each row becomes a card, with the headings as labels. */
export function Table<Row>({ caption, columns, rows }: TableProps<Row>): ReactElement {
  return (
    <table class="table card">
      <caption class="visually-hidden">{caption}</caption>
      <thead>
        <tr>{columns.map(({ heading }) => <th key={heading} scope="col">{heading}</th>)}</tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row}>
            {columns.map(({ heading, cell }, index) =>
              index === 0
                ? <th key={heading} scope="row">{cell(row)}</th>
                : <td key={heading} data-label={heading}>{cell(row)}</td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
