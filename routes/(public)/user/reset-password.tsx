import { refusalText } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submitThenLogIn } from "@/adapters/http/form-page.ts";
import { define, type PageState } from "@/adapters/http/page-state.ts";
import { welcomed } from "@/adapters/http/sign-in.ts";
import type { Context } from "@/adapters/web/mod.ts";
import { NewPasswordFields } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { PATHS } from "@/components/links.ts";
import { Notice } from "@/components/Notice.tsx";
import { checkPasswordLink, resetPassword } from "@/domain/accounts/mod.ts";
import { type Outcome, succeed, type ValueOf } from "@/domain/kernel/mod.ts";

type Link = Outcome<ValueOf<typeof checkPasswordLink>>;

export const handler = formHandlers<PageState, Link>({
  title: "ChoosePassword",
  load: linkOf,
  actions: {
    async reset(ctx, fields) {
      const link = await linkOf(ctx);
      const done = await submitThenLogIn(resetPassword, "recovery", "PasswordChanged")(ctx, fields);
      if (!done.ok || !link.ok || !link.value.invitation) return done;
      return succeed(await welcomed(ctx, { username: link.value.email, password: fields.password }));
    },
  },
});

function linkOf({ url, state: { deps, actor } }: Context<PageState>): Promise<Link> {
  return checkPasswordLink(deps, actor, { code: url.searchParams.get("_c") });
}

export default define.page<FormPage<Link>>(
  function ResetPassword({ data: { loaded: link, form }, state: { t, title } }) {
    return (
      <div class="panel card">
        <h1>{title}</h1>
        {link.ok
          ? (
            <PostForm form={form("reset")} submit="Save">
              <p>
                {t(link.value.invitation ? "WelcomeChoosePassword" : "NewPasswordFor", {
                  email: link.value.email,
                })}
              </p>
              {/* So that a password manager knows whose password it is. */}
              <input hidden readonly autocomplete="username" value={link.value.email} />
              <NewPasswordFields guardsButton />
            </PostForm>
          )
          : (
            <>
              <Notice kind="error">{refusalText(link, t)}</Notice>
              <a class="button" href={PATHS.forgotPassword}>{t("AskForNewLink")}</a>
            </>
          )}
      </div>
    );
  },
);
