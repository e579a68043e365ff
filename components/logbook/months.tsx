import type { ReactElement } from "react";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import {
  monthInWords,
  type MonthStatus,
  type MonthSummary,
  type MonthToFinish,
} from "@/domain/attestation/mod.ts";
import { Badge, type Tone } from "../Badge.tsx";
import { Facts } from "../Facts.tsx";
import { Notice } from "../Notice.tsx";
import { PATHS, withQuery } from "../links.ts";

const STATUSES: Record<MonthStatus, [MessageKey, Tone]> = {
  empty: ["MonthIsEmpty", "plain"],
  open: ["NotSubmitted", "caution"],
  submitted: ["Submitted", "pending"],
  returned: ["Returned", "bad"],
  attested: ["Attested", "good"],
  incomplete: ["NewTripsSince", "caution"],
};

export function MonthBadge(
  { month: { status, isOver }, t }: { month: MonthSummary; t: Translate },
): ReactElement {
  const [label, tone] = status === "open" && !isOver ? ["Ongoing", "plain"] as const : STATUSES[status];
  return <Badge tone={tone}>{t(label)}</Badge>;
}

export function monthName(month: string, { language }: PortalState): string {
  const name = monthInWords(month, language);
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function monthPath(month: string, userId: string | null = null, back: string | null = null): string {
  return withQuery(PATHS.month, { month, user: userId, back });
}

export function MonthTotals(
  { month: { totals }, state }: { month: MonthSummary; state: PortalState },
): ReactElement {
  const { t } = state;
  const format = formatOf(state);
  return (
    <Facts
      facts={[
        [t("Total"), format.distance(totals.distanceM)],
        [t("Business"), format.distance(totals.byTypeM.business)],
        [t("Private"), format.distance(totals.byTypeM.private)],
        [t("Other"), format.distance(totals.byTypeM.other)],
        [t("Unexplained"), totals.unexplainedM === 0 ? null : format.distance(totals.unexplainedM)],
        [t("Trips"), format.count(totals.trips)],
      ]}
    />
  );
}

/** Leads a driver to the month that they have yet to submit. */
export function DueMonthNotice(
  { due: { month, returned }, state }: { due: MonthToFinish; state: PortalState },
): ReactElement {
  const { t } = state;
  const values = { month: monthName(month, state), name: returned?.userName ?? "" };
  return (
    <Notice kind={returned ? "warning" : "info"}>
      {t(returned ? "MonthIsReturned" : "MonthIsDue", values)} {returned && <q>{returned.note}</q>}{" "}
      <a href={monthPath(month)}>{t("FinishMonth")}</a>
    </Notice>
  );
}

/** Steps a list of months back and forth by its own length. */
export function MonthPager({ months, url, t }: { months: string[]; url: URL; t: Translate }): ReactElement {
  const last = Temporal.PlainYearMonth.from(months.at(-1) ?? "");
  const until = (direction: number): string =>
    withQuery(url, { until: `${last.add({ months: direction * months.length })}` });
  return (
    <nav class="pager" aria-label={t("Months")}>
      <a class="button" href={until(-1)}>{t("Earlier")}</a>
      {url.searchParams.has("until") && <a class="button" href={until(1)}>{t("Later")}</a>}
    </nav>
  );
}
