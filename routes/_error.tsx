import { define } from "@/adapters/http/page-state.ts";
import type { MessageKey } from "@/adapters/i18n/mod.ts";
import { HttpError, page } from "@/adapters/web/mod.ts";
import { EmptyState } from "@/components/EmptyState.tsx";
import { Icon } from "@/components/Icon.tsx";
import { alertIcon, refreshIcon, signpostIcon } from "@/components/icons.ts";
import { Shell } from "@/components/layout/Shell.tsx";
import { withQuery } from "@/components/links.ts";

const ADVICE: Record<number, MessageKey> = {
  403: "NotAllowed",
  404: "PageNotFoundAdvice",
  413: "FormTooLarge",
  422: "FormUnreadable",
  429: "TooManyRequests",
};

export const handler = define.handlers<{ status: number }>({
  GET({ error, state }) {
    const status = error instanceof HttpError ? error.status : 500;
    state.title = state.t(status === 404 ? "PageNotFound" : status === 403 ? "NoAccess" : "FailureHeading");
    return page({ status }, { status });
  },
});

export default define.page<{ status: number }>(function ErrorPage({ data: { status }, state, url }) {
  const { t, title } = state;
  const advice = t(ADVICE[status] ?? "FailureAdvice");
  return (
    <Shell state={state} url={url}>
      {state.actor.kind === "visitor" && <h1 class="visually-hidden">{title}</h1>}
      {status === 404 || status === 403
        ? (
          <EmptyState icon={signpostIcon} heading={title} advice={advice}>
            <a class="button button-primary" href="/">{t("ToStartPage")}</a>
          </EmptyState>
        )
        : (
          <EmptyState icon={alertIcon} heading={title} advice={advice}>
            <a class="button button-primary" href={withQuery(url, {})}>
              <Icon of={refreshIcon} />
              {t("Refresh")}
            </a>
            <a class="button" href="/">{t("Ignore")}</a>
          </EmptyState>
        )}
    </Shell>
  );
});
