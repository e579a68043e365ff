import type { ReactElement, ReactNode } from "react";
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import { Field } from "./Field.tsx";
import { formOf } from "./form.ts";
import { FilterForm } from "./Forms.tsx";

export function searchOf({ searchParams }: URL): string {
  return searchParams.get("q")?.trim() ?? "";
}

/** A search box above a table, with the page's main action at the other end. */
export function SearchForm(
  { url, label, t, filters, children }: {
    url: URL;
    label: MessageKey;
    t: Translate;
    filters?: ReactNode;
    children?: ReactNode;
  },
): ReactElement {
  return (
    <FilterForm form={formOf(t, { ...Object.fromEntries(url.searchParams), q: searchOf(url) })}>
      <Field name="q" type="search" label={label} maxlength={30} />
      {filters}
      <button class="button" type="submit">{t("Search")}</button>
      {children}
    </FilterForm>
  );
}
