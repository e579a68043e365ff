import type { ReactElement } from "react";
import type { Translate } from "@/adapters/i18n/mod.ts";
import CopyButton from "@/islands/CopyButton.tsx";

/** A secret is kept to one line, since nobody reads it. */
export function Copyable(
  { text, isSecret, t }: { text: string; isSecret?: boolean; t: Translate },
): ReactElement {
  return (
    <div class="copyable">
      <code class={isSecret ? "secret" : undefined}>{text}</code>
      <CopyButton text={text} label={t("Copy")} doneLabel={t("Copied")} />
    </div>
  );
}
