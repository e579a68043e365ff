import { endpointAt } from "@/adapters/api/mod.ts";
import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { Copyable } from "@/components/Copyable.tsx";
import { CallExample } from "@/components/developers/parts.tsx";
import { RemoveDialog, RemoveLink, rowInUrl } from "@/components/Dialog.tsx";
import { Field } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { PATHS } from "@/components/links.ts";
import { Notice } from "@/components/Notice.tsx";
import { Section } from "@/components/Section.tsx";
import { createApiToken, listApiTokens, revokeApiToken } from "@/domain/accounts/mod.ts";
import { succeed, type ValueOf } from "@/domain/kernel/mod.ts";

type Tokens = ValueOf<typeof listApiTokens>;

export const handler = formHandlers<PortalState, Tokens, string>({
  title: "AccountSettings",
  load: ({ state }) => asker(state)(listApiTokens),
  actions: {
    async add({ state: { deps, actor, tokens } }, fields) {
      const created = await createApiToken(deps, actor, fields);
      return created.ok ? succeed(await tokens.issue(created.value, "api")) : created;
    },
    remove: submit(revokeApiToken, "Removed"),
  },
});

export default definePortal.page<FormPage<Tokens, string>>(
  function ApiTokens({ data: { loaded: tokens, form, shown }, state, url }) {
    const { t } = state;
    const format = formatOf(state);
    return (
      <Section heading={t("ApiTokens")} advice={t("ApiTokensAdvice")}>
        {shown && (
          <>
            <Notice kind="success">{t("CopyTokenNow")}</Notice>
            <Copyable isSecret text={shown} t={t} />
            <p>{t("TryToken")}</p>
            <CallExample endpoint={endpointAt("triplog/list")} token={shown} state={state} />
          </>
        )}
        {tokens.length > 0 && (
          <ul class="rows">
            {tokens.map(({ sessionId, label: name, ownerName, createdAtMs }) => (
              <li key={sessionId}>
                <span>
                  {name}
                  <small>{ownerName} · {format.moment(createdAtMs, null)}</small>
                </span>
                <RemoveLink url={url} id={sessionId} name={name} t={t} />
              </li>
            ))}
          </ul>
        )}
        <PostForm form={form("add")} class="inline-form" submit="ApiMakeToken">
          <Field name="name" label="TokenName" maxlength={50} />
        </PostForm>
        <p>
          <a href={PATHS.developers}>{t("ApiGuide")}</a>. {t("ApiGuideAdvice")}
        </p>
        <RemoveDialog
          form={form("remove")}
          url={url}
          name={rowInUrl(url, tokens, ({ sessionId }) => sessionId)?.label}
          advice="RevokeTokenAdvice"
        />
      </Section>
    );
  },
);
