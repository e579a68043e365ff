import type { ReactElement } from "react";
import type { PortalState } from "@/adapters/http/page-state.ts";
import type { MessageKey } from "@/adapters/i18n/mod.ts";
import {
  awaitsDriver,
  hasChangedSinceSubmitted,
  MAX_ATTEST_NOTE_LENGTH,
  monthInWords,
  type MonthSummary,
  type Overview,
} from "@/domain/attestation/mod.ts";
import { FormDialog } from "../Dialog.tsx";
import { Checkbox } from "../forms/Checkbox.tsx";
import { Field } from "../forms/Field.tsx";
import type { Form } from "../forms/form.ts";
import { Notice } from "../Notice.tsx";
import { asBack } from "../links.ts";
import { monthPath } from "./months.tsx";

const MAX_NAMED = 20;

type Rows = Overview["rows"];

interface AttestEveryoneProps {
  /** Of one month, and all its drivers. */
  overview: Overview;
  form: Form;
  state: PortalState;
  url: URL;
}

export function AttestEveryoneDialog({ overview, form, state, url }: AttestEveryoneProps): ReactElement {
  const { t, language } = state;
  const [month = ""] = overview.months;
  const those = (test: (month: MonthSummary) => boolean): Rows =>
    overview.rows.filter(({ months }) => months.some(test));
  const submitted = those(({ status }) => status === "submitted");
  const changed = those(hasChangedSinceSubmitted);
  const withoutPurpose = those(({ status, withoutPurpose }) => status === "submitted" && withoutPurpose > 0);
  const unsubmitted = those(({ status }) => awaitsDriver(status));
  const names = (rows: Rows): ReactElement => (
    <p class="driver-links">
      {rows.slice(0, MAX_NAMED).map(({ userId, userName }) => (
        <a key={userId} href={monthPath(month, userId, asBack(url))}>{userName ?? t("NoDriver")}</a>
      ))}
      {rows.length > MAX_NAMED && <span>…</span>}
    </p>
  );
  const warning = (text: MessageKey, rows: Rows): ReactElement | false =>
    rows.length > 0 && (
      <Notice kind="warning">
        <p>{t(text)}</p>
        {names(rows)}
      </Notice>
    );
  const reason = (
    <Field name="note" label="Reason" hint="AttestUnsubmittedHint" maxlength={MAX_ATTEST_NOTE_LENGTH} />
  );
  // With nothing else to attest, there is no choice to tick.
  const onlyUnsubmitted = submitted.length === 0 && unsubmitted.length > 0;
  return (
    <FormDialog
      form={form}
      url={url}
      heading={t("AttestMonthNamed", { month: monthInWords(month, language) })}
      submit="Attest"
      hidden={onlyUnsubmitted ? { month, withUnsubmitted: "1" } : { month }}
    >
      {onlyUnsubmitted
        ? (
          <>
            <p>{t("UnsubmittedAreAttested", { count: unsubmitted.length })}</p>
            {names(unsubmitted)}
            {reason}
          </>
        )
        : (
          <p>
            {submitted.length > 0
              ? t("SubmittedAreAttested", { count: submitted.length })
              : t("NoneSubmitted")}
          </p>
        )}
      {warning("ChangedAfterSubmitting", changed)}
      {warning("TheseLackPurposes", withoutPurpose)}
      {warning("TheseHaveUnexplained", overview.rows.filter(({ hasUnexplained }) => hasUnexplained))}
      {!onlyUnsubmitted && unsubmitted.length > 0 && (
        <>
          <Checkbox name="withUnsubmitted">
            {t("AttestUnsubmittedToo", { count: unsubmitted.length })}
          </Checkbox>
          {names(unsubmitted)}
          <div class="with-unsubmitted">{reason}</div>
        </>
      )}
    </FormDialog>
  );
}
