import type { ReactElement } from "react";
import { Icon } from "../Icon.tsx";
import { closeIcon } from "../icons.ts";

interface UndoBarProps {
  editId: string;
  text: string;
  /** It needs an action named `undo`. */
  pageUrl: string;
  texts: { Undo: string; Close: string };
  onClose?(event: MouseEvent): void;
}

/** It floats, so that the next trip stays under the thumb. Runs on the server and in the browser. */
export function UndoBar({ editId, text, pageUrl, texts, onClose }: UndoBarProps): ReactElement {
  return (
    <div class="undo-toast" role="status">
      <span>{text}</span>
      <form method="post" action={pageUrl}>
        <input type="hidden" name="action" value="undo" />
        <input type="hidden" name="editId" value={editId} />
        <button class="button" type="submit">{texts.Undo}</button>
      </form>
      <a class="button button-quiet" href={pageUrl} aria-label={texts.Close} onClick={onClose}>
        <Icon of={closeIcon} />
      </a>
    </div>
  );
}
