import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import { LOCALES } from "@/adapters/i18n/mod.ts";
import { Badge } from "@/components/Badge.tsx";
import { UserDialog, userInput, userValues } from "@/components/accounts/UserDialog.tsx";
import {
  AddLink,
  EditLink,
  FormDialog,
  RemoveDialog,
  RemoveLink,
  rowInUrl,
  RowLink,
} from "@/components/Dialog.tsx";
import { SearchForm, searchOf } from "@/components/forms/SearchForm.tsx";
import { mailIcon } from "@/components/icons.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { paged, Pager } from "@/components/Pager.tsx";
import { type Column, Table } from "@/components/Table.tsx";
import { byName } from "@/components/name-order.ts";
import { fullNameOf } from "@/domain/accounts/mod.ts";
import { type BluetoothUnit, visibleBluetoothUnits } from "@/domain/bluetooth/mod.ts";
import { type ListItem, listItems } from "@/domain/lists/mod.ts";
import { knownUnits, type Unit } from "@/domain/units/mod.ts";
import {
  addUser,
  inviteAgain,
  type ListedUser,
  listUsers,
  removeUser,
  updateUser,
} from "@/domain/workflows/mod.ts";

const USERS_ON_A_PAGE = 50;

interface Data {
  users: (ListedUser & { name: string })[];
  units: Unit[];
  bluetoothUnits: BluetoothUnit[];
  departments: ListItem[];
}

export const handler = formHandlers<PortalState, Data>({
  title: "Users",
  async load({ url, state }) {
    const { deps, actor, language } = state;
    const users = await asker(state)(listUsers);
    const order = byName(LOCALES[language]);
    return {
      users: users.map((user) => ({ ...user, name: fullNameOf(user) })).sort(order),
      units: url.searchParams.has("dialog") ? (await knownUnits(deps.store, actor)).sort(order) : [],
      bluetoothUnits: url.searchParams.has("dialog")
        ? (await visibleBluetoothUnits(deps.store, actor)).sort(order)
        : [],
      departments: await asker(state)(listItems, { kind: "departments" }),
    };
  },
  actions: {
    add: submitThen(
      addUser,
      ({ invited }, { url }) =>
        withQuery(url, { dialog: null, notice: invited ? "InvitationSent" : "Saved" }),
      userInput,
    ),
    edit: submit(updateUser, "Saved", userInput),
    invite: submit(inviteAgain, "InvitationSent"),
    remove: submit(removeUser, "Removed"),
  },
});

export default definePortal.page<FormPage<Data>>(
  function UserAccounts({ data: { loaded, form }, state, url }) {
    const { users, units, bluetoothUnits, departments } = loaded;
    const { t, actor, language, subsite } = state;
    const departmentOf = (user: ListedUser): string | undefined =>
      departments.find(({ id }) => id === user.departmentId)?.name;
    const search = searchOf(url).toLowerCase();
    const found = users.filter((user) =>
      [user.name, user.email, user.shortName, user.employeeNumber, departmentOf(user)].some((text) =>
        text?.toLowerCase().includes(search)
      )
    );
    const shown = paged(found, url, USERS_ON_A_PAGE);
    const chosen = rowInUrl(url, users, ({ userId }) => userId);
    const dialog = { url, units, bluetoothUnits, departments, showPhone: subsite.showPhones };

    const columns: Column<Data["users"][number]>[] = [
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
        cell: ({ administrator, invited }) => (
          <span>
            {t(administrator ? "Administrator" : "User")} {invited && <Badge>{t("Invited")}</Badge>}
          </span>
        ),
      },
      { heading: t("Department"), cell: (user) => departmentOf(user) ?? "–" },
      { heading: t("EmployeeNumber"), cell: (user) => user.employeeNumber ?? "–" },
      {
        heading: t("Units"),
        cell: (user) => user.administrator ? t("All") : user.imeis.length + user.macs.length,
      },
      {
        heading: t("Actions"),
        isActions: true,
        cell: ({ userId: id, name, invited }) => (
          <>
            {invited && (
              <RowLink
                url={url}
                dialog="invite"
                id={id}
                icon={mailIcon}
                label={`${t("InviteAgain")}: ${name}`}
              />
            )}
            <EditLink url={url} id={id} name={name} t={t} />
            {id !== actor.userId && <RemoveLink url={url} id={id} name={name} t={t} />}
          </>
        ),
      },
    ];
    return (
      <div class="page">
        <SearchForm url={url} label="SearchUsers" t={t}>
          <a class="button push" href={`${PATHS.users}/import`}>{t("FromFile")}</a>
          <AddLink url={url} label="AddUser" t={t} />
        </SearchForm>
        <Table caption={t("Users")} columns={columns} rows={shown.rows} whenEmpty={t("NothingFound")} />
        <Pager of={shown} url={url} t={t} />
        <UserDialog
          {...dialog}
          form={form("add", userValues({ language, liveMap: true, rights: ["seeReports"] }))}
        />
        {chosen && <UserDialog {...dialog} user={chosen} form={form("edit", userValues(chosen))} />}
        {chosen && (
          <FormDialog
            form={form("invite")}
            url={url}
            heading={t("InviteAgain")}
            submit="Send"
            hidden={{ id: chosen.userId }}
          >
            <p>{chosen.email}</p>
          </FormDialog>
        )}
        <RemoveDialog form={form("remove")} url={url} name={chosen?.name} advice="RemoveUserAdvice" />
      </div>
    );
  },
);
