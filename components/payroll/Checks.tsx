import type { ReactElement } from "react";
import type { PortalState } from "@/adapters/http/page-state.ts";
import { adviceOnMissing } from "@/components/tax/words.ts";
import type { Payroll, PayrollWarning } from "@/domain/payroll/mod.ts";
import { PATHS, withQuery } from "../links.ts";
import { monthName, monthPath } from "../logbook/months.tsx";
import { Notice } from "../Notice.tsx";
import { monthText } from "../tax/BenefitWorking.tsx";
import { CAUTION_TEXTS, cautionPath, rateWarnings } from "../tax/words.ts";

interface Check {
  text: string;
  links: { text: string; path: string | null }[];
}

/** With more, the attest page is the better way to them. */
const MAX_DRIVERS_NAMED = 5;

const WARNING_TEXTS = {
  notAttested: "PayNotAttested",
  termsAssumed: "PayTermsAssumed",
  archivedButHeld: "PayArchivedButHeld",
  benefitTurnedOff: "PayBenefitTurnedOff",
  tollsWithoutRoute: "PayTollsWithoutRoute",
  ...CAUTION_TEXTS,
} as const;

/** What to mend or look at before freezing, each with a way to it. */
export function Checks({ payroll, state }: { payroll: Payroll; state: PortalState }): ReactElement | null {
  const { t } = state;
  const { grounds, warnings, skippedFrom, lockedImeis } = payroll;
  const linkTo = (about: object, text: string, path: string | null): Check["links"][number] =>
    path?.startsWith(PATHS.unit) && "imei" in about && lockedImeis.includes(`${about.imei}`)
      ? { text: `${text} (${t("PayUnlockFirst")})`, path: null }
      : { text, path };
  const checks: Check[] = [
    ...[skippedFrom ?? []].flat().map((month) => ({
      text: t("PayrollBringsSkipped", { month: monthText(month, state) }),
      links: [{ text: monthName(month, state), path: withQuery(PATHS.payroll, { month }) }],
    })),
    ...(grounds ? adviceOnMissing(grounds, state.actor, t) : []).map(({ text, path }) => ({
      text,
      links: path ? [{ text: t("TaxFillIn"), path }] : [],
    })),
    ...[...Map.groupBy(warnings, ({ kind }) => kind)].map(([kind, own]) => ({
      text: t(WARNING_TEXTS[kind]),
      links: kind === "notAttested" && own.length > MAX_DRIVERS_NAMED
        ? unattestedMonths(own, state)
        : own.map((warning) => linkTo(warning, ...subjectOf(warning, state))),
    })),
    ...(grounds ? rateWarnings(grounds, t) : []).map((text) => ({ text, links: [] })),
  ];
  if (checks.length === 0) return null;
  return (
    <Notice kind="warning">
      <strong>{t("PayrollCheckFirst")}</strong>
      <ul class="payroll-checks">
        {checks.map(({ text, links }) => (
          <li key={text}>
            {text}{" "}
            {links.map(({ text, path }, index) => (
              <span key={index}>{index > 0 && ", "}{path ? <a href={path}>{text}</a> : text}</span>
            ))}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

function unattestedMonths(warnings: PayrollWarning[], state: PortalState): Check["links"] {
  const months = warnings.flatMap((warning) => "month" in warning ? warning.month : []).sort();
  return [...Map.groupBy(months, (month) => month)].map(([month, { length: count }]) => ({
    text: `${state.t("PayDriverCount", { count })} · ${monthText(month, state)}`,
    path: withQuery(PATHS.attest, { until: month, dialog: "attest", id: month }),
  }));
}

function subjectOf(warning: PayrollWarning, state: PortalState): [text: string, path: string] {
  if (warning.kind === "notAttested") {
    return [`${warning.name} · ${monthText(warning.month, state)}`, monthPath(warning.month, warning.userId)];
  }
  const { imei, unitName } = warning;
  if (warning.kind === "termsAssumed") {
    return [
      `${warning.name} · ${unitName}`,
      withQuery(PATHS.unitTax, { imei, dialog: "edit", id: warning.tenureId }),
    ];
  }
  if ("month" in warning) {
    const { kind, name, month } = warning;
    const text = `${name ?? state.t("NoDriver")} · ${unitName}`;
    return [
      `${text} · ${kind.startsWith("minorUse") ? month.slice(0, 4) : monthText(month, state)}`,
      kind === "tollsWithoutRoute"
        ? withQuery(PATHS.tollBills, { month, imei })
        : cautionPath({ kind, imei }),
    ];
  }
  return [
    unitName,
    withQuery(`${PATHS.unit}/${warning.kind === "archivedButHeld" ? "access" : "features"}`, { imei }),
  ];
}
