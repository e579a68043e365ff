import { formHandlers, type FormPage, submitThenLogIn } from "@/adapters/http/form-page.ts";
import { define, type PageState } from "@/adapters/http/page-state.ts";
import { Field, NewPasswordFields } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { createFirstOperator } from "@/domain/staff/mod.ts";

export const handler = formHandlers<PageState, null>({
  title: "CreateFirstOperator",
  load: () => null,
  actions: { create: submitThenLogIn(createFirstOperator, "recovery", "CanNowLogIn") },
});

export default define.page<FormPage<null>>(function Setup({ data: { form }, state: { t, title } }) {
  return (
    <div class="panel card">
      <h1>{title}</h1>
      <p>{t("FirstOperatorAdvice")}</p>
      <PostForm form={form("create")} submit="Save">
        <Field name="fullName" label="Name" autocomplete="name" autofocus />
        <Field name="email" label="Email" type="email" autocomplete="username" />
        <NewPasswordFields />
      </PostForm>
    </div>
  );
});
