import { asker } from "@/adapters/http/answers.ts";
import { type Adapt, formHandlers, type FormPage, submit, submitThen } from "@/adapters/http/form-page.ts";
import { defineSignedIn, formatOf, type SignedInState } from "@/adapters/http/page-state.ts";
import { LOCALES } from "@/adapters/i18n/mod.ts";
import { EraseAccount } from "@/components/accounts/EraseAccount.tsx";
import { Badge } from "@/components/Badge.tsx";
import { Facts } from "@/components/Facts.tsx";
import { Checkbox } from "@/components/forms/Checkbox.tsx";
import { Field } from "@/components/forms/Field.tsx";
import { ActionButton, ActionProblems, PostForm } from "@/components/forms/Forms.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { COUNTRY_LABELS } from "@/components/options.ts";
import { Section } from "@/components/Section.tsx";
import { byName } from "@/components/name-order.ts";
import { ContactBadge } from "@/components/units/ContactBadge.tsx";
import { SWITCHES } from "@/domain/accounts/mod.ts";
import { eraseAccount } from "@/domain/erasure/mod.ts";
import { hasAccess } from "@/domain/kernel/mod.ts";
import { addSmsCredits } from "@/domain/receivers/mod.ts";
import { type AccountOverview, openAccount, setSwitches, unlockUser } from "@/domain/staff/mod.ts";
import { unlockUnitAsSupport } from "@/domain/units/mod.ts";

const SWITCH_LABELS = {
  liveMap: "LiveMap",
  sendInterval: "SwitchSendInterval",
  carSchedule: "CarSchedule",
  safeReturnHome: "SafeReturnHome",
  extraTimeZones: "SwitchExtraTimeZones",
  alertNumbers: "AlertNumbers",
} as const;

const withParams: Adapt<SignedInState> = (fields, { params }) => ({ ...fields, ...params });

export const handler = formHandlers<SignedInState, AccountOverview>({
  title: "Accounts",
  load: ({ params, state }) => asker(state)(openAccount, params),
  actions: {
    switches: submit(setSwitches, "Saved", withParams),
    credits: submit(addSmsCredits, "Saved", withParams),
    erase: submitThen(
      eraseAccount,
      () => withQuery(PATHS.accounts, { notice: "AccountErased" }),
      withParams,
    ),
    unlockUnit: submit(unlockUnitAsSupport, "Saved"),
    unlock: submit(unlockUser, "LoginUnlocked", withParams),
  },
});

export default defineSignedIn.page<FormPage<AccountOverview>>(
  function Account({ data: { loaded: account, form }, state, url }) {
    const { t, actor, language } = state;
    const format = formatOf(state);
    const facts: [string, string | number | null | undefined][] = [
      [t("Created"), format.moment(account.createdAtMs, null)],
      [t("Subsite"), account.subsiteId],
      [t("Reseller"), account.reseller],
      [t("PaymentType"), account.paymentType?.[language]],
      [t("Comment"), account.comment],
      [t("SmsCredits"), format.count(account.smsCredit)],
    ];
    return (
      <div class="page page-narrow">
        <ActionProblems form={form} actions={["unlockUnit", "unlock"]} />
        <Section heading={account.name} advice={`${account.city}, ${t(COUNTRY_LABELS[account.country])}`}>
          <Facts facts={facts} />
        </Section>
        <Section heading={t("Units")} advice={t("ConnectionHealthAdvice")}>
          {account.units.length === 0 && <p>{t("None")}</p>}
          <ul class="rows">
            {account.units.toSorted(byName(LOCALES[language])).map((
              { imei, name, registrationNumber, model, lockedBy, archived, ...contact },
            ) => (
              <li key={imei}>
                <span>
                  {name}
                  <small>
                    {[imei, registrationNumber, model, lockedBy && t("LockedBy", { name: lockedBy })].filter(
                      Boolean,
                    ).join(" · ")}
                  </small>
                </span>
                {lockedBy && (
                  <ActionButton values={{ action: "unlockUnit", imei }}>{t("Unlock")}</ActionButton>
                )}
                {archived ? <Badge>{t("Archived")}</Badge> : <ContactBadge contact={contact} state={state} />}
              </li>
            ))}
          </ul>
        </Section>
        <Section heading={t("Users")}>
          <ul class="rows">
            {account.users.map(({ id, name, email, administrator, invited, locked }) => (
              <li key={id}>
                <span>
                  {name}
                  <small>{email} · {t(administrator ? "Administrator" : "User")}</small>
                </span>
                {invited && <Badge>{t("Invited")}</Badge>}
                {locked && (
                  <ActionButton values={{ action: "unlock", userId: id }}>{t("UnlockLogin")}</ActionButton>
                )}
              </li>
            ))}
          </ul>
        </Section>
        {hasAccess(actor, "operator") && (
          <Section heading={t("SmsCredits")} advice={t("SmsCreditsAdvice")}>
            <PostForm form={form("credits")} class="inline-form" submit="AddSmsCredits">
              <Field name="credits" label="HowManyCredits" />
            </PostForm>
          </Section>
        )}
        {hasAccess(actor, "operator") && (
          <Section heading={t("Switches")} advice={t("SwitchesAdvice")}>
            <PostForm form={form("switches", account.switches)} submit="Save">
              <div>
                {SWITCHES.map((name) => <Checkbox key={name} name={name}>{t(SWITCH_LABELS[name])}</Checkbox>)}
              </div>
            </PostForm>
          </Section>
        )}
        {hasAccess(actor, "operator") && <EraseAccount form={form("erase")} url={url} name={account.name} />}
      </div>
    );
  },
);
