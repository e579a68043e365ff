import { API_PREFIX, endpointAt } from "@/adapters/api/mod.ts";
import { define } from "@/adapters/http/page-state.ts";
import { page } from "@/adapters/web/mod.ts";
import { CallExample, CallLink, Prose, SubjectLinks } from "@/components/developers/parts.tsx";
import { PATHS } from "@/components/links.ts";
import { Section } from "@/components/Section.tsx";
import { hasAccess } from "@/domain/kernel/mod.ts";
import { subsiteUrl } from "@/domain/sites/mod.ts";

const CONVENTIONS = [
  "ApiBodies",
  "ApiAnswers",
  "ApiUpdates",
  "ApiTimes",
  "ApiPaging",
  "ApiPrivacy",
] as const;

const STATUSES = {
  401: "ApiStatus401",
  403: "ApiStatus403",
  404: "ApiStatus404",
  413: "ApiStatus413",
  422: "ApiStatus422",
  429: "ApiStatus429",
  503: "ApiStatus503",
} as const;

export const handler = define.handlers<undefined>({
  GET({ state }) {
    state.title = state.t("ApiGuide");
    return page(undefined);
  },
});

export default define.page(function ApiGuide({ state }) {
  const { t, actor, deps, subsite } = state;
  const firstCalls = [
    ["ApiListUnits", "ApiListUnitsAdvice", endpointAt("terminal/list")],
    ["ApiReadTrips", "ApiReadTripsAdvice", endpointAt("triplog/list")],
  ] as const;

  return (
    <>
      <Section heading={`1. ${t("ApiGetToken")}`}>
        <p>
          <Prose text={t("ApiGetTokenAdvice")} />{" "}
          {(actor.kind === "visitor" || hasAccess(actor, "administrator")) && (
            <a href={PATHS.apiTokens}>{t("ApiMakeToken")}</a>
          )}
        </p>
        <p>
          <Prose text={t("ApiTokenByLogin")} /> <CallLink endpoint={endpointAt("login")} />
        </p>
      </Section>
      {firstCalls.map(([heading, advice, endpoint], index) => (
        <Section key={heading} heading={`${index + 2}. ${t(heading)}`}>
          <CallExample endpoint={endpoint} state={state} />
          <p>
            <Prose text={t(advice)} /> {t("ApiEveryField")} <CallLink endpoint={endpoint} />
          </p>
        </Section>
      ))}
      <Section heading={t("ApiConventions")}>
        <p>
          <Prose text={t("ApiAddress", { url: subsiteUrl(deps.siteDefaults, subsite) + API_PREFIX })} />
        </p>
        {CONVENTIONS.map((key) => (
          <p key={key}>
            <Prose text={t(key)} />
          </p>
        ))}
        <dl class="reference reference-statuses">
          {Object.entries(STATUSES).map(([status, meaning]) => (
            <div key={status}>
              <dt>{status}</dt>
              <dd>
                <Prose text={t(meaning)} />
              </dd>
            </div>
          ))}
        </dl>
      </Section>
      <Section heading={t("ApiAllCalls")} advice={t("ApiAllCallsAdvice")}>
        <SubjectLinks state={state} />
        <p>
          <a href={`${API_PREFIX}/openapi.json`}>{t("ApiDescription")}</a>
        </p>
      </Section>
    </>
  );
});
