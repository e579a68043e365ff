import type { ReactElement } from "react";
import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState, todayOf } from "@/adapters/http/page-state.ts";
import { seeOther } from "@/adapters/web/mod.ts";
import { Chip } from "@/components/Chip.tsx";
import { EmptyState } from "@/components/EmptyState.tsx";
import { ActionProblems } from "@/components/forms/Forms.tsx";
import { checkIcon } from "@/components/icons.ts";
import { asBack, backIn, PATHS, withQuery } from "@/components/links.ts";
import { LogbookPage } from "@/components/logbook/LogbookPage.tsx";
import { answerIn, ReviewCard } from "@/components/logbook/ReviewCard.tsx";
import { type TripLists, tripListsOf } from "@/components/logbook/TripFields.tsx";
import { afterEdit, UndoToast } from "@/components/logbook/UndoToast.tsx";
import { Notice } from "@/components/Notice.tsx";
import { pageInUrl, Pager } from "@/components/Pager.tsx";
import { UnexplainedNotice } from "@/components/logbook/Readings.tsx";
import { monthPath } from "@/components/logbook/months.tsx";
import { daysOfMonth, getDueMonth, monthInput, monthInWords } from "@/domain/attestation/mod.ts";
import { succeed } from "@/domain/kernel/mod.ts";
import { answerReview, type Inbox, readInbox, undoAnswer } from "@/domain/review/mod.ts";
import ReviewAnswers from "@/islands/ReviewAnswers.tsx";

const CARDS_ON_A_PAGE = 10;
/** The address tells what the last answer made, for as long as it can be undone. */
const NOTHING_MADE = { made: null, place: null, addressed: null };

interface Data extends Inbox {
  page: number;
  lists: TripLists;
  /** Read once nothing is left to review. */
  dueMonth: string | null;
}

export const handler = formHandlers<PortalState, Data, URL>({
  title: "Review",
  async load({ state, url }) {
    const { searchParams } = url;
    const ask = asker(state);
    const month = monthIn(url);
    const search = {
      ...month ? daysOfMonth(month) : { from: searchParams.get("from") },
      everyone: searchParams.get("everyone"),
      userId: searchParams.get("user"),
      limit: CARDS_ON_A_PAGE,
    };
    const read = async (page: number): Promise<Inbox & { page: number }> => ({
      ...await ask(readInbox, { ...search, offset: (page - 1) * CARDS_ON_A_PAGE }),
      page,
    });
    const asked = await read(pageInUrl(url));
    // The last card of a page has just been answered.
    const inbox = asked.items.length === 0 && asked.page > 1 ? await read(1) : asked;
    const dueMonth = inbox.total === 0 ? await ask(getDueMonth) : null;
    return { ...inbox, dueMonth, lists: await tripListsOf(ask) };
  },
  actions: {
    async answer({ url, state: { deps, actor } }, fields) {
      const answered = await answerReview(deps, actor, answerIn(fields));
      if (!answered.ok) return answered;
      const { ruleId, placeIds, addressedIds } = answered.value;
      const index = Number(fields.index);
      // A rule can take away cards before this one too.
      const next = afterEdit(
        withQuery(url, { made: ruleId, place: placeIds, addressed: addressedIds }),
        answered.value,
      ) +
        (index > 0 && !ruleId ? `#item-${index}` : "");
      // The island wants the page at that address at once. A notice lies outside the part that it replaces.
      return succeed(fields.inPlace && answered.value.editId ? new URL(next, url) : seeOther(next));
    },
    undo: submitThen(
      undoAnswer,
      (_, { url }) => withQuery(url, { ...NOTHING_MADE, notice: "Undone" }),
      (fields, { url: { searchParams } }) => ({
        ...fields,
        ruleId: searchParams.get("made"),
        placeIds: searchParams.getAll("place"),
        addressedIds: searchParams.getAll("addressed"),
      }),
    ),
  },
});

export default definePortal.page<FormPage<Data, URL>>(function Review({ data, state, url: asked }) {
  const url = data.shown ?? asked;
  return (
    <LogbookPage state={state} url={url} narrow>
      <div class="stack" data-review={url.search + url.hash}>
        <Questions {...data} state={state} url={url} />
        <UndoToast url={url} t={state.t} />
      </div>
      {data.loaded.total > 0 && <ReviewAnswers />}
    </LogbookPage>
  );
});

function Questions(
  { loaded, form, state, url }: FormPage<Data, URL> & { state: PortalState; url: URL },
): ReactElement {
  const { items, total, unexplained, lists, page, from, dueMonth } = loaded;
  const { t, actor, language } = state;
  const month = monthIn(url);
  const since = formatOf(state).date(from);
  const made = url.searchParams.get("made");
  const pageUrl = withQuery(url, NOTHING_MADE);
  const here = asBack(pageUrl);
  const toMonth = month
    ? backIn(url) ?? monthPath(month, url.searchParams.get("user"))
    : dueMonth && monthPath(dueMonth);
  const everyone = url.searchParams.get("everyone") === "1";
  const answer = form("answer");
  return (
    <>
      <ActionProblems
        form={form}
        actions={items.some(({ trip }) => trip.id === answer.values.id) ? ["undo"] : ["undo", "answer"]}
      />
      {made && (
        <Notice kind="success">
          {t("RuleWasMade")} <a href={PATHS.rules}>{t("SeeYourRules")}</a>
        </Notice>
      )}
      <div class="lead">
        <p>
          {month
            ? total > 0 &&
              t("TripsOfMonthNeedAttention", { count: total, month: monthInWords(month, language) })
            : t("TripsNeedAttention", { count: total, since })}{" "}
          {month && toMonth && total > 0 && <a href={toMonth}>{t("BackToMonth")}</a>}
          {!month && !url.searchParams.has("from") && (
            <a
              href={withQuery(pageUrl, {
                from: `${todayOf(state).with({ day: 1 }).subtract({ months: 11 })}`,
                page: null,
              })}
            >
              {t("LookAYearBack")}
            </a>
          )}
        </p>
        {actor.administrator && lists.drivers.length > 1 && !url.searchParams.has("user") && (
          <div class="chips">
            {([["MyTrips", null], ["EveryonesTrips", "1"]] as const).map(([label, value]) => (
              <Chip
                key={label}
                to={withQuery(pageUrl, { everyone: value, page: null })}
                current={everyone === (value !== null)}
              >
                {t(label)}
              </Chip>
            ))}
          </div>
        )}
      </div>
      <UnexplainedNotice items={unexplained} back={here} state={state} />
      {total === 0
        ? (
          <EmptyState
            icon={checkIcon}
            heading={t("AllReviewed")}
            advice={t(toMonth ? "NoQuestionsLeft" : "AllReviewedAdvice")}
          >
            <a class="button button-primary" href={toMonth ?? PATHS.months}>
              {t(toMonth ? "FinishMonth" : "Months")}
            </a>
          </EmptyState>
        )
        : (
          <ol class="review-cards">
            {items.map((item, index) => (
              <ReviewCard
                key={item.trip.id}
                item={item}
                index={index}
                form={answer}
                lists={lists}
                from={from}
                back={here}
                state={state}
              />
            ))}
          </ol>
        )}
      <Pager of={{ page, pages: Math.max(1, Math.ceil(total / CARDS_ON_A_PAGE)) }} url={pageUrl} t={t} />
    </>
  );
}

/** Set when a month's page has led here. */
function monthIn({ searchParams }: URL): string | undefined {
  return monthInput.safeParse(searchParams.get("month")).data;
}
