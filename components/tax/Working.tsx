import type { ReactElement } from "react";
import type { SignedInState } from "@/adapters/http/page-state.ts";
import type { Line } from "@/domain/tax/mod.ts";
import { amountsIn } from "./amounts.ts";
import { factorsText, LINE_LABELS } from "./words.ts";

export interface SumRow {
  label: string;
  detail?: string | null;
  amount: string;
  isSum?: boolean;
}

/** Labels with their amounts, as on a receipt. The page needs `TaxStyles`. */
export function SumTable({ caption, rows }: { caption: string; rows: SumRow[] }): ReactElement {
  return (
    <table class="working">
      <caption>{caption}</caption>
      <tbody>
        {rows.map(({ label, detail, amount, isSum }, index) => (
          <tr key={index} class={isSum ? "is-sum" : undefined}>
            <th scope="row">{label}{detail && <small>{detail}</small>}</th>
            <td>{amount}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function workingRows(lines: Line[], currency: string, { t, language }: SignedInState): SumRow[] {
  const amounts = amountsIn(language);
  return lines.map((line) => ({
    label: t(LINE_LABELS[line.label]),
    detail: factorsText(line, currency, amounts),
    amount: amounts.money(line.amount, currency),
    isSum: line.isSum,
  }));
}
