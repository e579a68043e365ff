import { asker } from "@/adapters/http/answers.ts";
import { defineSignedIn } from "@/adapters/http/page-state.ts";
import { page } from "@/adapters/web/mod.ts";
import { PATHS } from "@/components/links.ts";
import { type Column, Table } from "@/components/Table.tsx";
import { listSubsites, type Subsite } from "@/domain/sites/mod.ts";

export const handler = defineSignedIn.handlers<Subsite[]>({
  async GET({ state }) {
    state.title = state.t("Subsites");
    return page(await asker(state)(listSubsites));
  },
});

export default defineSignedIn.page<Subsite[]>(function Subsites({ data, state: { t } }) {
  const columns: Column<Subsite>[] = [
    { heading: t("Subsite"), cell: ({ id, brand }) => <a href={`${PATHS.subsites}/${id}`}>{id}: {brand}</a> },
    {
      heading: t("Hosts"),
      cell: ({ id, hosts }) => hosts.join(", ") || t(id === 0 ? "AllOtherHosts" : "NotInUse"),
    },
    { heading: t("Support"), cell: ({ email }) => email },
    {
      heading: t("Announcement"),
      cell: ({ announcement }) => t(Object.keys(announcement).length > 0 ? "On" : "Off"),
    },
  ];
  return (
    <div class="page">
      <Table caption={t("Subsites")} columns={columns} rows={data} whenEmpty={t("NothingFound")} />
    </div>
  );
});
