import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { LOCALES } from "@/adapters/i18n/mod.ts";
import { Badge } from "@/components/Badge.tsx";
import { AddLink, FormDialog, RemoveDialog, rowInUrl } from "@/components/Dialog.tsx";
import { Field, type Options, Select } from "@/components/forms/Field.tsx";
import { ActionButton, ActionProblems, PostForm } from "@/components/forms/Forms.tsx";
import { paged, Pager } from "@/components/Pager.tsx";
import { Section } from "@/components/Section.tsx";
import { type Column, Table } from "@/components/Table.tsx";
import { byName } from "@/components/name-order.ts";
import { FleetPage } from "@/components/units/FleetPage.tsx";
import {
  EndTenureDialog,
  periodText,
  TenureFields,
  TenureLinks,
  userOptions,
} from "@/components/units/Tenures.tsx";
import {
  assignDriverTag,
  dismissUnknownTag,
  endTagTenure,
  listDriverTags,
  type ListedTag,
  listUnknownTags,
  removeTagTenure,
  type UnknownTag,
} from "@/domain/driver-tags/mod.ts";
import { dateAt, tenureAt } from "@/domain/kernel/mod.ts";
import { listUsers } from "@/domain/workflows/mod.ts";

const ROWS_ON_A_PAGE = 50;

/** Each has a list of all users. */
const UNKNOWN_TAGS_SHOWN = 10;

interface Data {
  tags: ListedTag[];
  unknown: UnknownTag[];
  users: Options;
}

export const handler = formHandlers<PortalState, Data>({
  title: "DriverTags",
  async load({ state }) {
    const ask = asker(state);
    return {
      tags: await ask(listDriverTags),
      unknown: await ask(listUnknownTags),
      users: userOptions(await ask(listUsers)),
    };
  },
  actions: {
    add: submit(assignDriverTag, "Saved"),
    assign: submit(assignDriverTag, "Saved"),
    end: submit(endTagTenure, "Saved"),
    remove: submit(removeTagTenure, "Removed"),
    dismiss: submit(dismissUnknownTag, "Removed"),
  },
});

export default definePortal.page<FormPage<Data>>(
  function DriverTags({ data: { loaded: { tags, unknown, users }, form }, state, url }) {
    const { t, actor, deps } = state;
    const format = formatOf(state);
    const nowMs = deps.clock.nowMs();
    const dayOf = (atMs: number): string => `${dateAt(atMs, actor.timeZone)}`;
    const seenText = ({ seenAtMs, seenIn }: UnknownTag): string =>
      seenAtMs === null ? "–" : `${format.moment(seenAtMs, nowMs)} · ${seenIn}`;
    const compareNames = byName(LOCALES[state.language]);
    const rows = tags.flatMap((tag) => tag.tenures.map((tenure) => ({ ...tenure, tag }))).sort((a, b) =>
      compareNames(a, b) || b.fromMs - a.fromMs
    );
    const shown = paged(rows, url, ROWS_ON_A_PAGE);
    const chosen = rowInUrl(url, rows, ({ id }) => id);
    const columns: Column<typeof rows[number]>[] = [
      { heading: t("User"), cell: ({ name }) => name },
      {
        heading: t("DriverTag"),
        cell: ({ tag }) => (
          <span>
            <code>{tag.tagId}</code> {tag.label}
          </span>
        ),
      },
      {
        heading: t("Period"),
        cell: (row) => (
          <span>
            {periodText(row, format, t)} {tenureAt([row], nowMs) && <Badge tone="good">{t("Now")}</Badge>}
          </span>
        ),
      },
      { heading: t("LastSeen"), cell: ({ tag }) => seenText(tag) },
      {
        heading: t("Actions"),
        isActions: true,
        cell: ({ id, name }) => <TenureLinks url={url} id={id} name={name} t={t} />,
      },
    ];
    return (
      <FleetPage state={state} url={url}>
        <ActionProblems form={form} actions={["assign"]} />
        {unknown.length > 0 && (
          <Section heading={t("UnknownTags")} advice={t("UnknownTagsAdvice")}>
            <ul class="rows">
              {unknown.slice(-UNKNOWN_TAGS_SHOWN).reverse().map((tag) => (
                <li key={tag.tagId} class="output">
                  <span>
                    <code>{tag.tagId}</code>
                    <small>{seenText(tag)}</small>
                  </span>
                  <div class="actions unknown-tag">
                    <PostForm
                      form={{ ...form("assign"), idPrefix: tag.tagId, problems: [] }}
                      class="inline-form"
                      submit="Assign"
                      hidden={{ tagId: tag.tagId, from: dayOf(tag.seenAtMs ?? nowMs) }}
                    >
                      <Select name="userId" label="User" options={[["", "–"], ...users]} />
                    </PostForm>
                    <ActionButton values={{ action: "dismiss", tagId: tag.tagId }}>
                      {t("Ignore")}
                    </ActionButton>
                  </div>
                </li>
              ))}
            </ul>
          </Section>
        )}
        <div class="lead">
          <p>{t("DriverTagsAdvice")}</p>
          <AddLink url={url} label="AssignTag" t={t} />
        </div>
        <Table caption={t("DriverTags")} columns={columns} rows={shown.rows} whenEmpty={t("NoDriverTags")} />
        <Pager of={shown} url={url} t={t} />
        <FormDialog
          form={form("add", { from: dayOf(nowMs) })}
          url={url}
          heading={t("AssignTag")}
          submit="Assign"
          wide
        >
          <div class="columns">
            <Field name="tagId" label="TagId" hint="TagIdHint" maxlength={30} autocomplete="off" autofocus />
            <Field name="label" label="Note" maxlength={50} />
          </div>
          <TenureFields users={users} />
        </FormDialog>
        {chosen && (
          <EndTenureDialog
            form={form("end", { to: chosen.to ?? dayOf(nowMs) })}
            url={url}
            name={chosen.name}
            hidden={{ id: chosen.id, tagId: chosen.tag.tagId }}
          />
        )}
        <RemoveDialog
          form={form("remove")}
          url={url}
          name={chosen?.name}
          advice="RemoveTenureAdvice"
          hidden={chosen && { tagId: chosen.tag.tagId }}
        />
      </FleetPage>
    );
  },
);
