import type { ReactElement } from "react";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { monthAfter, type Progress } from "@/domain/attestation/mod.ts";
import { Facts } from "../Facts.tsx";
import { ActionButton } from "../forms/Forms.tsx";
import { PATHS, withQuery } from "../links.ts";
import { monthName } from "./months.tsx";

/** How far the administrator has come with a month, and what comes next. */
export function MonthToAttest(
  { progress, state, url }: { progress: Progress; state: PortalState; url: URL },
): ReactElement {
  const { month, unsubmitted, submitted, attested, remindable } = progress;
  const { t } = state;
  const { count } = formatOf(state);
  return (
    <section class="card padded stack">
      <h2>{monthName(month, state)}</h2>
      <Facts
        facts={[
          [t("LogsNotSubmitted"), count(unsubmitted)],
          [t("LogsSubmitted"), count(submitted)],
          [t("LogsAttested"), count(attested)],
        ]}
      />
      <div class="actions">
        {unsubmitted + submitted > 0
          ? (
            <a class="button button-primary" href={withQuery(url, { dialog: "attest", id: month })}>
              {t("AttestEveryone")}
            </a>
          )
          : (
            <a class="button button-primary" href={withQuery(PATHS.payroll, { month: monthAfter(month, 1) })}>
              {t("OnToPayroll")}
            </a>
          )}
        {remindable > 0 && (
          <ActionButton values={{ action: "remind", month }}>{t("RemindTheRest")}</ActionButton>
        )}
      </div>
    </section>
  );
}
