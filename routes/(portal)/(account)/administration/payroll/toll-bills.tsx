import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { EditLink, FormDialog, rowInUrl } from "@/components/Dialog.tsx";
import { Field } from "@/components/forms/Field.tsx";
import { withQuery } from "@/components/links.ts";
import { monthName } from "@/components/logbook/months.tsx";
import { paged, Pager } from "@/components/Pager.tsx";
import { MonthHeading, PayrollFrame } from "@/components/payroll/PayrollFrame.tsx";
import { Table } from "@/components/Table.tsx";
import { amountsIn } from "@/components/tax/amounts.ts";
import { monthText } from "@/components/tax/BenefitWorking.tsx";
import { monthAfter } from "@/domain/attestation/mod.ts";
import type { ValueOf } from "@/domain/kernel/mod.ts";
import { listTollBills, MONTHS_BACK, setTollBill } from "@/domain/payroll/mod.ts";

const UNITS_ON_A_PAGE = 50;

type Data = ValueOf<typeof listTollBills>;

export const handler = formHandlers<PortalState, Data>({
  title: "Payroll",
  load: ({ state, url }) => asker(state)(listTollBills, { month: url.searchParams.get("month") }),
  actions: { edit: submit(setTollBill, "Saved") },
});

export default definePortal.page<FormPage<Data>>(
  function TollBills({ data: { loaded, form }, state, url: asked }) {
    const { month, isOver, currency, rows } = loaded;
    const { t } = state;
    const { exactMoney } = amountsIn(state.language);
    const url = new URL(withQuery(asked, { month }), asked);
    const page = paged(rows, url, UNITS_ON_A_PAGE);
    const chosen = rowInUrl(url, rows, ({ imei }) => imei);
    const payMonth = monthText(monthAfter(month, MONTHS_BACK.tollBenefit), state);
    return (
      <PayrollFrame state={state} url={url}>
        <MonthHeading month={month} hasLater={isOver} state={state} url={url} />
        <div class="payroll-lead">
          <p>{isOver ? t("TollBillsAdvice", { month: payMonth }) : t("TollBillTooEarly")}</p>
        </div>
        <Table
          caption={t("TollBills")}
          rows={page.rows}
          whenEmpty={t("NothingFound")}
          columns={[
            {
              heading: t("Vehicle"),
              cell: ({ unitName, registrationNumber }) => (
                <>
                  {unitName}
                  <small>{registrationNumber}</small>
                </>
              ),
            },
            {
              heading: t("TollBillEstimate"),
              cell: ({ estimate }) => exactMoney(estimate, currency),
            },
            {
              heading: t("TollBillBilled"),
              cell: ({ bill }) =>
                !bill ? "–" : (
                  <span>
                    {exactMoney(bill.total, currency)}
                    <small>{bill.enteredBy} · {formatOf(state).moment(bill.enteredAtMs, null)}</small>
                  </span>
                ),
            },
            {
              heading: t("TollBillEnter"),
              isActions: true,
              cell: ({ imei, unitName }) => isOver && <EditLink url={url} id={imei} name={unitName} t={t} />,
            },
          ]}
        />
        <Pager of={page} url={url} t={t} />
        {chosen && (
          <FormDialog
            form={form("edit", { total: chosen.bill?.total })}
            url={url}
            heading={`${chosen.unitName} · ${monthName(month, state)}`}
            submit="Save"
            hidden={{ imei: chosen.imei, month }}
          >
            <Field
              name="total"
              label="TollBillTotal"
              hint="TollBillTotalHint"
              values={{ currency }}
              inputmode="decimal"
              autofocus
            />
          </FormDialog>
        )}
      </PayrollFrame>
    );
  },
);
