import { asker } from "@/adapters/http/answers.ts";
import { definePortal, formatOf } from "@/adapters/http/page-state.ts";
import { page } from "@/adapters/web/mod.ts";
import { PATHS } from "@/components/links.ts";
import { KeepLive, Live } from "@/components/Live.tsx";
import { type Paged, paged, Pager } from "@/components/Pager.tsx";
import { type Column, Table } from "@/components/Table.tsx";
import { actionText, TaskProgress } from "@/components/units/bulk.tsx";
import { FleetPage } from "@/components/units/FleetPage.tsx";
import { type BulkProgress, getBulkTask, listBulkTasks } from "@/domain/bulk/mod.ts";

/** A task's progress is read from all its units. */
const TASKS_ON_A_PAGE = 10;

export const handler = definePortal.handlers<Paged<BulkProgress>>({
  async GET({ url, state }) {
    state.title = state.t("BulkTasks");
    const ask = asker(state);
    const shown = paged(await ask(listBulkTasks, { newestFirst: true }), url, TASKS_ON_A_PAGE);
    return page({ ...shown, rows: await Promise.all(shown.rows.map(({ id }) => ask(getBulkTask, { id }))) });
  },
});

export default definePortal.page<Paged<BulkProgress>>(function BulkTasks({ data: shown, state, url }) {
  const { t, deps } = state;
  const format = formatOf(state);
  const columns: Column<BulkProgress>[] = [
    {
      heading: t("What"),
      cell: ({ id, action, createdAtMs, byName }) => (
        <>
          <a href={`${PATHS.bulkTasks}/${id}`}>{actionText(action, t)}</a>
          <small>{format.moment(createdAtMs, deps.clock.nowMs())} · {byName}</small>
        </>
      ),
    },
    { heading: t("Units"), cell: ({ units }) => format.count(units) },
    { heading: t("TaskProgress"), cell: (task) => <TaskProgress task={task} t={t} /> },
  ];
  return (
    <FleetPage state={state} url={url}>
      <div class="lead">
        <p>{t("BulkTasksAdvice")}</p>
        <a class="button button-primary push" href={PATHS.units}>{t("ChooseUnits")}</a>
      </div>
      <Live name="tasks">
        <Table caption={t("BulkTasks")} columns={columns} rows={shown.rows} whenEmpty={t("NoBulkTasks")} />
      </Live>
      {shown.rows.some(({ counts }) => counts.waiting > 0) && <KeepLive url={url} t={t} />}
      <Pager of={shown} url={url} t={t} />
    </FleetPage>
  );
});
