import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { defineSignedIn, formatOf, type SignedInState } from "@/adapters/http/page-state.ts";
import { AccountFields } from "@/components/accounts/AccountFields.tsx";
import { FirstSteps } from "@/components/accounts/FirstSteps.tsx";
import { AddLink, FormDialog } from "@/components/Dialog.tsx";
import { Select } from "@/components/forms/Field.tsx";
import { SearchForm, searchOf } from "@/components/forms/SearchForm.tsx";
import { PATHS } from "@/components/links.ts";
import { Notice } from "@/components/Notice.tsx";
import { COUNTRY_LABELS, LANGUAGE_OPTIONS } from "@/components/options.ts";
import { paged, Pager } from "@/components/Pager.tsx";
import { type Column, Table } from "@/components/Table.tsx";
import { hasAccess, type ValueOf } from "@/domain/kernel/mod.ts";
import { listSubsites, type Subsite } from "@/domain/sites/mod.ts";
import { createAccount, findAccounts } from "@/domain/staff/mod.ts";

const ACCOUNTS_ON_A_PAGE = 50;

interface Data {
  accounts: ValueOf<typeof findAccounts>;
  /** Only for an operator, who can create accounts on them. */
  subsites: Subsite[] | null;
}

export const handler = formHandlers<SignedInState, Data>({
  title: "Accounts",
  load: async ({ url, state }) => ({
    accounts: await asker(state)(findAccounts, { search: searchOf(url), newestFirst: true }),
    subsites: hasAccess(state.actor, "operator") ? await asker(state)(listSubsites) : null,
  }),
  actions: { add: submit(createAccount, "InvitationSent") },
});

export default defineSignedIn.page<FormPage<Data>>(
  function Accounts({ data: { loaded: { accounts, subsites }, form }, state, url }) {
    const { t, deps, language } = state;
    const format = formatOf(state);
    const shown = paged(accounts, url, ACCOUNTS_ON_A_PAGE);
    const columns: Column<Data["accounts"][number]>[] = [
      { heading: t("Name"), cell: ({ id, name }) => <a href={`${PATHS.accounts}/${id}`}>{name}</a> },
      { heading: t("AccountKind"), cell: ({ kind }) => t(kind === "company" ? "Company" : "PrivateUser") },
      { heading: t("City"), cell: ({ city, country }) => `${city}, ${t(COUNTRY_LABELS[country])}` },
      { heading: t("Subsite"), cell: ({ subsiteId }) => subsiteId },
      { heading: t("Created"), cell: ({ createdAtMs }) => format.moment(createdAtMs, null) },
    ];
    return (
      <div class="page">
        <SearchForm url={url} label="SearchAccounts" t={t}>
          {subsites && <AddLink url={url} label="CreateAccount" t={t} />}
        </SearchForm>
        {subsites && accounts.length === 0 && !searchOf(url) ? <FirstSteps state={state} /> : (
          <Table
            caption={t("Accounts")}
            columns={columns}
            rows={shown.rows}
            whenEmpty={t(searchOf(url) ? "NothingFound" : "NoAccountsYet")}
          />
        )}
        <Pager of={shown} url={url} t={t} />
        {subsites && (
          <FormDialog
            form={form("add", { isPrivate: 0, language })}
            url={url}
            heading={t("CreateAccount")}
            submit="CreateAndInvite"
            wide
          >
            {!deps.channels.email.isConfigured && <Notice kind="warning">{t("MailNotConfigured")}</Notice>}
            <AccountFields />
            <div class="columns">
              <Select
                name="subsiteId"
                label="Subsite"
                options={subsites.map(({ id, brand }) => [id, `${id}: ${brand}`])}
              />
              <Select name="language" label="MailLanguage" options={LANGUAGE_OPTIONS} />
            </div>
          </FormDialog>
        )}
      </div>
    );
  },
);
