import type { ReactElement } from "react";
import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { ActionButton, ActionProblems } from "@/components/forms/Forms.tsx";
import { LogbookPage } from "@/components/logbook/LogbookPage.tsx";
import { MonthBadge, monthName, MonthPager, monthPath } from "@/components/logbook/months.tsx";
import { pageInUrl, Pager } from "@/components/Pager.tsx";
import { Table } from "@/components/Table.tsx";
import { withQuery } from "@/components/links.ts";
import { AttestEveryoneDialog } from "@/components/logbook/AttestEveryone.tsx";
import { asBack } from "@/components/logbook/back.ts";
import { awaitsDriver, type MonthSummary, NO_DRIVER_ID, type Overview, readOverview, remindDrivers, attestEveryone, monthInWords } from "@/domain/attestation/mod.ts";

const USERS_ON_A_PAGE = 50;

interface Data extends Overview {
  page: number;
  /** All the drivers of the month that the dialog is about. */
  everyone: Overview | null;
}

export const handler = formHandlers<PortalState, Data>({
  title: "Attest",
  async load({ state, url }) {
    const ask = asker(state);
    const { until, dialog, id } = Object.fromEntries(url.searchParams);
    const page = pageInUrl(url);
    return {
      ...await ask(readOverview, { until, limit: USERS_ON_A_PAGE, offset: (page - 1) * USERS_ON_A_PAGE }),
      page,
      everyone: dialog === "attest" && id ? await ask(readOverview, { until: id, months: 1 }) : null,
    };
  },
  actions: {
    remind: submit(remindDrivers, "ReminderSent"),
    attest: (ctx, fields) =>
      submitThen<PortalState, { attested: number }>(attestEveryone, ({ attested }) =>
        withQuery(ctx.url, {
          dialog: null,
          id: null,
          notice: attested > 0 ? "MonthWasAttested" : "NothingChanged",
        }))(ctx, fields),
  },
});

export default definePortal.page<FormPage<Data>>(function Attest({ data: { loaded, form }, state, url }) {
  const { months, rows, total, page, everyone } = loaded;
  const { t, actor, language } = state;
  const format = formatOf(state);
  const back = asBack(url);
  const isLate = ({ status, isOver }: MonthSummary): boolean => isOver && awaitsDriver(status);
  const lastOf = (rows: Overview["rows"], test: (month: MonthSummary) => boolean): string | undefined =>
    rows.flatMap((row) => row.months.filter(test)).map(({ month }) => month).sort().at(-1);
  const toRemind = lastOf(rows.filter(({ userId }) => ![actor.userId, NO_DRIVER_ID].includes(userId)), isLate);
  // Those on other pages may have something left, also when these have not.
  const toAttest = lastOf(rows, ({ status }) => status === "submitted") ?? lastOf(rows, isLate) ??
    (total > USERS_ON_A_PAGE ? lastOf(rows, ({ isOver }) => isOver) : undefined);
  const cell = (userId: string, month: MonthSummary | undefined): ReactElement | string =>
    !month || month.status === "empty" ? "–" : (
      <a class="month-cell" href={monthPath(month.month, userId, back)}>
        <MonthBadge month={month} t={t} />
        <small>{format.wholeDistance(month.totals.distanceM)}</small>
      </a>
    );
  return (
    <LogbookPage state={state} url={url} narrow>
      <ActionProblems form={form} actions={["remind"]} />
      <div class="lead">
        <p>{t("AttestOverviewAdvice")}</p>
        {toRemind && (
          <ActionButton values={{ action: "remind", month: toRemind }}>
            {t("RemindAbout", { month: monthInWords(toRemind, language) })}
          </ActionButton>
        )}
        {toAttest && (
          <a class="button button-primary" href={withQuery(url, { dialog: "attest", id: toAttest })}>
            {t("AttestEveryone", { month: monthInWords(toAttest, language) })}
          </a>
        )}
      </div>
      <Table
        caption={t("Attest")}
        rows={rows}
        whenEmpty={t("NothingFound")}
        columns={[
          { heading: t("Driver"), cell: ({ userName }) => userName ?? t("NoDriver") },
          ...months.map((month, index) => ({
            heading: monthName(month, state),
            cell: (row: Overview["rows"][number]) => cell(row.userId, row.months[index]),
          })),
        ]}
      />
      <Pager of={{ page, pages: Math.max(1, Math.ceil(total / USERS_ON_A_PAGE)) }} url={url} t={t} />
      <MonthPager months={months} url={url} t={t} />
      {everyone && <AttestEveryoneDialog overview={everyone} form={form("attest")} state={state} url={url} />}
    </LogbookPage>
  );
});
