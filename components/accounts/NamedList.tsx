import type { ReactElement } from "react";
import type { FormPage } from "@/adapters/http/form-page.ts";
import { compareNames } from "@/domain/kernel/mod.ts";
import type { ListItem, ListKind } from "@/domain/lists/mod.ts";
import { EditLink, FormDialog, RemoveDialog, RemoveLink, rowInUrl } from "../Dialog.tsx";
import { Field } from "../forms/Field.tsx";
import { PostForm } from "../forms/Forms.tsx";
import { Section } from "../Section.tsx";

const WORDING = {
  tags: ["Tags", "TagsAdvice"],
  departments: ["Departments", "DepartmentsAdvice"],
  projects: ["Projects", "ProjectsAdvice"],
  purposes: ["Purposes", "PurposesAdvice"],
} as const;

interface NamedListProps {
  kind: ListKind;
  items: ListItem[];
  /** Its actions are the kind, which adds, and "edit" and "remove". */
  page: FormPage<unknown>;
  url: URL;
  editable: boolean;
}

export function NamedList({ kind, items, page, url, editable }: NamedListProps): ReactElement {
  const adding = page.form(kind);
  const { t } = adding;
  const [heading, advice] = WORDING[kind];
  const chosen = editable ? rowInUrl(url, items, ({ id }) => id) : undefined;
  return (
    <Section heading={t(heading)} advice={t(advice)}>
      {items.length > 0 && (
        <ul class="rows">
          {items.toSorted((a, b) => compareNames(a.name, b.name)).map(({ id, name }) => (
            <li key={id}>
              <span>{name}</span>
              {editable && <EditLink url={url} id={id} name={name} t={t} />}
              {editable && <RemoveLink url={url} id={id} name={name} t={t} />}
            </li>
          ))}
        </ul>
      )}
      <PostForm form={adding} class="inline-form" submit="Add">
        <Field name="name" label="Name" maxlength={60} />
      </PostForm>
      {chosen && (
        <>
          <FormDialog
            form={page.form("edit", chosen)}
            url={url}
            heading={chosen.name}
            submit="Save"
            hidden={{ kind, id: chosen.id }}
          >
            <Field name="name" label="Name" maxlength={60} autofocus />
          </FormDialog>
          <RemoveDialog
            form={page.form("remove")}
            url={url}
            name={chosen.name}
            advice="RemoveItemAdvice"
            hidden={{ kind }}
          />
        </>
      )}
    </Section>
  );
}
