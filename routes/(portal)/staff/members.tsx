import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { defineSignedIn, type SignedInState } from "@/adapters/http/page-state.ts";
import { seeOther } from "@/adapters/web/mod.ts";
import { Badge } from "@/components/Badge.tsx";
import { Copyable } from "@/components/Copyable.tsx";
import { AddLink, FormDialog, RemoveDialog, RemoveLink, rowInUrl } from "@/components/Dialog.tsx";
import { Field, Select } from "@/components/forms/Field.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { Notice } from "@/components/Notice.tsx";
import { LANGUAGE_OPTIONS, optionsOf, ROLE_LABELS } from "@/components/options.ts";
import { type Column, Table } from "@/components/Table.tsx";
import { succeed } from "@/domain/kernel/mod.ts";
import { addStaff, listStaff, removeStaff, type StaffMember } from "@/domain/staff/mod.ts";

export const handler = formHandlers<SignedInState, StaffMember[], string>({
  title: "Staff",
  load: ({ state }) => asker(state)(listStaff),
  actions: {
    async add({ state: { deps, actor } }, fields) {
      const added = await addStaff(deps, actor, fields);
      if (!added.ok) return added;
      const isMailed = deps.channels.email.isConfigured;
      return succeed(
        isMailed ? seeOther(withQuery(PATHS.staff, { notice: "InvitationSent" })) : added.value.link,
      );
    },
    remove: submit(removeStaff, "Removed"),
  },
});

export default defineSignedIn.page<FormPage<StaffMember[], string>>(
  function Members({ data: { loaded, form, shown: link }, state: { t, actor, language }, url }) {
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
        {link && (
          <>
            <Notice kind="warning">{t("MailNotConfigured")} {t("PassLinkOn")}</Notice>
            <Copyable text={link} t={t} />
          </>
        )}
        <div class="actions">
          <AddLink url={url} label="Invite" t={t} />
        </div>
        <Table caption={t("Staff")} columns={columns} rows={loaded} whenEmpty={t("NothingFound")} />
        {!link && (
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
        )}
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
