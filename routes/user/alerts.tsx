// It stands outside both layouts, so it has no header, sidebar or footer.
import { formHandlers, type FormPage } from "@/adapters/http/form-page.ts";
import { define, type PageState } from "@/adapters/http/page-state.ts";
import { Checkbox } from "@/components/forms/Checkbox.tsx";
import { Field, PasswordField } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { Brand } from "@/components/layout/Brand.tsx";
import { PATHS } from "@/components/links.ts";
import { Notice } from "@/components/Notice.tsx";
import { succeed, type ValueOf } from "@/domain/kernel/mod.ts";
import { checkUnsubscribeLink, unsubscribeByLink, unsubscribeByPassword } from "@/domain/receivers/mod.ts";

type Data = ValueOf<typeof checkUnsubscribeLink> | null;

export const handler = formHandlers<PageState, Data, true>({
  title: "StopAlarms",
  async load({ state: { deps, actor }, url }) {
    const link = await checkUnsubscribeLink(deps, actor, { code: url.searchParams.get("_c") });
    return link.ok ? link.value : null;
  },
  actions: {
    // The first, so that a mail program's own unsubscribe button reaches it.
    async link({ state: { deps, actor, limits, clientAddress }, url }) {
      const done = limits.recovery(clientAddress) ??
        await unsubscribeByLink(deps, actor, { code: url.searchParams.get("_c") });
      return done.ok ? succeed(true) : done;
    },
    async password({ state: { deps, actor, limits, clientAddress, subsite } }, fields) {
      const done = limits.login(clientAddress) ??
        await unsubscribeByPassword(deps, actor, { ...fields, subsiteId: subsite.id });
      return done.ok ? succeed(true) : done;
    },
  },
});

export default define.page<FormPage<Data, true>>(
  function Alerts({ data: { loaded: link, shown, form }, state, url }) {
    const { t, title, subsite } = state;
    return (
      <div class="public bare">
        <main>
          <div class="panel card">
            <Brand subsite={subsite} />
            <h1>{title}</h1>
            {shown
              ? (
                <>
                  <Notice kind="success">{t("AlarmsStopped")}</Notice>
                  <a href={PATHS.login}>{t("ToStartPage")}</a>
                </>
              )
              : link
              ? (
                <PostForm form={form("link")} submit="StopAlarms">
                  <p>{t("StopAlarmsQuestion", { email: link.email, account: link.accountName })}</p>
                </PostForm>
              )
              : (
                <PostForm form={form("password", { removePush: true })} submit="StopAlarms">
                  {url.searchParams.has("_c") && <Notice kind="warning">{t("InvalidUnsubscribeLink")}
                  </Notice>}
                  <Field name="username" label="Email" type="email" autocomplete="username" />
                  <PasswordField name="password" label="Password" />
                  <Checkbox name="removePush">{t("AlsoRemovePush")}</Checkbox>
                </PostForm>
              )}
          </div>
        </main>
      </div>
    );
  },
);
