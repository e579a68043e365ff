import { asker } from "@/adapters/http/answers.ts";
import { definePortal, formatOf } from "@/adapters/http/page-state.ts";
import { page } from "@/adapters/web/mod.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { paged, Pager } from "@/components/Pager.tsx";
import { type Column, Table } from "@/components/Table.tsx";
import { FleetPage } from "@/components/units/FleetPage.tsx";
import { DueBadge, dueName, dueText } from "@/components/units/service.tsx";
import { type DueOnUnit, listServiceDue } from "@/domain/service/mod.ts";

const ROWS_ON_A_PAGE = 50;

export const handler = definePortal.handlers<DueOnUnit[]>({
  async GET({ state }) {
    state.title = state.t("ServiceDue");
    return page(await asker(state)(listServiceDue, { all: true }));
  },
});

export default definePortal.page<DueOnUnit[]>(function ServiceDue({ data: due, state, url }) {
  const { t } = state;
  const format = formatOf(state);
  const shown = paged(due, url, ROWS_ON_A_PAGE);
  const columns: Column<DueOnUnit>[] = [
    {
      heading: t("Unit"),
      cell: ({ imei, unitName, registrationNumber }) => (
        <>
          <a href={withQuery(`${PATHS.unit}/service`, { imei })}>{unitName}</a>{" "}
          {registrationNumber && <span class="plate">{registrationNumber}</span>}
        </>
      ),
    },
    { heading: t("What"), cell: (one) => dueName(one, t) },
    { heading: t("When"), cell: (one) => dueText(one, format, t) },
    { heading: t("State"), cell: (one) => <DueBadge due={one} t={t} /> },
  ];
  return (
    <FleetPage state={state} url={url}>
      <Table
        caption={t("ServiceDue")}
        columns={columns}
        rows={shown.rows}
        whenEmpty={t("NothingToService")}
      />
      <Pager of={shown} url={url} t={t} />
    </FleetPage>
  );
});
