import type { ReactElement } from "react";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { amountsIn } from "@/components/tax/amounts.ts";
import { NO_DRIVER_ID } from "@/domain/attestation/mod.ts";
import type { HeldRow, PayRow, PayTotal } from "@/domain/payroll/mod.ts";
import { Badge } from "../Badge.tsx";
import { PATHS, withQuery } from "../links.ts";
import { monthName, monthPath } from "../logbook/months.tsx";
import { Table } from "../Table.tsx";
import { HOLD_LABELS, KIND_LABELS, TYPE_LABELS } from "./words.ts";

interface PayTableProps {
  caption: string;
  rows: (PayRow | HeldRow)[];
  state: PortalState;
  url: URL;
}

/** Each amount opens its working. */
export function PayTable({ caption, rows, state, url }: PayTableProps): ReactElement {
  const { t } = state;
  const { exactMoney } = amountsIn(state.language);
  const { distance } = formatOf(state);
  return (
    <Table
      caption={caption}
      rows={rows}
      whenEmpty={t("PayrollNoRows")}
      columns={[
        {
          heading: t("PayEmployee"),
          cell: (row) => (
            <>
              {row.name ?? t("NoDriver")}
              <small>
                {"reason" in row ? <HoldReason url={url} row={row} state={state} /> : row.employeeNumber}
              </small>
            </>
          ),
        },
        {
          heading: t("PayCode"),
          cell: ({ kind, code }) => (
            <span>
              {t(KIND_LABELS[kind])}
              <small>{code}</small>
            </span>
          ),
        },
        {
          heading: t("Vehicle"),
          cell: ({ unitName, registrationNumber }) => (
            <span>
              {unitName}
              {registrationNumber !== unitName && <small>{registrationNumber}</small>}
            </span>
          ),
        },
        {
          heading: t("PayMonthOfUse"),
          cell: ({ monthOfUse, type }) => (
            <span>
              {monthName(monthOfUse, state)} {type !== "regular" && <Badge>{t(TYPE_LABELS[type])}</Badge>}
            </span>
          ),
        },
        {
          heading: t("PayAmount"),
          cell: ({ id, amount, currency, distanceM }) => (
            <span>
              <a href={withQuery(url, { dialog: "working", id })} title={t("WorkingHow")}>
                {amount === null ? t("Unknown") : exactMoney(amount, currency)}
              </a>
              {distanceM !== null && <small>{distance(distanceM)}</small>}
            </span>
          ),
        },
      ]}
    />
  );
}

function HoldReason(
  { row, state: { t }, url }: { row: HeldRow; state: PortalState; url: URL },
): ReactElement {
  const { reason, kind, userId, monthOfUse } = row;
  const opener = withQuery(url, {});
  // A car with no holder has its link among the checks.
  const path = reason === "noEmployeeNumber"
    ? withQuery(PATHS.users, { dialog: "edit", id: userId, opener })
    : reason === "noDriver" && kind !== "carBenefit" && kind !== "fuelBenefit"
    ? monthPath(monthOfUse, NO_DRIVER_ID)
    : reason === "unknownAmount" && kind === "tollBenefit"
    ? withQuery(PATHS.tollBills, { month: monthOfUse, imei: row.imei, opener })
    : null;
  return <>{t(HOLD_LABELS[reason])} {path && <a href={path}>{t("TaxFillIn")}</a>}</>;
}

export function PayTotals(
  { totals, currency, state }: { totals: PayTotal[]; currency: string; state: PortalState },
): ReactElement | null {
  if (totals.length === 0) return null;
  const { t } = state;
  const { exactMoney } = amountsIn(state.language);
  return (
    <dl class="payroll-totals">
      {totals.map(({ kind, code, amount, corrections }) => (
        <div key={kind} class="card">
          <dt>{t(KIND_LABELS[kind])} · {code}</dt>
          <dd>
            {exactMoney(amount, currency)}
            {corrections !== 0 && (
              <small>
                {t("PayOfWhichCorrections")}: <span>{exactMoney(corrections, currency)}</span>
              </small>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
