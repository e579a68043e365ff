import { formHandlers, type FormPage } from "@/adapters/http/form-page.ts";
import { define, type PageState } from "@/adapters/http/page-state.ts";
import { register } from "@/adapters/http/register.ts";
import { textsFor } from "@/adapters/i18n/mod.ts";
import { seeOther } from "@/adapters/web/mod.ts";
import { RegistrationForm } from "@/components/accounts/RegistrationForm.tsx";
import { fieldId } from "@/components/forms/form.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { succeed } from "@/domain/kernel/mod.ts";
import { termsUrlOf } from "@/domain/sites/mod.ts";
import CharactersLeft from "@/islands/CharactersLeft.tsx";
import { WIZARD_TEXTS } from "@/islands/registration/steps.ts";
import RegistrationWizard from "@/islands/RegistrationWizard.tsx";
import SubmitOnce from "@/islands/SubmitOnce.tsx";

export const handler = formHandlers<PageState, null>({
  title: "CreateAccount",
  load: () => null,
  actions: {
    async register({ state }, fields) {
      const outcome = await register(state, { ...fields, singleForm: true });
      return outcome.ok ? succeed(seeOther(withQuery(PATHS.login, { notice: "CanNowLogIn" }))) : outcome;
    },
  },
});

export default define.page<FormPage<null>>(
  function Register({ data, state: { t, subsite, language }, url, req }) {
    const imei = url.searchParams.get("imei");
    const tracker = imei ? { imei, claimCode: url.searchParams.get("claimCode") ?? "" } : null;
    const form = data.form("register", { isPrivate: 0, country: "se", paymentType: 1, ...tracker });
    const singleForm = <RegistrationForm form={form} subsite={subsite} language={language} />;
    if (subsite.singleForm || req.method === "POST") {
      // Not parts of the form itself, or the wizard's page would load their scripts too.
      return (
        <>
          {singleForm}
          <CharactersLeft imeiId={fieldId(form, "imei")} label={t("CharactersLeft")} />
          <SubmitOnce />
        </>
      );
    }
    const choices = {
      paymentTypes: subsite.paymentTypes.map((names) => names[language]),
      termsBox: subsite.termsBox,
      termsUrl: termsUrlOf(subsite, language),
    };
    return (
      <>
        <div class="contents needs-script">
          <RegistrationWizard
            fresh={url.searchParams.has("new")}
            tracker={tracker}
            subsite={choices}
            texts={textsFor(t, WIZARD_TEXTS)}
          />
        </div>
        <noscript>{singleForm}</noscript>
      </>
    );
  },
);
