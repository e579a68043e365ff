import type { ReactElement } from "react";
import type { PortalState } from "@/adapters/http/page-state.ts";
import type { Remark, RemarkLink } from "@/adapters/reports/description.ts";
import { adviceOnMissing } from "@/components/tax/words.ts";
import { monthInWords } from "@/domain/attestation/mod.ts";
import type { Payroll, PayrollWarning } from "@/domain/payroll/mod.ts";
import { isAboutMinorUse } from "@/domain/tax/mod.ts";
import { asBack, PATHS, withQuery } from "../links.ts";
import { monthName, monthPath } from "../logbook/months.tsx";
import { Notice } from "../Notice.tsx";
import { RemarkText } from "../reports/RemarkText.tsx";
import { CAUTION_TEXTS, cautionPath, rateWarnings } from "../tax/words.ts";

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
export function Checks(
  { payroll, state, url }: { payroll: Payroll; state: PortalState; url: URL },
): ReactElement | null {
  const { t } = state;
  const { grounds, warnings, skippedFrom, lockedImeis } = payroll;
  function linkTo(warning: PayrollWarning): RemarkLink {
    const link = subjectOf(warning, state, url);
    return link.path?.startsWith(PATHS.unit) && "imei" in warning && lockedImeis.includes(warning.imei)
      ? { text: `${link.text} (${t("PayUnlockFirst")})`, path: null }
      : link;
  }
  const checks: Remark[] = [
    ...[skippedFrom ?? []].flat().map((month) => ({
      text: t("PayrollBringsSkipped", { month: monthInWords(month, state.language) }),
      links: [{ text: monthName(month, state), path: withQuery(PATHS.payroll, { month }) }],
    })),
    ...grounds ? adviceOnMissing(grounds, state.actor, t) : [],
    ...[...Map.groupBy(warnings, ({ kind }) => kind)].map(([kind, own]) => ({
      text: t(WARNING_TEXTS[kind]),
      links: kind === "notAttested" && own.length > MAX_DRIVERS_NAMED
        ? unattestedMonths(own, state)
        : own.map(linkTo),
    })),
    ...(grounds ? rateWarnings(grounds, t) : []).map((text) => ({ text })),
  ];
  if (checks.length === 0) return null;
  return (
    <Notice kind="warning">
      <strong>{t("PayrollCheckFirst")}</strong>
      <ul class="payroll-checks">
        {checks.map((check) => (
          <li key={check.text}>
            <RemarkText remark={check} url={url} />
          </li>
        ))}
      </ul>
    </Notice>
  );
}

function unattestedMonths(warnings: PayrollWarning[], state: PortalState): RemarkLink[] {
  const months = warnings.flatMap((warning) => "month" in warning ? warning.month : []).sort();
  return [...Map.groupBy(months, (month) => month)].map(([month, { length: count }]) => ({
    text: `${state.t("PayDriverCount", { count })} · ${monthInWords(month, state.language)}`,
    path: withQuery(PATHS.attest, { until: month, dialog: "attest", id: month }),
  }));
}

function subjectOf(warning: PayrollWarning, state: PortalState, url: URL): RemarkLink {
  if (warning.kind === "notAttested") {
    const { name, month, userId } = warning;
    return {
      text: `${name} · ${monthInWords(month, state.language)}`,
      path: monthPath(month, userId, asBack(url)),
    };
  }
  const { imei, unitName } = warning;
  if (warning.kind === "termsAssumed") {
    const path = withQuery(PATHS.unitTax, { imei, dialog: "edit", id: warning.tenureId });
    return { text: `${warning.name} · ${unitName}`, path, leadsBack: true };
  }
  if ("month" in warning) {
    const { kind, name, month } = warning;
    const when = isAboutMinorUse(kind) ? month.slice(0, 4) : monthInWords(month, state.language);
    const text = `${name ?? state.t("NoDriver")} · ${unitName} · ${when}`;
    return kind === "tollsWithoutRoute"
      ? { text, path: withQuery(PATHS.tollBills, { month, imei }), leadsBack: true }
      : { text, path: cautionPath({ kind, imei }) };
  }
  const page = warning.kind === "archivedButHeld" ? "access" : "features";
  return { text: unitName, path: withQuery(`${PATHS.unit}/${page}`, { imei }) };
}
