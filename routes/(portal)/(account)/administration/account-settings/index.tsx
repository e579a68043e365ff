import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import { AddressFields } from "@/components/accounts/AccountFields.tsx";
import { Checkbox } from "@/components/forms/Checkbox.tsx";
import { Field, Select } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { COUNTRY_LABELS, optionsOf } from "@/components/options.ts";
import { Section } from "@/components/Section.tsx";
import { type Account, CURRENCIES, getAccount, timeZonesFor, updateAccount } from "@/domain/accounts/mod.ts";

const save = submit<PortalState>(updateAccount, "Saved");

export const handler = formHandlers<PortalState, Account>({
  title: "AccountSettings",
  load: ({ state }) => asker(state)(getAccount),
  actions: { details: save, regional: save, options: save },
});

export default definePortal.page<FormPage<Account>>(
  function AccountSettings({ data: { loaded: account, form }, state: { t, subsite } }) {
    const isCompany = account.kind === "company";
    return (
      <>
        <Section
          heading={t(isCompany ? "Company" : "PrivateUser")}
          advice={t(COUNTRY_LABELS[account.country])}
        >
          <PostForm form={form("details", account)} submit="Save">
            <div class="columns">
              <Field name="name" label={isCompany ? "CompanyName" : "Name"} maxlength={50} />
              {(isCompany || account.country === "se") && (
                <Field name="identityNumber" label={isCompany ? "OrgNumber" : "PersonalNumber"} />
              )}
              <AddressFields />
              {isCompany && <Field name="contactPerson" label="ContactPerson" maxlength={50} />}
              {subsite.showPhones && <Field name="phone" label="Phone" type="tel" />}
              {subsite.showPhones && isCompany && (
                <Field name="companyPhone" label="CompanyPhone" type="tel" />
              )}
            </div>
          </PostForm>
        </Section>
        <Section heading={t("TimeAndUnits")} advice={t("TimeAndUnitsAdvice")}>
          <PostForm form={form("regional", account)} submit="Save">
            <div class="columns">
              <Select
                name="timeZone"
                label="TimeZone"
                options={timeZonesFor(account).map((zone) => [zone, zone])}
              />
              <Select
                name="distanceUnit"
                label="DistanceUnit"
                options={optionsOf(t, { km: "Kilometres", mi: "Miles" })}
              />
              <Select
                name="currency"
                label="Currency"
                options={CURRENCIES.map((currency) => [currency, currency])}
              />
            </div>
          </PostForm>
        </Section>
        <Section heading={t("AccountOptions")}>
          <PostForm form={form("options", account)} submit="Save">
            <div>
              <Checkbox name="usersMayAddPurposes">{t("UsersMayAddPurposes")}</Checkbox>
              <Checkbox name="qrCheckInWithoutAccess">{t("QrCheckInWithoutAccess")}</Checkbox>
            </div>
          </PostForm>
        </Section>
      </>
    );
  },
);
