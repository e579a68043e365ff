import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { defineSignedIn, type SignedInState } from "@/adapters/http/page-state.ts";
import { Badge } from "@/components/Badge.tsx";
import { AddLink, FormDialog, RemoveDialog, RemoveLink, rowInUrl } from "@/components/Dialog.tsx";
import { Field, Select } from "@/components/forms/Field.tsx";
import { LANGUAGE_OPTIONS, optionsOf, ROLE_LABELS } from "@/components/options.ts";
import { type Column, Table } from "@/components/Table.tsx";
import { addStaff, listStaff, removeStaff, type StaffMember } from "@/domain/staff/mod.ts";

export const handler = formHandlers<SignedInState, StaffMember[]>({
  title: "Staff",
  load: ({ state }) => asker(state)(listStaff),
  actions: { add: submit(addStaff, "InvitationSent"), remove: submit(removeStaff, "Removed") },
});

export default defineSignedIn.page<FormPage<StaffMember[]>>(
  function Members({ data: { loaded, form }, state: { t, actor, language }, url }) {
    const columns: Column<StaffMember>[] = [
      {
        heading: t("Name"),
        cell: ({ name, email }) => (
          <>
            {name}
            <small>{email}</small>
          </>
        ),
      },
      {
        heading: t("Role"),
        cell: ({ role, invited }) => (
          <span>{t(ROLE_LABELS[role])} {invited && <Badge>{t("Invited")}</Badge>}</span>
        ),
      },
      {
        heading: t("Actions"),
        isActions: true,
        cell: ({ id, name }) => id !== actor.userId && <RemoveLink url={url} id={id} name={name} t={t} />,
      },
    ];
    return (
      <div class="page page-narrow">
        <div class="actions">
          <AddLink url={url} label="Invite" t={t} />
        </div>
        <Table caption={t("Staff")} columns={columns} rows={loaded} whenEmpty={t("NothingFound")} />
        <FormDialog
          form={form("add", { role: "support", language })}
          url={url}
          heading={t("Invite")}
          submit="Send"
        >
          <Field name="fullName" label="Name" maxlength={50} autofocus />
          <Field name="email" label="Email" type="email" />
          <Select name="role" label="Role" hint="RolesHint" options={optionsOf(t, ROLE_LABELS)} />
          <Select name="language" label="MailLanguage" options={LANGUAGE_OPTIONS} />
        </FormDialog>
        <RemoveDialog
          form={form("remove")}
          url={url}
          name={rowInUrl(url, loaded, ({ id }) => id)?.name}
          advice="RemoveStaffAdvice"
        />
      </div>
    );
  },
);
