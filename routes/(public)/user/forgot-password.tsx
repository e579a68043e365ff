import { formHandlers, type FormPage, submitThenLogIn } from "@/adapters/http/form-page.ts";
import { define, type PageState } from "@/adapters/http/page-state.ts";
import { Field } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { PATHS } from "@/components/links.ts";
import { forgotPassword } from "@/domain/accounts/mod.ts";

export const handler = formHandlers<PageState, null>({
  title: "ForgotPassword",
  load: () => null,
  actions: { send: submitThenLogIn(forgotPassword, "recovery", "ResetLinkSent") },
});

export default define.page<FormPage<null>>(function ForgotPassword({ data: { form }, state: { t, title } }) {
  return (
    <div class="panel card">
      <h1>{title}</h1>
      <PostForm form={form("send")}>
        <Field
          name="email"
          label="Email"
          hint="ForgotPasswordHint"
          type="email"
          autocomplete="username"
          autofocus
        />
        <div class="actions actions-even">
          <button class="button button-primary" type="submit">{t("SendResetLink")}</button>
          <a class="button" href={PATHS.login}>{t("Cancel")}</a>
        </div>
      </PostForm>
    </div>
  );
});
