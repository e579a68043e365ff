import { asker } from "@/adapters/http/answers.ts";
import { defineSignedIn, formatOf } from "@/adapters/http/page-state.ts";
import { page } from "@/adapters/web/mod.ts";
import { ROLE_LABELS } from "@/components/options.ts";
import { paged, Pager } from "@/components/Pager.tsx";
import { type Column, Table } from "@/components/Table.tsx";
import { type AuditEntry, listAuditLog } from "@/domain/audit/mod.ts";

const ENTRIES_ON_A_PAGE = 50;

/** Older ones are read with `admin audit list` or the API. */
const NEWEST_ENTRIES = 5000;

export const handler = defineSignedIn.handlers<AuditEntry[]>({
  async GET({ state }) {
    state.title = state.t("AuditLog");
    return page(await asker(state)(listAuditLog, { limit: NEWEST_ENTRIES }));
  },
});

export default defineSignedIn.page<AuditEntry[]>(function AuditLog({ data, state, url }) {
  const { t } = state;
  const format = formatOf(state);
  const shown = paged(data, url, ENTRIES_ON_A_PAGE);
  const columns: Column<AuditEntry>[] = [
    {
      heading: t("What"),
      cell: ({ action, subject }) => (
        <>
          {t(action)}
          <small>
            <code>{subject}</code>
          </small>
        </>
      ),
    },
    {
      heading: t("Who"),
      cell: ({ name, role }) =>
        `${name} (${t(role === "administrator" ? "Administrator" : ROLE_LABELS[role])})`,
    },
    { heading: t("When"), cell: ({ atMs }) => format.moment(atMs, null) },
  ];
  return (
    <div class="page">
      <Table caption={t("AuditLog")} columns={columns} rows={shown.rows} whenEmpty={t("NothingFound")} />
      <Pager of={shown} url={url} t={t} />
    </div>
  );
});
