import type { ReactElement } from "react";
import type { Language } from "@/adapters/i18n/mod.ts";
import { type Subsite, termsUrlOf } from "@/domain/sites/mod.ts";
import { Checkbox, Choices } from "../forms/Checkbox.tsx";
import { Field, NewPasswordFields, TextArea } from "../forms/Field.tsx";
import type { Form } from "../forms/form.ts";
import { PostForm } from "../forms/Forms.tsx";
import { PATHS } from "../links.ts";
import { AccountFields } from "./AccountFields.tsx";

/** All of registration on one page: a subsite's option, and what a browser without JavaScript gets. */
export function RegistrationForm(
  { form, subsite, language }: { form: Form; subsite: Subsite; language: Language },
): ReactElement {
  const { t } = form;
  const termsUrl = termsUrlOf(subsite, language);
  const termsLink = termsUrl && <a href={termsUrl} target="_blank" rel="noopener">{t("ReadTerms")}</a>;
  const paymentTypes = subsite.paymentTypes.map((names, index) => [index + 1, names[language]] as const);
  return (
    <div class="panel panel-wide card">
      <h1>{t("CreateAccount")}</h1>
      <PostForm form={form} submit="CreateAccount" hidden={subsite.termsBox ? {} : { acceptsTerms: 1 }}>
        <div class="columns">
          <Field name="imei" label="Imei" hint="ImeiHint" inputmode="numeric" />
          <Field name="claimCode" label="ClaimCode" hint="ClaimCodeHint" />
          <Field name="unitName" label="FirstUnitName" hint="FirstUnitNameHint" maxlength={50} />
          <Field name="reseller" label="Reseller" hint="ResellerHint" maxlength={255} />
        </div>
        {subsite.commentField && <TextArea name="comment" label="OptionalComment" maxlength={500} rows={2} />}
        <AccountFields />
        <div class="columns">
          <NewPasswordFields />
        </div>
        {paymentTypes.length > 0 && (
          <div class="for-private-users">
            <Choices name="paymentType" label="PaymentType" type="radio" options={paymentTypes} />
          </div>
        )}
        {subsite.termsBox
          ? <Checkbox name="acceptsTerms">{t("AcceptTerms")} {termsLink}</Checkbox>
          : <p>{t("TermsImplied")} {termsLink}</p>}
      </PostForm>
      <a href={PATHS.login}>{t("BackToLogin")}</a>
    </div>
  );
}
