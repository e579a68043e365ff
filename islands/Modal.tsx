import { useEffect } from "react";

/** Makes a dialog that the server rendered open into a modal one, which holds the focus and closes on Escape. */
export default function Modal({ dialogId, closeUrl }: { dialogId: string; closeUrl: string }): null {
  useEffect(() => {
    const dialog = document.getElementById(dialogId);
    if (!(dialog instanceof HTMLDialogElement)) return;
    const focused = document.activeElement;
    dialog.removeAttribute("open");
    dialog.showModal();
    if (focused instanceof HTMLElement && dialog.contains(focused)) focused.focus();
    dialog.addEventListener("cancel", () => location.assign(closeUrl));
  }, []);
  return null;
}
