import {
  answerRows,
  type Endpoint,
  ENDPOINTS,
  idOf,
  inputRows,
  takesQuery,
  WHO_MAY_CALL,
} from "@/adapters/api/mod.ts";
import { define } from "@/adapters/http/page-state.ts";
import { LOCALES } from "@/adapters/i18n/mod.ts";
import { HttpError, page } from "@/adapters/web/mod.ts";
import { CallExample, FieldList, Prose } from "@/components/developers/parts.tsx";
import { formatFor } from "@/components/format.ts";
import { PATHS } from "@/components/links.ts";
import { Section } from "@/components/Section.tsx";

export const handler = define.handlers<Endpoint>({
  GET({ params, state }) {
    const endpoint = ENDPOINTS.find((one) => idOf(one) === params.call);
    if (!endpoint) throw new HttpError(404);
    state.title = `${endpoint.method} ${endpoint.path}`;
    return page(endpoint);
  },
});

export default define.page<Endpoint>(function ApiCall({ data: endpoint, state }) {
  const { t, language } = state;
  const format = formatFor({ locale: LOCALES[language], timeZone: "UTC", distanceUnit: "km" });
  const { summary, access, upload, files } = endpoint;
  const [inputs, answer] = [inputRows(endpoint), answerRows(endpoint)];
  return (
    <>
      <nav class="actions" aria-label={t("ApiGuide")}>
        <a class="button" href={PATHS.developers}>{t("ApiGuide")}</a>
        <a class="button" href={PATHS.apiCalls}>{t("ApiAllCalls")}</a>
      </nav>
      <Section heading={t("ApiCall")} advice={t(WHO_MAY_CALL[access])}>
        <p lang="en">
          <Prose text={`${summary}.`} />
        </p>
        <CallExample endpoint={endpoint} state={state} />
        {inputs.length > 0 && <small>{t("ApiExampleAdvice")}</small>}
      </Section>
      {(inputs.length > 0 || upload) && (
        <Section heading={t("ApiInput")} advice={t(takesQuery(endpoint) ? "ApiInQuery" : "ApiInBody")}>
          {upload && <p>{t("ApiFileAsBody", { max: format.count(upload.maxKb) })}</p>}
          {inputs.length > 0 && <FieldList rows={inputs} t={t} />}
        </Section>
      )}
      <Section heading={t("ApiAnswer")}>
        {answer.length > 0 && <FieldList rows={answer} t={t} />}
        {files && (
          <p>
            <Prose text={t("ApiFileAsAnswer", { types: files.map((type) => `\`${type}\``).join(", ") })} />
          </p>
        )}
      </Section>
    </>
  );
});
