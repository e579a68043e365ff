import { refusalText } from "@/adapters/http/answers.ts";
import { define } from "@/adapters/http/page-state.ts";
import type { MessageKey } from "@/adapters/i18n/mod.ts";
import { HttpError, page } from "@/adapters/web/mod.ts";
import { EmptyState } from "@/components/EmptyState.tsx";
import { Icon } from "@/components/Icon.tsx";
import { alertIcon, refreshIcon, signpostIcon } from "@/components/icons.ts";
import { Shell } from "@/components/layout/Shell.tsx";
import { withQuery } from "@/components/links.ts";
import { type Refusal, StoreFault } from "@/domain/kernel/mod.ts";

const ADVICE: Record<number, MessageKey> = {
  403: "NotAllowed",
  404: "PageNotFoundAdvice",
  413: "FormTooLarge",
  422: "FormUnreadable",
  429: "TooManyRequests",
  503: "NothingCanBeSaved",
};

interface Data {
  status: number;
  advice: string;
}

export const handler = define.handlers<Data>({
  GET({ error, state }) {
    const status = error instanceof HttpError ? error.status : error instanceof StoreFault ? 503 : 500;
    // A refusal can say more than that the door is shut, such as who has locked a unit or whom to ask for it.
    const isShut = error instanceof HttpError && (status === 403 || status === 404);
    const refusal = isShut ? error.cause as Refusal | undefined : undefined;
    const lacksAccess = status === 403 || refusal?.problems.some(({ key }) => key === "NoAccessToTracker");
    state.title = state.t(lacksAccess ? "NoAccess" : status === 404 ? "PageNotFound" : "FailureHeading");
    const advice = refusal ? refusalText(refusal, state.t) : state.t(ADVICE[status] ?? "FailureAdvice");
    return page({ status, advice }, { status });
  },
});

export default define.page<Data>(function ErrorPage({ data: { status, advice }, state, url }) {
  const { t, title } = state;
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
