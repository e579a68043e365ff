import type { ReactElement } from "react";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import {
  awaitsDriver,
  monthAfter,
  type MonthStatus,
  type MonthSummary,
  NO_DRIVER_ID,
  type Overview,
} from "@/domain/attestation/mod.ts";
import { Facts } from "../Facts.tsx";
import { ActionButton } from "../forms/Forms.tsx";
import { PATHS, withQuery } from "../links.ts";
import { monthName } from "./months.tsx";

interface MonthToAttestProps {
  overview: Overview;
  /** False when there are drivers on other pages, whose months are not known here. */
  isWhole: boolean;
  state: PortalState;
  url: URL;
}

/** How far the administrator has come with one of the overview's months, and what comes next. */
export function MonthToAttest({ overview, isWhole, state, url }: MonthToAttestProps): ReactElement | null {
  const { t, actor } = state;
  const month = monthAtHand(overview);
  if (!month) return null;
  const those = (test: (status: MonthStatus) => boolean): Overview["rows"] =>
    overview.rows.filter(({ months }) => months.some((one) => one.month === month && test(one.status)));
  const submitted = those((status) => status === "submitted");
  const unsubmitted = those(awaitsDriver);
  const isDone = submitted.length + unsubmitted.length === 0;
  const mayRemind = unsubmitted.some(({ userId }) => userId !== actor.userId && userId !== NO_DRIVER_ID);
  const { count } = formatOf(state);
  return (
    <section class="card padded stack">
      <h2>{monthName(month, state)}</h2>
      {isWhole && (
        <Facts
          facts={[
            [t("LogsNotSubmitted"), count(unsubmitted.length)],
            [t("LogsSubmitted"), count(submitted.length)],
            [t("LogsAttested"), count(those((status) => status === "attested").length)],
          ]}
        />
      )}
      <div class="actions">
        {(!isDone || !isWhole) && (
          <a class="button button-primary" href={withQuery(url, { dialog: "attest", id: month })}>
            {t("AttestEveryone")}
          </a>
        )}
        {(mayRemind || !isWhole) && (
          <ActionButton values={{ action: "remind", month }}>{t("RemindTheRest")}</ActionButton>
        )}
        {isDone && (
          <a
            class={isWhole ? "button button-primary" : "button"}
            href={withQuery(PATHS.payroll, { month: monthAfter(month, 1) })}
          >
            {t("OnToPayroll")}
          </a>
        )}
      </div>
    </section>
  );
}

/** Of those that are over: the latest in which a log waits to be attested, and else the latest with trips. */
function monthAtHand({ rows }: Overview): string | undefined {
  const over = rows.flatMap(({ months }) => months).filter(({ isOver }) => isOver);
  const latest = (test: (one: MonthSummary) => boolean): string | undefined =>
    over.filter(test).map(({ month }) => month).sort().at(-1);
  return latest(({ status }) => status === "submitted") ?? latest(({ status }) => status !== "empty");
}
