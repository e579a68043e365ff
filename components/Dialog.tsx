// A dialog is open when the URL says so: `?dialog=NAME`, and `&id=` for the row that it is about.
import type { ReactElement, ReactNode } from "react";
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import Modal from "@/islands/Modal.tsx";
import type { Form } from "./forms/form.ts";
import { PostForm } from "./forms/Forms.tsx";
import { Icon, type IconShape } from "./Icon.tsx";
import { addIcon, closeIcon, editIcon, removeIcon } from "./icons.ts";
import { pageBehindDialog, withQuery } from "./links.ts";

interface FormDialogProps {
  /** It is open when the URL names this form's action. */
  form: Form;
  url: URL;
  heading: string;
  submit: MessageKey;
  hidden?: Record<string, string>;
  danger?: boolean;
  wide?: boolean;
  withFile?: boolean;
  children: ReactNode;
}

export function FormDialog(
  { form, url, heading, submit, hidden, danger, wide, withFile, children }: FormDialogProps,
): ReactElement | null {
  const { t } = form;
  return (
    <InfoDialog name={form.action} url={url} heading={heading} wide={wide} t={t}>
      <PostForm form={form} hidden={hidden} withFile={withFile} once>
        {children}
        <div class="actions dialog-actions">
          <button class={`button ${danger ? "button-danger" : "button-primary"}`} type="submit">
            {t(submit)}
          </button>
          <a class="button" href={closeUrlOf(url)}>{t("Cancel")}</a>
        </div>
      </PostForm>
    </InfoDialog>
  );
}

/** A dialog with no form of its own. */
export function InfoDialog(
  { name, url, heading, wide, readFirst, t, children }:
    & Pick<FormDialogProps, "url" | "heading" | "wide" | "children">
    & {
      name: string;
      t: Translate;
      /** Puts the focus on the heading, where Enter on the first button would do harm. */
      readFirst?: boolean;
    },
): ReactElement | null {
  if (url.searchParams.get("dialog") !== name) return null;
  return (
    <>
      <dialog class={`dialog${wide ? " dialog-wide" : ""}`} id="dialog" aria-labelledby="dialog-heading" open>
        <h2 id="dialog-heading" {...readFirst && { tabIndex: -1, autofocus: true }}>{heading}</h2>
        {children}
        <a class="button button-quiet dialog-close" href={closeUrlOf(url)} aria-label={t("Close")}>
          <Icon of={closeIcon} />
        </a>
      </dialog>
      <Modal dialogId="dialog" closeUrl={closeUrlOf(url)} />
    </>
  );
}

function closeUrlOf(url: URL): string {
  return withQuery(pageBehindDialog(url), { dialog: null, id: null });
}

export function DialogLink(
  { url, dialog, id = null, children }: { url: URL; dialog: string; id?: string | null; children: ReactNode },
): ReactElement {
  return <a class="button" href={withQuery(url, { dialog, id })}>{children}</a>;
}

/** Asks before the row that the URL names is removed. */
export function RemoveDialog(
  { form, url, name, advice, hidden }: Pick<FormDialogProps, "form" | "url" | "hidden"> & {
    name: string | undefined;
    advice: MessageKey;
  },
): ReactElement | null {
  if (name === undefined) return null;
  const id = url.searchParams.get("id") ?? "";
  return (
    <FormDialog
      form={form}
      url={url}
      heading={form.t("RemoveQuestion", { name })}
      submit="Remove"
      hidden={{ ...hidden, id }}
      danger
    >
      <p>{form.t(advice)}</p>
    </FormDialog>
  );
}

export function AddLink(
  { url, dialog = "add", label, t }: { url: URL; dialog?: string; label: MessageKey; t: Translate },
): ReactElement {
  return (
    <a class="button button-primary push" href={withQuery(url, { dialog, id: null })}>
      <Icon of={addIcon} />
      {t(label)}
    </a>
  );
}

/** An icon in a table's row that opens a dialog about the row. */
export function RowLink(
  { url, dialog, id, icon, label }: { url: URL; dialog: string; id: string; icon: IconShape; label: string },
): ReactElement {
  return (
    <a class="button button-quiet" href={withQuery(url, { dialog, id })} aria-label={label} title={label}>
      <Icon of={icon} />
    </a>
  );
}

export function rowInUrl<Row>(url: URL, rows: readonly Row[], idOf: (row: Row) => string): Row | undefined {
  return rows.find((row) => idOf(row) === url.searchParams.get("id"));
}

interface ItemLinkProps {
  url: URL;
  id: string;
  name: string;
  t: Translate;
}

export function EditLink({ name, t, ...row }: ItemLinkProps): ReactElement {
  return <RowLink {...row} dialog="edit" icon={editIcon} label={t("EditItem", { name })} />;
}

export function RemoveLink({ name, t, ...row }: ItemLinkProps): ReactElement {
  return <RowLink {...row} dialog="remove" icon={removeIcon} label={t("RemoveItem", { name })} />;
}
