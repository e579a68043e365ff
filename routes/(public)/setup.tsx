import { formHandlers, type FormPage, submitThenLogIn } from "@/adapters/http/form-page.ts";
import { define, type PageState } from "@/adapters/http/page-state.ts";
import { welcomed } from "@/adapters/http/sign-in.ts";
import { Field, NewPasswordFields } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { PATHS } from "@/components/links.ts";
import { Notice } from "@/components/Notice.tsx";
import { succeed } from "@/domain/kernel/mod.ts";
import { checkFirstOperatorLink, createFirstOperator } from "@/domain/staff/mod.ts";

export const handler = formHandlers<PageState, boolean>({
  title: "CreateFirstOperator",
  load: async ({ url, state: { deps, actor } }) =>
    (await checkFirstOperatorLink(deps, actor, { code: url.searchParams.get("_c") })).ok,
  actions: {
    async create(ctx, fields) {
      const done = await submitThenLogIn(createFirstOperator, "recovery", "CanNowLogIn")(ctx, fields);
      return done.ok
        ? succeed(await welcomed(ctx, { username: fields.email, password: fields.password }))
        : done;
    },
  },
});

export default define.page<FormPage<boolean>>(
  function Setup({ data: { loaded: live, form }, state: { t, title } }) {
    return (
      <div class="panel card">
        <h1>{title}</h1>
        <p>{t("FirstOperatorAdvice")}</p>
        {!live && (
          <>
            <Notice kind="error">{t("SetupLinkDead")}</Notice>
            <a class="button" href={PATHS.login}>{t("LogIn")}</a>
          </>
        )}
        {live && (
          <PostForm form={form("create")} submit="Save">
            <Field name="fullName" label="Name" autocomplete="name" autofocus />
            <Field name="email" label="Email" type="email" autocomplete="username" />
            <NewPasswordFields />
          </PostForm>
        )}
      </div>
    );
  },
);
