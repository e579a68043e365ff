import { subjectsFor } from "@/adapters/api/mod.ts";
import { define } from "@/adapters/http/page-state.ts";
import { page } from "@/adapters/web/mod.ts";
import { CallLink, Prose, SubjectLinks } from "@/components/developers/parts.tsx";
import { PATHS } from "@/components/links.ts";
import { Section } from "@/components/Section.tsx";

export const handler = define.handlers<undefined>({
  GET({ state }) {
    state.title = state.t("ApiAllCalls");
    return page(undefined);
  },
});

export default define.page(function ApiCalls({ state }) {
  const { t, actor } = state;
  return (
    <>
      <div class="actions">
        <a class="button" href={PATHS.developers}>{t("ApiGuide")}</a>
      </div>
      <SubjectLinks state={state} />
      {subjectsFor(actor).map(({ title, endpoints }) => (
        <Section key={title} heading={t(title)}>
          <dl class="reference" id={title} lang="en">
            {endpoints.map((endpoint) => (
              <div key={endpoint.path}>
                <dt>
                  <CallLink endpoint={endpoint} />
                </dt>
                <dd>
                  <Prose text={endpoint.summary} />
                </dd>
              </div>
            ))}
          </dl>
        </Section>
      ))}
    </>
  );
});
