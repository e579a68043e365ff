import type { ReactElement } from "react";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import type { Translate } from "@/adapters/i18n/mod.ts";
import { Copyable } from "@/components/Copyable.tsx";
import { DialogLink } from "@/components/Dialog.tsx";
import { Field } from "@/components/forms/Field.tsx";
import type { Form } from "@/components/forms/form.ts";
import { ActionButton, PostForm } from "@/components/forms/Forms.tsx";
import { Icon } from "@/components/Icon.tsx";
import { mailIcon } from "@/components/icons.ts";
import { Notice } from "@/components/Notice.tsx";
import { Section } from "@/components/Section.tsx";
import type { TheftReport, TheftState } from "@/domain/theft/mod.ts";
import { PdfLink } from "./ReportView.tsx";
import { theftFileUrl } from "./TheftFrame.tsx";

interface Props {
  report: TheftReport;
  links: TheftState["links"];
  form: Form;
  state: PortalState;
  url: URL;
}

export function PoliceLinks({ report, links, form, state, url }: Props): ReactElement {
  const { t, actor } = state;
  return (
    <Section heading={t("ForThePolice")} advice={t("PoliceLinkAdvice")}>
      {actor.liveMap && (
        <PostForm form={form} submit="MakePoliceLink">
          <div class="limits">
            <Field name="label" label="PoliceLinkFor" maxlength={60} />
            <Field name="days" label="PoliceLinkDays" inputmode="numeric" />
          </div>
        </PostForm>
      )}
      <div class="actions">
        <DialogLink url={url} dialog="edit">{t("FillInTheftReport")}</DialogLink>
        <PdfLink fileUrl={theftFileUrl(report.unit)} t={t} />
      </div>
      {links.length > 0 && (
        <ul class="rows">
          {links.map(({ id, label, byName, expiresAtMs }) => (
            <li key={id}>
              <span>
                {label ?? t("PoliceLink")}
                <small>
                  {byName} · {t("PoliceLinkUntil", { time: formatOf(state).moment(expiresAtMs, null) })}
                </small>
              </span>
              <ActionButton values={{ action: "revoke", id }}>{t("RevokePoliceLink")}</ActionButton>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

/** The mail is written in the owner's own mail program, so that the police's answer reaches them. */
export function NewPoliceLink(
  { link, report: { unit, theft }, t }: { link: string; report: TheftReport; t: Translate },
): ReactElement {
  const subject = [t("StolenUnit", { name: unit.name }), theft.policeNumber].filter(Boolean).join(" · ");
  const body = `${t("PoliceMailBody", { name: unit.name })}\r\n\r\n${link}`;
  return (
    <Section heading={t("PoliceLink")}>
      <Notice kind="success">{t("PoliceLinkShownOnce")}</Notice>
      <div class="actions">
        <a
          class="button button-primary"
          href={`mailto:?subject=${encodeURIComponent(subject.toWellFormed())}&body=${
            encodeURIComponent(body.toWellFormed())
          }`}
        >
          <Icon of={mailIcon} />
          {t("SendLinkByMail")}
        </a>
      </div>
      <Copyable text={link} t={t} />
    </Section>
  );
}
