import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import { Contacts } from "@/components/accounts/Contacts.tsx";
import { Choices } from "@/components/forms/Checkbox.tsx";
import { TextArea } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { PATHS } from "@/components/links.ts";
import { optionsOf } from "@/components/options.ts";
import { Section } from "@/components/Section.tsx";
import { MAX_SUPPORT_MESSAGE_LENGTH, reportFault, sendSupportMessage } from "@/domain/workflows/mod.ts";

export const handler = formHandlers<PortalState, null>({
  title: "Support",
  load: () => null,
  actions: {
    send: (ctx, fields) =>
      submit(fields.about === "fault" ? reportFault : sendSupportMessage, "MessageSent")(ctx, fields),
  },
});

export default definePortal.page<FormPage<null>>(function Support({ data: { form }, state: { t, subsite } }) {
  const values = { max: MAX_SUPPORT_MESSAGE_LENGTH };
  return (
    <div class="page page-narrow">
      <Section heading={t("WriteToUs")} advice={t("WriteToUsAdvice")}>
        <PostForm form={form("send", { about: "question" })} submit="Send">
          <Choices
            name="about"
            label="MessageAbout"
            type="radio"
            options={optionsOf(t, { question: "AboutQuestion", fault: "AboutFault" })}
          />
          <TextArea
            name="message"
            label="Message"
            hint="TooLong"
            values={values}
            rows={7}
            maxlength={values.max}
          />
        </PostForm>
      </Section>
      <Section heading={t("ContactDetails")}>
        <Contacts subsite={subsite} t={t} />
      </Section>
      <p>
        <a href={PATHS.developers}>{t("ApiGuide")}</a>
      </p>
    </div>
  );
});
