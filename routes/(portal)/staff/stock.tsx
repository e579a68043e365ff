import { asker } from "@/adapters/http/answers.ts";
import type { Fields } from "@/adapters/http/body.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { defineSignedIn, type SignedInState } from "@/adapters/http/page-state.ts";
import { MAX_ROW_FILE_KB } from "@/adapters/import/row-file.ts";
import { readStockFile } from "@/adapters/import/stock-file.ts";
import { Badge } from "@/components/Badge.tsx";
import { Copyable } from "@/components/Copyable.tsx";
import {
  AddLink,
  DialogLink,
  FormDialog,
  InfoDialog,
  RemoveDialog,
  RemoveLink,
  rowInUrl,
  RowLink,
} from "@/components/Dialog.tsx";
import { Checkbox } from "@/components/forms/Checkbox.tsx";
import { Field, TextArea } from "@/components/forms/Field.tsx";
import { SearchForm, searchOf } from "@/components/forms/SearchForm.tsx";
import { linkIcon } from "@/components/icons.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { Notice } from "@/components/Notice.tsx";
import { paged, Pager } from "@/components/Pager.tsx";
import { type Column, Table } from "@/components/Table.tsx";
import { addStock, removeStock, type StockReceipt } from "@/domain/devices/mod.ts";
import { hasAccess, type Outcome, refuseField } from "@/domain/kernel/mod.ts";
import { subsiteUrl } from "@/domain/sites/mod.ts";
import { type ListedStock, listStock } from "@/domain/staff/mod.ts";

const TRACKERS_ON_A_PAGE = 50;
const MAX_IMEIS_NAMED = 20;

export const handler = formHandlers<SignedInState, ListedStock[], StockReceipt[]>({
  title: "Stock",
  maxBodyKb: MAX_ROW_FILE_KB,
  load: ({ url, state }) => asker(state)(listStock, { search: searchOf(url), newestFirst: true }),
  actions: {
    async add({ state: { deps, actor } }, fields) {
      const trackers = await trackersIn(fields);
      return trackers.ok ? await addStock(deps, actor, { ...fields, imeis: trackers.value }) : trackers;
    },
    remove: submit(removeStock, "Removed", ({ id }) => ({ imei: id })),
  },
});

/** From the file if one was chosen, else from the typed lines, which are read as a file would be. */
async function trackersIn({ file, imeis }: Fields): Promise<Outcome<unknown[]>> {
  if (file instanceof File && file.size > 0) return readStockFile(await file.bytes());
  if (typeof imeis !== "string" || imeis.trim() === "") return refuseField("imeis", "TypeImeisOrChooseFile");
  const typed = readStockFile(new TextEncoder().encode(imeis.replaceAll(/[,;]|(?<=\d{15})[ \t]+/g, "\n")));
  return typed.ok
    ? typed
    : { ...typed, problems: typed.problems.map((problem) => ({ ...problem, field: "imeis" })) };
}

export default defineSignedIn.page<FormPage<ListedStock[], StockReceipt[]>>(
  function Stock({ data: { loaded, form, shown: receipts }, state, url }) {
    const { t, actor, deps, subsite } = state;
    const chosen = rowInUrl(url, loaded, ({ imei }) => imei);
    const shown = paged(loaded, url, TRACKERS_ON_A_PAGE);
    const imeisOf = (which: (receipt: StockReceipt) => boolean): string =>
      receipts?.filter(which).slice(0, MAX_IMEIS_NAMED).map(({ imei }) => imei).join(", ") ?? "";
    const [repeated, doubtful] = [
      imeisOf((receipt) => receipt.alreadyInStock),
      imeisOf((receipt) => !receipt.checkDigitValid),
    ];
    const columns: Column<ListedStock>[] = [
      { heading: t("Imei"), cell: ({ imei }) => imei },
      { heading: t("Model"), cell: ({ model }) => model ?? "–" },
      { heading: t("ClaimCode"), cell: ({ claimCode }) => claimCode ? <code>{claimCode}</code> : "–" },
      ...hasAccess(actor, "operator")
        ? [{ heading: t("Reseller"), cell: (entry: ListedStock) => entry.resellerName ?? "–" }]
        : [],
      {
        heading: t("RegisteredBy"),
        cell: ({ accountName }) => accountName ?? <Badge>{t("Free")}</Badge>,
      },
      {
        heading: t("Actions"),
        isActions: true,
        cell: ({ imei, accountName }) =>
          accountName === null && (
            <>
              <RowLink
                url={url}
                dialog="link"
                id={imei}
                icon={linkIcon}
                label={`${t("RegistrationLink")}: ${imei}`}
              />
              <RemoveLink url={url} id={imei} name={imei} t={t} />
            </>
          ),
      },
    ];
    return (
      <div class="page">
        {receipts && (
          <Notice kind="success">
            <p>
              {t("TrackersAdded", { count: receipts.filter((receipt) => !receipt.alreadyInStock).length })}
            </p>
            {repeated && <p>{t("AlreadyInStock", { imeis: repeated })}</p>}
            {doubtful && <p>{t("WrongCheckDigit", { imeis: doubtful })}</p>}
          </Notice>
        )}
        {receipts?.length === 1 && receipts[0]?.alreadyInStock === false && (
          <div class="actions">
            <DialogLink url={url} dialog="link" id={receipts[0].imei}>{t("RegistrationLink")}</DialogLink>
          </div>
        )}
        <SearchForm url={url} label="SearchStock" t={t}>
          <AddLink url={url} label="AddTrackers" t={t} />
        </SearchForm>
        <Table
          caption={t("Stock")}
          columns={columns}
          rows={shown.rows}
          whenEmpty={t(searchOf(url) ? "NothingFound" : "NoStockYet")}
        />
        <Pager of={shown} url={withQuery(url, { dialog: null })} t={t} />
        {!receipts && (
          <FormDialog
            form={form("add", { withClaimCode: true })}
            url={url}
            heading={t("AddTrackers")}
            submit="Add"
            withFile
          >
            <TextArea name="imeis" label="ImeisOnLines" rows={5} />
            <Field name="file" type="file" label="OrCsvFile" hint="StockFileHint" accept=".csv,.txt,.tsv" />
            <Field name="model" label="Model" hint="ModelHint" maxlength={30} />
            <Checkbox name="withClaimCode" hint="MakeClaimCodesHint">{t("MakeClaimCodes")}</Checkbox>
          </FormDialog>
        )}
        {chosen && (
          <InfoDialog name="link" url={url} heading={`${t("RegistrationLink")}: ${chosen.imei}`} t={t}>
            <p>{t("RegistrationLinkAdvice")}</p>
            <Copyable
              text={subsiteUrl(deps.siteDefaults, subsite) +
                withQuery(PATHS.register, { imei: chosen.imei, claimCode: chosen.claimCode })}
              t={t}
            />
          </InfoDialog>
        )}
        <RemoveDialog
          form={form("remove")}
          url={url}
          name={chosen?.imei}
          advice="RemoveStockAdvice"
        />
      </div>
    );
  },
);
