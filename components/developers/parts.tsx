import type { ReactElement } from "react";
import { curlExample, type Endpoint, type FieldRow, idOf, subjectsFor } from "@/adapters/api/mod.ts";
import type { PageState } from "@/adapters/http/page-state.ts";
import type { Translate } from "@/adapters/i18n/mod.ts";
import { dateAt } from "@/domain/kernel/mod.ts";
import { subsiteUrl } from "@/domain/sites/mod.ts";
import { Copyable } from "../Copyable.tsx";
import { PATHS } from "../links.ts";

export function SubjectLinks({ state: { t, actor } }: { state: PageState }): ReactElement {
  return (
    <nav class="chips" aria-label={t("ApiAllCalls")}>
      {subjectsFor(actor).map(({ title }) => (
        <a key={title} class="chip" href={`${PATHS.apiCalls}#${title}`}>{t(title)}</a>
      ))}
    </nav>
  );
}

export function CallLink({ endpoint }: { endpoint: Endpoint }): ReactElement {
  return (
    <a href={`${PATHS.developers}/${idOf(endpoint)}`}>
      <code>{endpoint.method} {endpoint.path}</code>
    </a>
  );
}

export function CallExample(
  { endpoint, token = "$TOKEN", state: { deps, subsite, t } }: {
    endpoint: Endpoint;
    token?: string;
    state: PageState;
  },
): ReactElement {
  const today = dateAt(deps.clock.nowMs(), "UTC");
  const baseUrl = subsiteUrl(deps.siteDefaults, subsite);
  return <Copyable text={curlExample(endpoint, { baseUrl, token, today })} t={t} />;
}

export function FieldList({ rows, t }: { rows: FieldRow[]; t: Translate }): ReactElement {
  return (
    <dl class="reference">
      {rows.map(({ name, depth, type, required, description }, index) => (
        <div key={index} data-depth={Math.min(depth, 3)}>
          <dt>
            <code>{name}</code> {required && <small>{t("FieldIsRequired")}</small>}
          </dt>
          <dd lang="en">
            <small>{type}</small>
            <Prose text={description} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** What stands between backticks is code. */
export function Prose({ text }: { text: string }): ReactElement {
  return <>{text.split("`").map((part, index) => index % 2 === 1 ? <code key={index}>{part}</code> : part)}
  </>;
}
