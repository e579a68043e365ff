import type { ReactElement } from "react";
import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import { LOCALES } from "@/adapters/i18n/mod.ts";
import { EditLink, FormDialog, RemoveDialog, RemoveLink, rowInUrl } from "@/components/Dialog.tsx";
import { Field, Select } from "@/components/forms/Field.tsx";
import { useForm } from "@/components/forms/form.ts";
import { PostForm } from "@/components/forms/Forms.tsx";
import { optionsOf } from "@/components/options.ts";
import { Section } from "@/components/Section.tsx";
import { byName } from "@/components/name-order.ts";
import {
  addOtherKind,
  changeOtherKind,
  listOtherKinds,
  type OtherKind,
  removeOtherKind,
} from "@/domain/lists/mod.ts";

const TAX_LABELS = { private: "Private", business: "Business" } as const;

export const handler = formHandlers<PortalState, OtherKind[]>({
  title: "AccountSettings",
  load: async ({ state }) => (await asker(state)(listOtherKinds)).sort(byName(LOCALES[state.language])),
  actions: {
    add: submit(addOtherKind, "Saved"),
    edit: submit(changeOtherKind, "Saved"),
    remove: submit(removeOtherKind, "Removed"),
  },
});

export default definePortal.page<FormPage<OtherKind[]>>(
  function OtherTrips({ data: { loaded: kinds, form }, state: { t }, url }) {
    const chosen = rowInUrl(url, kinds, ({ id }) => id);
    return (
      <Section heading={t("OtherKinds")} advice={t("OtherKindsAdvice")}>
        <ul class="rows">
          {kinds.map(({ id, name, taxedAs }) => (
            <li key={id}>
              <span>
                {name}
                <small>{t("OtherKindTaxedAs")}: {t(TAX_LABELS[taxedAs])}</small>
              </span>
              <EditLink url={url} id={id} name={name} t={t} />
              <RemoveLink url={url} id={id} name={name} t={t} />
            </li>
          ))}
        </ul>
        <PostForm form={form("add")} submit="Add">
          <KindFields />
        </PostForm>
        {chosen && (
          <FormDialog
            form={form("edit", chosen)}
            url={url}
            heading={chosen.name}
            submit="Save"
            hidden={{ id: chosen.id }}
          >
            <KindFields />
          </FormDialog>
        )}
        <RemoveDialog form={form("remove")} url={url} name={chosen?.name} advice="RemoveOtherKindAdvice" />
      </Section>
    );
  },
);

function KindFields(): ReactElement {
  const { t } = useForm();
  return (
    <div class="columns">
      <Field name="name" label="Name" maxlength={60} />
      <Select name="taxedAs" label="OtherKindTaxedAs" options={optionsOf(t, TAX_LABELS)} />
    </div>
  );
}
