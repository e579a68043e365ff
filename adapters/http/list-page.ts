import type { MessageKey } from "@/adapters/i18n/mod.ts";
import { type Handlers, HttpError } from "@/adapters/web/mod.ts";
import {
  addItem,
  type ListItem,
  listItems,
  type ListKind,
  mayAddTo,
  removeItem,
  renameItem,
} from "@/domain/lists/mod.ts";
import { asker } from "./answers.ts";
import { formHandlers, type FormPage, submit } from "./form-page.ts";
import type { PortalState } from "./page-state.ts";

export type Lists = { kind: ListKind; items: ListItem[] }[];

/** For the pages that show some of the account's named lists. */
export function listHandlers(
  title: MessageKey,
  kinds: readonly ListKind[],
): Handlers<PortalState, FormPage<Lists>> {
  return formHandlers<PortalState, Lists>({
    title,
    load({ state }) {
      if (!kinds.every((kind) => mayAddTo(state.actor, kind))) throw new HttpError(403);
      return Promise.all(
        kinds.map(async (kind) => ({
          kind,
          items: await asker(state)(listItems, { kind }),
        })),
      );
    },
    actions: {
      ...Object.fromEntries(
        kinds.map((kind) => [kind, submit(addItem, "Saved", (fields) => ({ ...fields, kind }))]),
      ),
      edit: submit(renameItem, "Saved"),
      remove: submit(removeItem, "Removed"),
    },
  });
}
