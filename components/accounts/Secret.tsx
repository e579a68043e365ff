import type { ReactElement } from "react";
import type { Translate } from "@/adapters/i18n/mod.ts";
import CopyButton from "@/islands/CopyButton.tsx";

/** A token, which is kept to one line since nobody reads it. */
export function Secret({ text, t }: { text: string; t: Translate }): ReactElement {
  return (
    <div class="copyable">
      <code class="secret">{text}</code>
      <CopyButton text={text} label={t("Copy")} doneLabel={t("Copied")} />
    </div>
  );
}
