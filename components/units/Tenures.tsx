// Who has something for which days: a unit's holders, and a driver tag's users.
import type { ReactElement } from "react";
import type { Translate } from "@/adapters/i18n/mod.ts";
import { fullNameOf } from "@/domain/accounts/mod.ts";
import type { Tenure } from "@/domain/kernel/mod.ts";
import type { ListedUser } from "@/domain/workflows/mod.ts";
import { FormDialog, RemoveLink, RowLink } from "../Dialog.tsx";
import type { Format } from "../format.ts";
import { Field, type Options, Select } from "../forms/Field.tsx";
import type { Form } from "../forms/form.ts";
import { editIcon } from "../icons.ts";
import { itemOptions } from "../options.ts";

export function periodText({ from, to }: Tenure, format: Format, t: Translate): string {
  return to === null ? t("FromDay", { day: format.date(from) }) : `${format.date(from)} – ${format.date(to)}`;
}

export function userOptions(users: ListedUser[]): Options {
  return itemOptions(users.map((user) => ({ id: user.userId, name: fullNameOf(user) })));
}

export function TenureFields({ users }: { users: Options }): ReactElement {
  return (
    <div class="columns">
      <Select name="userId" label="User" options={users} />
      <Field name="from" label="FirstDay" type="date" />
      <Field name="to" label="LastDay" hint="LastDayHint" type="date" />
    </div>
  );
}

export function TenureLinks(
  { url, id, name, t }: { url: URL; id: string; name: string; t: Translate },
): ReactElement {
  return (
    <>
      <RowLink url={url} dialog="end" id={id} icon={editIcon} label={t("SetLastDayFor", { name })} />
      <RemoveLink url={url} id={id} name={name} t={t} />
    </>
  );
}

export function EndTenureDialog(
  { form, url, name, hidden }: { form: Form; url: URL; name: string; hidden: Record<string, string> },
): ReactElement {
  return (
    <FormDialog
      form={form}
      url={url}
      heading={form.t("SetLastDayFor", { name })}
      submit="Save"
      hidden={hidden}
    >
      <Field name="to" label="LastDay" type="date" autofocus />
    </FormDialog>
  );
}
