import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { problemText } from "@/adapters/i18n/mod.ts";
import { Badge } from "@/components/Badge.tsx";
import { ActionButton } from "@/components/forms/Forms.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { KeepLive, Live } from "@/components/Live.tsx";
import { paged, Pager } from "@/components/Pager.tsx";
import { Section } from "@/components/Section.tsx";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { type Column, Table } from "@/components/Table.tsx";
import { actionText, RESULT_LOOKS, TaskProgress } from "@/components/units/bulk.tsx";
import { CommandProgress } from "@/components/units/commands.tsx";
import {
  type BulkProgress,
  cancelBulkTask,
  getBulkTask,
  retryBulkTask,
  type UnitResult,
} from "@/domain/bulk/mod.ts";

const UNITS_ON_A_PAGE = 50;

export const handler = formHandlers<PortalState, BulkProgress>({
  title: "BulkTasks",
  load: ({ params, state }) => asker(state)(getBulkTask, params),
  actions: {
    retry: submit(retryBulkTask, null, (_fields, { params }) => params),
    cancel: submit(cancelBulkTask, null, (_fields, { params }) => params),
  },
});

export default definePortal.page<FormPage<BulkProgress>>(
  function BulkTask({ data: { loaded: task }, state, url }) {
    const { t, deps } = state;
    const { counts, results } = task;
    const started = formatOf(state).moment(task.createdAtMs, deps.clock.nowMs());
    // What needs attention comes first.
    const shown = paged(
      results.toSorted((a, b) => Number(a.result === "done") - Number(b.result === "done")),
      url,
      UNITS_ON_A_PAGE,
    );
    const mayCancel = results.some(({ result, command }) =>
      command ? command.stage === "queued" : result === "waiting"
    );
    const columns: Column<UnitResult>[] = [
      {
        heading: t("Unit"),
        cell: ({ imei, name }) => <a href={withQuery(`${PATHS.unit}/outputs`, { imei })}>{name}</a>,
      },
      {
        heading: t("Result"),
        cell: ({ result, command, problem }) =>
          command ? <CommandProgress command={command} state={state} /> : (
            <span>
              <Badge tone={RESULT_LOOKS[result][1]}>{t(RESULT_LOOKS[result][0])}</Badge>{" "}
              {problem && <small>{problemText(t, problem)}</small>}
            </span>
          ),
      },
    ];
    return (
      <div class="page page-narrow">
        <Stylesheet of="fleet" />
        <Section
          heading={actionText(task.action, t)}
          advice={`${t("UnitCount", { count: task.units })} · ${started} · ${task.byName}`}
        >
          <Live name="progress" announced>
            <TaskProgress task={task} t={t} />
            <div class="actions">
              {counts.done + counts.waiting < task.units && (
                <ActionButton values={{ action: "retry" }}>{t("RetryTheRest")}</ActionButton>
              )}
              {mayCancel && <ActionButton values={{ action: "cancel" }}>{t("CancelTheRest")}</ActionButton>}
              <a class="button" href={PATHS.bulkTasks}>{t("AllTasks")}</a>
            </div>
          </Live>
        </Section>
        <Live name="results">
          <Table caption={t("Result")} columns={columns} rows={shown.rows} whenEmpty={t("NothingFound")} />
        </Live>
        <Pager of={shown} url={url} t={t} />
        {counts.done < task.units && <KeepLive url={url} t={t} />}
      </div>
    );
  },
);
