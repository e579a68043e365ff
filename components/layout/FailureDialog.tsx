import type { ReactElement } from "react";
import type { Translate } from "@/adapters/i18n/mod.ts";

/** Opened by the web layer when an island fails in the browser. */
export function FailureDialog({ t }: { t: Translate }): ReactElement {
  return (
    <dialog class="dialog" data-failure aria-labelledby="failure-heading">
      <h2 id="failure-heading">{t("FailureHeading")}</h2>
      <p>{t("FailureAdvice")}</p>
      <form class="actions" method="dialog">
        <a class="button button-primary" href="">{t("Refresh")}</a>
        <button class="button" type="submit">{t("Ignore")}</button>
      </form>
    </dialog>
  );
}
