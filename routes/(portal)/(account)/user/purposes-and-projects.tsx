import type { FormPage } from "@/adapters/http/form-page.ts";
import { listHandlers, type Lists } from "@/adapters/http/list-page.ts";
import { definePortal } from "@/adapters/http/page-state.ts";
import { NamedList } from "@/components/accounts/NamedList.tsx";

export const handler = listHandlers("PurposesAndProjects", ["purposes", "projects"]);

export default definePortal.page<FormPage<Lists>>(function OwnLists({ data, url }) {
  return (
    <div class="page page-narrow">
      {data.loaded.map((list) => (
        <NamedList key={list.kind} {...list} page={data} url={url} editable={false} />
      ))}
    </div>
  );
});
