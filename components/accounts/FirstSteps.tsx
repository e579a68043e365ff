import type { ReactElement } from "react";
import { adminCommand } from "@/adapters/cli/invocation.ts";
import type { SignedInState } from "@/adapters/http/page-state.ts";
import { Copyable } from "../Copyable.tsx";
import { PATHS, withQuery } from "../links.ts";
import { Notice } from "../Notice.tsx";
import { Section } from "../Section.tsx";

/** What the operator of an installation with no account sees in place of the list. */
export function FirstSteps({ state: { t, deps, site, subsite } }: { state: SignedInState }): ReactElement {
  const lacksTerms = Object.keys(subsite.termsUrls).length === 0;
  const lacksMail = !deps.channels.email.isConfigured;
  return (
    <>
      <Section heading={t("FirstCustomer")}>
        <p>{t("FirstCustomerAdvice")}</p>
        <div class="actions">
          <a class="button button-primary" href={withQuery(PATHS.stock, { dialog: "add" })}>
            {t("AddTrackers")}
          </a>
        </div>
        <p>{t("NoHardwareAdvice")}</p>
        <Copyable text={`${adminCommand()} simulate 990000000000010`} t={t} />
      </Section>
      {(lacksTerms || lacksMail || site.trackersOnLoopback) && (
        <Section heading={t("BeforeRealCustomers")}>
          {site.trackersOnLoopback && <Notice kind="warning">{t("PortOnLoopback")}</Notice>}
          {lacksMail && <Notice kind="warning">{t("MailNotConfigured")} {t("SetSmtpUrl")}</Notice>}
          {lacksTerms && (
            <Notice kind="warning">
              <a href={`${PATHS.subsites}/${subsite.id}#rules-termsUrlSv`}>{t("NoTermsYet")}</a>
            </Notice>
          )}
        </Section>
      )}
    </>
  );
}
