import type { ReactElement } from "react";
import type { ReportPageData } from "@/adapters/http/report-page.ts";
import type { Translate } from "@/adapters/i18n/mod.ts";
import type { CellFormat } from "@/adapters/reports/cells.ts";
import {
  type Cell,
  type Column,
  isNumeric,
  richCell,
  type Row,
  stacksOf,
} from "@/adapters/reports/description.ts";
import { Pager } from "../Pager.tsx";
import { filterUrl } from "./ReportsFrame.tsx";

interface ReportTableProps {
  shown: ReportPageData["tables"][number];
  format: CellFormat;
  url: URL;
  t: Translate;
}

/** Figures are compared down a column, so on a phone it scrolls sideways and does not become cards. */
export function ReportTable({ shown, format, url, t }: ReportTableProps): ReactElement {
  const { table, rows } = shown;
  const { key, title, total } = table;
  const stacks = stacksOf(table);
  const result = stacks.find(([first]) => first?.column.isResult) ??
    stacks.find(([first]) => first?.column.kind === "money");
  const looks = stacks.map((stack) => {
    const kind = stack[0]?.column.kind ?? "text";
    if (kind === "text") return undefined;
    return stack === result ? "number result" : isNumeric(kind) ? "number" : "unbroken";
  });

  function contentOf(cell: Cell, column: Column): ReactElement | string {
    const { value, kind = column.kind, link } = richCell(cell);
    if (value === null) return <span title={t("Unknown")}>{format.text(value, kind)}</span>;
    const text = kind === column.kind ? format.text(value, kind) : format.withUnit({ value, kind });
    return link ? <a href={link}>{text}</a> : text;
  }

  const rowOf = ({ cells, strong }: Row, place?: number): ReactElement => (
    <tr key={place} class={strong ? "strong" : undefined}>
      {stacks.map((stack, at) => {
        const content = stack.map(({ index, column }, depth) => {
          const one = contentOf(cells[index], column);
          if (place !== 0 && richCell(cells[index]).isRepeat) {
            return depth === 0 && <span key={index} class="visually-hidden">{one}</span>;
          }
          return depth === 0 ? one : one && <small key={index}>{one}</small>;
        });
        return at === 0
          ? <th key={at} scope="row" class={looks[at]}>{content}</th>
          : <td key={at} class={looks[at]}>{content}</td>;
      })}
    </tr>
  );

  return (
    <div class="card report-table" id={key}>
      <header>
        <h2 id={`${key}-title`}>{title}</h2>
        <a href={filterUrl(url, { format: "csv", table: key })} aria-label={`CSV: ${title}`}>CSV</a>
      </header>
      <div class="report-scroll" role="group" aria-labelledby={`${key}-title`} tabindex={0}>
        <table>
          <thead>
            <tr>
              {stacks.map((stack, at) => (
                <th key={at} scope="col" class={looks[at]}>
                  {stack.map(({ column }, depth) =>
                    depth === 0 ? format.heading(column) : <small key={column.key}>{column.heading}</small>
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{rows.map(rowOf)}</tbody>
          {total && table.rowCount > 1 && <tfoot>{rowOf(total)}</tfoot>}
        </table>
      </div>
      <Pager of={shown} url={filterUrl(url, { table: key })} hash={key} label={title} t={t} />
    </div>
  );
}
