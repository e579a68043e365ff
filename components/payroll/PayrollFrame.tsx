import type { ReactElement, ReactNode } from "react";
import type { PortalState } from "@/adapters/http/page-state.ts";
import { monthAfter, monthInput } from "@/domain/attestation/mod.ts";
import { MONTHS_BACK } from "@/domain/payroll/mod.ts";
import { Stylesheet } from "../Stylesheet.tsx";
import { PATHS, withQuery } from "../links.ts";
import { monthName } from "../logbook/months.tsx";
import { Tabs } from "../Tabs.tsx";

export function PayrollFrame(
  { state: { t }, url, children }: { state: PortalState; url: URL; children: ReactNode },
): ReactElement {
  // A month's tolls are in a later month's pay, and the two tabs keep to the same pay.
  const month = monthInput.safeParse(url.searchParams.get("month")).data;
  const payMonth = month && monthAfter(month, url.pathname === PATHS.tollBills ? MONTHS_BACK.tollBenefit : 0);
  const tab = (path: string, monthsBack: number): string =>
    withQuery(path, { month: payMonth ? monthAfter(payMonth, -monthsBack) : null });
  const tabs: [string, string][] = [
    [tab(PATHS.payroll, 0), t("PayrollFile")],
    [tab(PATHS.tollBills, MONTHS_BACK.tollBenefit), t("TollBills")],
    [PATHS.payCodes, t("PayCodes")],
  ];
  return (
    <div class="page page-narrow payroll">
      <Stylesheet of="fleet" />
      <Stylesheet of="tax" />
      <Stylesheet of="payroll" />
      <Tabs label={t("Payroll")} url={url} tabs={tabs} />
      {children}
    </div>
  );
}

interface MonthHeadingProps {
  month: string;
  hasLater: boolean;
  state: PortalState;
  url: URL;
  children?: ReactNode;
}

export function MonthHeading({ month, hasLater, state, url, children }: MonthHeadingProps): ReactElement {
  const { t } = state;
  const step = (months: number): string => withQuery(url.pathname, { month: monthAfter(month, months) });
  return (
    <header class="payroll-heading">
      <h2>{monthName(month, state)}</h2>
      {children}
      <nav class="actions" aria-label={t("Months")}>
        <a class="button" rel="prev" href={step(-1)}>{t("Previous")}</a>
        {hasLater && <a class="button" rel="next" href={step(1)}>{t("Next")}</a>}
      </nav>
    </header>
  );
}
