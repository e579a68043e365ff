import type { ReactElement } from "react";
import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { ActionProblems } from "@/components/forms/Forms.tsx";
import { LogbookPage } from "@/components/logbook/LogbookPage.tsx";
import { MonthBadge, monthName, MonthPager, monthPath } from "@/components/logbook/months.tsx";
import { pageInUrl, Pager } from "@/components/Pager.tsx";
import { Table } from "@/components/Table.tsx";
import { asBack, withQuery } from "@/components/links.ts";
import { AttestEveryoneDialog } from "@/components/logbook/AttestEveryone.tsx";
import { MonthToAttest } from "@/components/logbook/MonthToAttest.tsx";
import {
  attestEveryone,
  getProgress,
  type MonthSummary,
  type Overview,
  type Progress,
  readOverview,
  remindDrivers,
} from "@/domain/attestation/mod.ts";

const USERS_ON_A_PAGE = 50;

interface Data extends Overview {
  page: number;
  progress: Progress | null;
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
      progress: await ask(getProgress, { until }),
      everyone: dialog === "attest" && id ? await ask(readOverview, { until: id, months: 1 }) : null,
    };
  },
  actions: {
    remind: submit(remindDrivers, "ReminderSent"),
    attest: submitThen(
      attestEveryone,
      ({ attested }, { url }) =>
        withQuery(url, {
          dialog: null,
          id: null,
          notice: attested > 0 ? "MonthWasAttested" : "NothingChanged",
        }),
    ),
  },
});

export default definePortal.page<FormPage<Data>>(function Attest({ data: { loaded, form }, state, url }) {
  const { months, rows, total, page, progress, everyone } = loaded;
  const { t } = state;
  const format = formatOf(state);
  const back = asBack(url);
  // A phone leaves out the empty months, so the name says it.
  const driverCell = ({ userName, months }: Overview["rows"][number]): ReactElement => (
    <>
      {userName ?? t("NoDriver")}
      {months.every(({ status }) => status === "empty") && <small>{t("MonthIsEmpty")}</small>}
    </>
  );
  const monthCell = (userId: string, month: MonthSummary | undefined): ReactElement | string =>
    !month || month.status === "empty"
      ? "–"
      : (
        <a class="month-cell" href={monthPath(month.month, userId, back)}>
          <MonthBadge month={month} t={t} />
          <small>{format.wholeDistance(month.totals.distanceM)}</small>
        </a>
      );
  return (
    <LogbookPage state={state} url={url} narrow>
      <ActionProblems form={form} actions={["remind"]} />
      {progress && <MonthToAttest progress={progress} state={state} url={url} />}
      {Boolean(progress?.submitted) && <p>{t("AttestOverviewAdvice")}</p>}
      <Table
        caption={t("Attest")}
        rows={rows}
        whenEmpty={t("NothingFound")}
        columns={[
          { heading: t("Driver"), cell: driverCell },
          ...months.map((month, index) => ({
            heading: monthName(month, state),
            cell: (row: Overview["rows"][number]) => monthCell(row.userId, row.months[index]),
          })),
        ]}
      />
      <Pager of={{ page, pages: Math.max(1, Math.ceil(total / USERS_ON_A_PAGE)) }} url={url} t={t} />
      <MonthPager months={months} url={url} t={t} />
      {everyone && <AttestEveryoneDialog overview={everyone} form={form("attest")} state={state} url={url} />}
    </LogbookPage>
  );
});
