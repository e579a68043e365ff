import { type ReactElement, useState } from "react";
import { Icon } from "@/components/Icon.tsx";
import { checkIcon, copyIcon } from "@/components/icons.ts";

const SHOWN_AS_DONE_MS = 2000;

export default function CopyButton(
  { text, label, doneLabel }: { text: string; label: string; doneLabel: string },
): ReactElement {
  const [done, setDone] = useState(false);

  async function copy(button: HTMLElement): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Plain http has no clipboard, so the text is selected for the user to copy.
      const shown = button.closest(".copyable")?.querySelector("code");
      return shown ? getSelection()?.selectAllChildren(shown) : undefined;
    }
    setDone(true);
    setTimeout(() => setDone(false), SHOWN_AS_DONE_MS);
  }

  return (
    <button
      class="button needs-script"
      type="button"
      onClick={({ currentTarget }) => copy(currentTarget)}
    >
      <Icon of={done ? checkIcon : copyIcon} />
      <span aria-live="polite">{done ? doneLabel : label}</span>
    </button>
  );
}
