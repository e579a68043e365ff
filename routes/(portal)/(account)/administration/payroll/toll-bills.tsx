import { asker } from "@/adapters/http/answers.ts";
import type { Fields } from "@/adapters/http/body.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { LOCALES } from "@/adapters/i18n/mod.ts";
import { Field } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { withQuery } from "@/components/links.ts";
import { paged, Pager } from "@/components/Pager.tsx";
import { MonthHeading, PayrollFrame } from "@/components/payroll/PayrollFrame.tsx";
import { Table } from "@/components/Table.tsx";
import { amountsIn } from "@/components/tax/amounts.ts";
import { monthAfter, monthInWords } from "@/domain/attestation/mod.ts";
import type { ValueOf } from "@/domain/kernel/mod.ts";
import { listTollBills, MONTHS_BACK, setTollBills } from "@/domain/payroll/mod.ts";

const UNITS_ON_A_PAGE = 50;

type Data = ValueOf<typeof listTollBills>;

export const handler = formHandlers<PortalState, Data>({
  title: "Payroll",
  load: ({ state, url }) => asker(state)(listTollBills, { month: url.searchParams.get("month") }),
  actions: { edit: submit(setTollBills, "Saved", (fields) => ({ ...fields, bills: changedBills(fields) })) },
});

/** Only these are saved, so that the others keep who entered them, also if that was a moment ago. */
function changedBills(fields: Fields): Fields[] {
  return Object.entries(fields).flatMap(([name, total]) => {
    const imei = name.match(/^total-(\d+)$/)?.[1];
    return imei && total !== fields[`shown-${imei}`]
      ? { imei, total: String(total).replaceAll(/\s/g, "") }
      : [];
  });
}

export default definePortal.page<FormPage<Data>>(
  function TollBills({ data: { loaded, form }, state, url: asked }) {
    const { month, isOver, currency, rows } = loaded;
    const { t } = state;
    const { exactMoney } = amountsIn(state.language);
    const url = new URL(withQuery(asked, { month }), asked);
    const only = url.searchParams.get("imei");
    const page = paged(rows.filter(({ imei }) => !only || imei === only), url, UNITS_ON_A_PAGE);
    const typedTotal = (total: number): string =>
      total.toLocaleString(LOCALES[state.language], { minimumFractionDigits: 2, useGrouping: false });
    const totalsAs = (prefix: string): Record<string, string> =>
      Object.fromEntries(
        page.rows.map(({ imei, bill }) => [`${prefix}-${imei}`, bill ? typedTotal(bill.total) : ""]),
      );
    const payMonth = monthInWords(monthAfter(month, MONTHS_BACK.tollBenefit), state.language);
    return (
      <PayrollFrame state={state} url={url}>
        <MonthHeading month={month} hasLater={isOver} state={state} url={url} />
        <div class="payroll-lead">
          <p>
            {isOver
              ? `${t("TollBillsAdvice", { month: payMonth })} ${t("TollBillTotalHint")}`
              : t("TollBillTooEarly")}
          </p>
          {only && <a class="button" href={withQuery(url, { imei: null })}>{t("AllUnits")}</a>}
        </div>
        <PostForm
          form={form("edit", totalsAs("total"))}
          class="stack long-form toll-bills"
          submit="Save"
          hidden={{ month, ...totalsAs("shown") }}
          readOnly={!isOver || page.rows.length === 0}
        >
          <Table
            caption={t("TollBills")}
            rows={page.rows}
            whenEmpty={t("NothingFound")}
            columns={[
              {
                heading: t("Vehicle"),
                cell: ({ unitName, registrationNumber, bill }) => (
                  <>
                    {unitName}
                    <small>
                      {[
                        registrationNumber !== unitName && registrationNumber,
                        bill && `${bill.enteredBy}, ${formatOf(state).moment(bill.enteredAtMs, null)}`,
                      ].filter(Boolean).join(" · ")}
                    </small>
                  </>
                ),
              },
              { heading: t("TollBillEstimate"), cell: ({ estimate }) => exactMoney(estimate, currency) },
              {
                heading: `${t("TollBillBilled")} (${currency})`,
                cell: ({ imei, unitName: name }) => (
                  <Field
                    name={`total-${imei}`}
                    label="TollBillTotal"
                    values={{ name }}
                    inputmode="decimal"
                    autocomplete="off"
                  />
                ),
              },
            ]}
          />
        </PostForm>
        <Pager of={page} url={url} t={t} />
      </PayrollFrame>
    );
  },
);
