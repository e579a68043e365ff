import type { MessageKey } from "@/adapters/i18n/mod.ts";
import { type Handlers, HttpError } from "@/adapters/web/mod.ts";
import { withQuery } from "@/components/links.ts";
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
import { type Action, formHandlers, type FormPage, submit, submitThen } from "./form-page.ts";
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
        kinds.map((kind) => [kind, addTo(kind)]),
      ),
      edit: submit(renameItem, "Saved"),
      remove: submit(removeItem, "Removed"),
    },
  });
}

/**
 * Comes back to the list's own field, which takes the focus, so that the next name can be typed at once.
 * `added` makes the address a new one, which no browser takes for a jump within the page.
 */
function addTo(kind: ListKind): Action<PortalState> {
  return submitThen(
    addItem,
    ({ id }, { url }) => `${withQuery(url.pathname, { added: id })}#${kind}-name`,
    (fields) => ({ ...fields, kind }),
  );
}
