import { asker } from "@/adapters/http/answers.ts";
import { submitExport } from "@/adapters/http/export-action.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { defineSignedIn, formatOf, type SignedInState } from "@/adapters/http/page-state.ts";
import { Badge } from "@/components/Badge.tsx";
import { browserName } from "@/components/accounts/browser-name.ts";
import { ExportForm } from "@/components/accounts/ExportForm.tsx";
import { FormDialog } from "@/components/Dialog.tsx";
import { NewPasswordFields, PasswordField, Select } from "@/components/forms/Field.tsx";
import { ActionButton, PostForm } from "@/components/forms/Forms.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { LANGUAGE_OPTIONS } from "@/components/options.ts";
import { Section } from "@/components/Section.tsx";
import {
  changePassword,
  endSession,
  getProfile,
  listSessions,
  setLanguage,
  setTwoFactor,
} from "@/domain/accounts/mod.ts";
import { exportOwnTrips } from "@/domain/exports/mod.ts";
import type { ValueOf } from "@/domain/kernel/mod.ts";

interface Data {
  profile: ValueOf<typeof getProfile>;
  sessions: ValueOf<typeof listSessions>;
}

export const handler = formHandlers<SignedInState, Data>({
  title: "MyLogin",
  load: async ({ state }) => ({
    profile: await asker(state)(getProfile),
    sessions: (await asker(state)(listSessions)).reverse(),
  }),
  actions: {
    password: submit(changePassword, "PasswordChanged"),
    twoFactor: submit(setTwoFactor, "Saved"),
    language: submit(setLanguage, "Saved"),
    endSession: submit(endSession, "SessionEnded"),
    export: submitExport(exportOwnTrips),
  },
});

export default defineSignedIn.page<FormPage<Data>>(
  function Profile({ data: { loaded: { profile, sessions }, form }, state, url }) {
    const { t } = state;
    const format = formatOf(state);
    return (
      <div class="page page-narrow">
        <Section
          heading={profile.name}
          advice={[profile.email, profile.shortName].filter(Boolean).join(" · ")}
        >
          <div class="actions">
            <a class="button" href={withQuery(url, { dialog: "password" })}>{t("ChangePassword")}</a>
          </div>
          <PostForm form={form("language", profile)} class="inline-form" submit="Save">
            <Select name="language" label="MailLanguage" options={LANGUAGE_OPTIONS} />
          </PostForm>
        </Section>
        <Section heading={t("TwoFactor")} advice={t("TwoFactorAdvice")}>
          <p>{t(profile.twoFactor ? "TwoFactorIsOn" : "TwoFactorIsOff", { email: profile.email })}</p>
          <div class="actions">
            {profile.twoFactor
              ? <a class="button" href={withQuery(url, { dialog: "twoFactor" })}>{t("SwitchOff")}</a>
              : <ActionButton values={{ action: "twoFactor", enabled: "1" }}>{t("SwitchOn")}</ActionButton>}
          </div>
        </Section>
        <Section heading={t("Sessions")} advice={t("SessionsAdvice")}>
          <ul class="rows">
            {sessions.map(({ sessionId, kind, label, current, createdAtMs }) => (
              <li key={sessionId}>
                <span>
                  {browserName(label)}
                  <small>
                    {t(kind === "trustedBrowser" ? "TrustedSince" : "LoggedInSince", {
                      time: format.moment(createdAtMs, null),
                    })}
                  </small>
                </span>
                {current
                  ? <Badge>{t("ThisBrowser")}</Badge>
                  : <ActionButton values={{ action: "endSession", id: sessionId }}>{t("End")}</ActionButton>}
              </li>
            ))}
          </ul>
        </Section>
        {state.actor.kind === "user" && (
          <Section heading={t("ExportOwnTrips")} advice={t("ExportOwnAdvice")}>
            <ExportForm form={form("export")} />
          </Section>
        )}
        {state.actor.kind === "user" && (
          <p>
            <a href={state.actor.administrator ? `${PATHS.settings}/data` : PATHS.deletion}>
              {t("AccountDeletion")}
            </a>
          </p>
        )}
        <FormDialog form={form("password")} url={url} heading={t("ChangePassword")} submit="Save">
          <PasswordField name="currentPassword" label="CurrentPassword" />
          <NewPasswordFields guardsButton />
          <small>{t("ChangePasswordAdvice")}</small>
        </FormDialog>
        <FormDialog
          form={form("twoFactor")}
          url={url}
          heading={t("TwoFactor")}
          submit="SwitchOff"
          hidden={{ enabled: "0" }}
        >
          <PasswordField name="currentPassword" label="CurrentPassword" />
        </FormDialog>
      </div>
    );
  },
);
