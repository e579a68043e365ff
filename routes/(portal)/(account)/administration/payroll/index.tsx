import type { ReactElement } from "react";
import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { Badge } from "@/components/Badge.tsx";
import { DialogLink, FormDialog, rowInUrl } from "@/components/Dialog.tsx";
import { Checkbox } from "@/components/forms/Checkbox.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { Notice } from "@/components/Notice.tsx";
import { paged, Pager } from "@/components/Pager.tsx";
import { Checks } from "@/components/payroll/Checks.tsx";
import { MonthHeading, PayrollFrame } from "@/components/payroll/PayrollFrame.tsx";
import { PayTable, PayTotals } from "@/components/payroll/PayTable.tsx";
import { RowWorking } from "@/components/payroll/RowWorking.tsx";
import { RatesUsed } from "@/components/tax/Grounds.tsx";
import { monthInWords } from "@/domain/attestation/mod.ts";
import { exportPayroll, getPayroll, type Payroll, withdrawPayroll } from "@/domain/payroll/mod.ts";

const ROWS_ON_A_PAGE = 100;

const STATUSES = {
  open: ["PayrollOpen", "plain"],
  exported: ["PayrollExported", "good"],
  notBegun: ["PayrollPreview", "plain"],
  skipped: ["PayrollSkipped", "plain"],
  tooEarly: ["PayrollOpen", "plain"],
} as const;

interface Props {
  payroll: Payroll;
  state: PortalState;
  url: URL;
}

export const handler = formHandlers<PortalState, Payroll>({
  title: "Payroll",
  load: ({ state, req, url: { searchParams } }) =>
    asker(state)(getPayroll, {
      month: searchParams.get("month"),
      // The page itself, and a refused export, show the rows as they are now.
      seen: req.method === "GET" && searchParams.has("dialog") ? searchParams.get("seen") : null,
    }),
  actions: {
    export: submitThen(
      exportPayroll,
      ({ month }) => withQuery(PATHS.payroll, { month }),
      (fields, { state: { language } }) => ({ ...fields, language }),
    ),
    withdraw: submitThen(withdrawPayroll, ({ month }) => withQuery(PATHS.payroll, { month })),
  },
});

export default definePortal.page<FormPage<Payroll>>(function PayrollMonth({ data, state, url: asked }) {
  const { loaded: payroll, form } = data;
  const { month, thisMonth, status, rows, held, totals, currency, grounds, fingerprint } = payroll;
  const { t } = state;
  const { moment } = formatOf(state);
  // Every link names the month, since the one that is shown by default moves on with each export.
  const url = new URL(withQuery(asked, { month, seen: fingerprint }), asked);
  const [label, tone] = STATUSES[status];
  const page = paged(rows, url, ROWS_ON_A_PAGE);
  const chosen = rowInUrl(url, [...rows, ...held], ({ id }) => id);
  return (
    <PayrollFrame state={state} url={url}>
      <MonthHeading month={month} hasLater={month <= thisMonth} state={state} url={url}>
        <Badge tone={tone}>{t(label)}</Badge>
      </MonthHeading>
      <Lead payroll={payroll} state={state} url={url} />
      {payroll.withdrawals.map(({ id, withdrawnBy: name, withdrawnAtMs, exportedAtMs }) => (
        <Notice key={id} kind="info">
          {t("PayrollWithdrawnBy", {
            name,
            at: moment(withdrawnAtMs, null),
            exportedAt: moment(exportedAtMs, null),
          })}
        </Notice>
      ))}
      <Checks payroll={payroll} state={state} url={url} />
      <PayTotals totals={totals} currency={currency} state={state} />
      {status !== "skipped" && status !== "tooEarly" && (
        <PayTable caption={t("PayrollFile")} rows={page.rows} state={state} url={url} />
      )}
      <Pager of={page} url={url} t={t} />
      {held.length > 0 && (
        <>
          <header id="held">
            <h3>{t("PayrollHeld")}</h3>
            <small>{t("PayrollHeldAdvice")}</small>
          </header>
          <PayTable caption={t("PayrollHeld")} rows={held} state={state} url={url} />
        </>
      )}
      {grounds && <RatesUsed grounds={grounds} state={state} />}
      {chosen && (
        <RowWorking
          row={chosen}
          isLocked={payroll.lockedImeis.includes(chosen.imei)}
          state={state}
          url={url}
        />
      )}
      {status !== "exported" && (
        <FormDialog
          form={form("export")}
          url={url}
          heading={t("PayrollExportQuestion", { month: monthInWords(month, state.language) })}
          submit="PayrollExport"
          hidden={{ month, fingerprint: fingerprint ?? "" }}
        >
          <PayTotals totals={totals} currency={currency} state={state} />
          <p>{t("PayrollFreezeAdvice")}</p>
          {payroll.isFirst && <Notice kind="info">{t("PayrollFirstAdvice")}</Notice>}
          {held.length > 0 && (
            <Checkbox name="leaveOutHeld">{t("PayrollLeaveOut", { count: held.length })}</Checkbox>
          )}
        </FormDialog>
      )}
      <FormDialog
        form={form("withdraw")}
        url={url}
        heading={t("PayrollWithdrawQuestion", { month: monthInWords(month, state.language) })}
        submit="PayrollWithdraw"
        hidden={{ month }}
        danger
      >
        <p>{t("PayrollWithdrawAdvice")}</p>
      </FormDialog>
    </PayrollFrame>
  );
});

/** Where the month stands, and what can be done with it. */
function Lead(
  { payroll: { month, status, export: frozen, mayWithdraw, rows, held }, state, url }: Props,
): ReactElement {
  const { t } = state;
  if (frozen && status === "exported") {
    const file = (format: string): string => withQuery(`${PATHS.payroll}/file`, { month, format });
    return (
      <div class="payroll-lead">
        <p>
          {t("PayrollExportedBy", {
            name: frozen.exportedBy,
            at: formatOf(state).moment(frozen.exportedAtMs, null),
          })} {frozen.heldCount > 0 && t("PayrollWereHeld", { count: frozen.heldCount })}
        </p>
        <div class="actions">
          <a class="button button-primary" href={file("csv")} download>
            {t("PayrollDownload", { format: "CSV" })}
          </a>
          <a class="button" href={file("xlsx")} download>{t("PayrollDownload", { format: "Excel" })}</a>
          {mayWithdraw && <DialogLink url={url} dialog="withdraw">{t("PayrollWithdraw")}</DialogLink>}
        </div>
      </div>
    );
  }
  if (frozen) {
    const text = t("PayrollInLaterFile", { month: monthInWords(frozen.month, state.language) });
    return (
      <p>
        <a href={withQuery(PATHS.payroll, { month: frozen.month })}>{text}</a>
      </p>
    );
  }
  return (
    <div class="payroll-lead">
      <p>
        {t(
          status === "open" ? "PayrollAdvice" : status === "notBegun" ? "PayrollNotBegun" : "PayrollTooEarly",
        )} {held.length > 0 && <a href="#held">{t("PayrollHeldCount", { count: held.length })}</a>}
      </p>
      {status === "open" && rows.length > 0 && (
        <a class="button button-primary" href={withQuery(url, { dialog: "export", id: null })}>
          {t("PayrollExport")}
        </a>
      )}
    </div>
  );
}
