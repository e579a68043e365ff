import { valueOrErrorPage } from "@/adapters/http/answers.ts";
import { readFields } from "@/adapters/http/body.ts";
import { cookieHeader, SESSION_COOKIE } from "@/adapters/http/cookies.ts";
import { define } from "@/adapters/http/page-state.ts";
import { STATUS_OF } from "@/adapters/http/status.ts";
import { page, seeOther } from "@/adapters/web/mod.ts";
import { Checkbox } from "@/components/forms/Checkbox.tsx";
import { Field } from "@/components/forms/Field.tsx";
import { type Form, formOf } from "@/components/forms/form.ts";
import { ProblemSummary } from "@/components/forms/ProblemSummary.tsx";
import { Shell } from "@/components/layout/Shell.tsx";
import { PATHS } from "@/components/links.ts";
import { LoginArt } from "@/components/LoginArt.tsx";
import { logIn } from "@/domain/accounts/mod.ts";
import { SECOND_MS, VISITOR } from "@/domain/kernel/mod.ts";

export const handler = define.handlers<Form>({
  GET({ state }) {
    if (state.actor.kind === "user") return seeOther(PATHS.liveMap);
    state.title = state.t("LogIn");
    return page(formOf(state.t, {}));
  },

  async POST({ req, state }) {
    const { deps, t } = state;
    const fields = valueOrErrorPage(await readFields(req));
    const login = state.limits.login(state.clientAddress) ?? await logIn(deps, VISITOR, fields);
    if (!login.ok) {
      state.title = t("LogIn");
      state.actor = VISITOR;
      return page(formOf(t, fields, login), { status: STATUS_OF[login.reason] });
    }
    const { session } = login.value;
    const maxAgeS = session.remembered ? (session.expiresAtMs - session.createdAtMs) / SECOND_MS : undefined;
    const cookie = cookieHeader(SESSION_COOKIE, await state.tokens.issue(session, "web"), {
      ...state.site,
      maxAgeS,
    });
    return seeOther(PATHS.liveMap, { "set-cookie": cookie });
  },
});

export default define.page<Form>(function Login({ data: form, state, url }) {
  const { t } = state;
  return (
    <Shell state={state} url={url}>
      <div class="login card">
        <form class="stack" method="post" action={PATHS.login}>
          <h1>{t("LogIn")}</h1>
          <ProblemSummary form={form} />
          <Field
            form={form}
            name="username"
            label={t("Username")}
            autocomplete="username"
            autofocus={form.problems.length === 0}
          />
          <Field
            form={form}
            name="password"
            label={t("Password")}
            type="password"
            autocomplete="current-password"
          />
          <Checkbox form={form} name="rememberMe">{t("RememberMe")}</Checkbox>
          <button class="button button-primary" type="submit">{t("LogIn")}</button>
        </form>
        <div class="login-pitch">
          <LoginArt />
          <h2>{t("PitchHeading")}</h2>
          <p>{t("PitchText")}</p>
        </div>
      </div>
    </Shell>
  );
});
