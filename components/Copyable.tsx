import type { ReactElement } from "react";
import type { Translate } from "@/adapters/i18n/mod.ts";
import CopyButton from "@/islands/CopyButton.tsx";

export function Copyable({ text, t }: { text: string; t: Translate }): ReactElement {
  return (
    <div class="copyable">
      <code>{text}</code>
      <CopyButton text={text} label={t("Copy")} doneLabel={t("Copied")} />
    </div>
  );
}
