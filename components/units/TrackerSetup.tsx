// How a tracker or a phone is pointed at the server.
import type { ReactElement } from "react";
import type { FormPage } from "@/adapters/http/form-page.ts";
import type { PortalState } from "@/adapters/http/page-state.ts";
import { phoneSetups } from "@/adapters/trackers/phone/mod.ts";
import { isLoopback, setupMessages } from "@/adapters/trackers/setup-sms.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { Copyable } from "../Copyable.tsx";
import { DialogLink, FormDialog } from "../Dialog.tsx";
import { Field } from "../forms/Field.tsx";
import { PostForm } from "../forms/Forms.tsx";
import { Notice } from "../Notice.tsx";
import { QrCode } from "../QrCode.tsx";
import { Section } from "../Section.tsx";

const APPS = {
  traccar: ["Traccar Client", "TraccarAdvice"],
  owntracks: ["OwnTracks", "OwnTracksAdvice"],
  osmand: ["OsmAnd", "OsmAndAdvice"],
} as const;

interface SetupProps {
  state: PortalState;
  form: FormPage<unknown>["form"];
}

export function SmsSetup({ unit, state: { t, site }, form }: SetupProps & { unit: Unit }): ReactElement {
  return (
    <Section
      heading={t("SetupSms")}
      advice={t(unit.tracker.protocol === "gt06" ? "SetupSmsGt06Advice" : "SetupSmsAdvice")}
    >
      {site.trackersOnLoopback
        ? <Notice kind="warning">{t("PortOnLoopback")}</Notice>
        : isLoopback(site.trackerHost) && (
          <Notice kind="warning">{t("HostIsLoopback", { host: site.trackerHost })}</Notice>
        )}
      <PostForm form={form("apn", unit)} class="inline-form" submit="Save">
        <Field name="apn" label="Apn" hint="ApnHint" maxlength={32} autocomplete="off" />
      </PostForm>
      {setupMessages(unit, site).map((text) => <Copyable key={text} text={text} t={t} />)}
    </Section>
  );
}

export function PhoneSetup(
  { secret, state: { t, site }, form, url }: SetupProps & { secret: string; url: URL },
): ReactElement {
  const { hostname } = new URL(site.publicUrl);
  return (
    <Section heading={t("SetUpPhone")} advice={t("SetUpPhoneAdvice")}>
      {isLoopback(hostname) && <Notice kind="warning">{t("AddressIsLoopback", { host: hostname })}</Notice>}
      {phoneSetups(site.publicUrl, secret).map(({ app, url, link }, index) => (
        <details key={app} class="disclosure" name="app" open={index === 0}>
          <summary>{APPS[app][0]}</summary>
          <div class="phone-setup">
            <QrCode text={link} label={t("QrCodeFor", { name: APPS[app][0] })} />
            <div class="stack">
              <p>{t(APPS[app][1])}</p>
              <Copyable text={url} t={t} />
            </div>
          </div>
        </details>
      ))}
      <div class="actions">
        <DialogLink url={url} dialog="renew">{t("RenewAddress")}</DialogLink>
      </div>
      <FormDialog form={form("renew")} url={url} heading={t("RenewAddress")} submit="RenewAddress" danger>
        <p>{t("RenewAddressAdvice")}</p>
      </FormDialog>
    </Section>
  );
}
