// One question about one trip. Each button is a whole answer, held in its value as a query string.
import type { ReactElement } from "react";
import type { Fields } from "@/adapters/http/body.ts";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import { MINUTE_MS } from "@/domain/kernel/mod.ts";
import { MAX_ADDRESS_LENGTH } from "@/domain/places/mod.ts";
import type { InboxItem } from "@/domain/review/mod.ts";
import { isPrivate, MAX_PURPOSE_LENGTH } from "@/domain/trips/mod.ts";
import type { Form } from "../forms/form.ts";
import { PostForm } from "../forms/Forms.tsx";
import { momentAsTyped } from "../forms/moment-field.ts";
import { PATHS, withQuery } from "../links.ts";
import { itemOptions } from "../options.ts";
import type { TripLists } from "./TripFields.tsx";
import { timesText, tripPath, wayText } from "./words.ts";

const MAX_BUTTONS = 5;
/** Beside the three types, which must stay easy to find. */
const MAX_PURPOSES_WITH_TYPE = 2;

interface Offer {
  text: string;
  answer: Record<string, string>;
  tone?: string;
}

const QUESTIONS: Record<InboxItem["need"], { question: MessageKey; field?: string; always?: MessageKey }> = {
  type: { question: "AskType", field: "type", always: "AlwaysDoThis" },
  driver: { question: "AskDriver" },
  purpose: { question: "AskPurpose", field: "purpose", always: "AlwaysDoThis" },
  startAddress: { question: "AskStartAddress", field: "startAddress", always: "AlwaysThisAddress" },
  stopAddress: { question: "AskStopAddress", field: "stopAddress", always: "AlwaysThisAddress" },
  gap: { question: "AskGap", field: "gapNote" },
};

/** What was typed wins over the button, since Enter presses the first one. For the type, it is the purpose. */
export function answerIn({ id, always, alikeFrom, answer, field, text }: Fields): Fields {
  const pressed = Object.fromEntries(new URLSearchParams(`${answer ?? ""}`));
  const isTyped = typeof text === "string" && text.trim() !== "" && (field !== "driverId" || !answer);
  const typed = field === "type"
    ? { ...answer ? pressed : { type: "business" }, purpose: text }
    : { [String(field)]: text };
  return { ...isTyped ? typed : pressed, id, always, alikeFrom };
}

interface CardProps {
  item: InboxItem;
  index: number;
  form: Form;
  lists: TripLists;
  /** The inbox's first day. */
  from: string;
  /** Its address. */
  back: string;
  state: PortalState;
}

export function ReviewCard({ item, index, form, lists, from, back, state }: CardProps): ReactElement {
  const { trip, need } = item;
  const { t, actor } = state;
  const format = formatOf(state);
  const { question, field, always } = QUESTIONS[need];
  const asked = t(question, { distance: format.distance(trip.gapBefore?.distanceM ?? 0) });
  const isRefused = form.values.id === trip.id;
  const mayRemember = always && trip.places?.stop && (trip.driverId ?? actor.userId) === actor.userId;
  return (
    <li class="review-card card" id={`item-${index}`} data-question={`${trip.id} ${need}`}>
      <header>
        <h2>
          <a href={tripPath(trip.id, back)}>{wayText(trip, t)}</a>
        </h2>
        <strong>{format.distance(trip.distanceM)}</strong>
        <p>
          {[timesText(trip, format), trip.unit.name, trip.driverId !== actor.userId && trip.driverName]
            .filter(Boolean).join(" · ")}
        </p>
      </header>
      <PostForm
        form={isRefused ? form : { ...form, problems: [] }}
        hidden={{ id: trip.id, index, field: field ?? "driverId", alikeFrom: from }}
      >
        <h3>{asked}</h3>
        {need === "driver" && isPrivate(trip) && <small>{t("NotHiddenWithoutDriver")}</small>}
        {mayRemember && (
          <label class="checkbox">
            <input type="checkbox" name="always" value="1" />
            <span>{t(always)}</span>
          </label>
        )}
        <div class="review-answers">
          {offersFor(item, lists, actor.userId, t).map(({ text, answer, tone }) => (
            <button
              key={text}
              class={`button ${tone ?? ""}`}
              type="submit"
              name="answer"
              value={`${new URLSearchParams(answer)}`}
            >
              {text}
            </button>
          ))}
          {need === "gap" && (
            <a class="button" href={withQuery(missedTripPath(item, actor.timeZone), { back })}>
              {t("AddTrip")}
            </a>
          )}
        </div>
        <div class="field review-own">
          {field
            ? (
              <input
                type="text"
                name="text"
                aria-label={need === "type" ? t("WriteBusinessPurpose") : asked}
                placeholder={t(need === "type" ? "WriteBusinessPurpose" : "WriteYourOwn")}
                maxlength={need.endsWith("Address") ? MAX_ADDRESS_LENGTH : MAX_PURPOSE_LENGTH}
                value={isRefused ? `${form.values.text ?? ""}` : undefined}
              />
            )
            : (
              <select name="text" aria-label={asked}>
                <option value="">{t("SomeoneElse")}</option>
                {itemOptions(lists.drivers).map(([id, name]) => <option key={id} value={id}>{name}</option>)}
              </select>
            )}
          <button class="button" type="submit">{t("Save")}</button>
        </div>
      </PostForm>
    </li>
  );
}

function offersFor(
  { need, trip, suggestions }: InboxItem,
  lists: TripLists,
  userId: string,
  t: Translate,
): Offer[] {
  const each = (field: string, texts: string[]): Offer[] =>
    texts.slice(0, MAX_BUTTONS).map((text) => ({ text, answer: { [field]: text } }));
  const purposes = [...suggestions.purposes, ...suggestions.defaultPurposes];
  switch (need) {
    case "type":
      return [
        { text: t("Business"), answer: { type: "business" }, tone: "is-business" },
        { text: t("Private"), answer: { type: "private" }, tone: "is-private" },
        { text: t("Other"), answer: { type: "other" }, tone: "is-other" },
        ...purposes.slice(0, MAX_PURPOSES_WITH_TYPE).map((purpose) => ({
          text: `${t("Business")}: ${purpose}`,
          answer: { type: "business", purpose },
        })),
        ...lists.kinds.slice(0, MAX_BUTTONS).map(({ id, name }) => ({ text: name, answer: { kindId: id } })),
      ];
    case "driver":
      return [{ text: t("IDrove"), answer: { driverId: userId }, tone: "is-business" }];
    case "purpose":
      return each("purpose", purposes);
    case "startAddress":
    case "stopAddress": {
      const town = trip.places?.[need].text ?? "";
      return [...each(need, suggestions[`${need}es`]), {
        text: t("KeepTown", { town }),
        answer: { [need]: town },
      }];
    }
    case "gap":
      return each("gapNote", [t("GapFerry"), t("GapTowed")]);
  }
}

function missedTripPath({ trip }: InboxItem, timeZone: string): string {
  return withQuery(PATHS.addTrip, {
    imei: trip.unit.tracker.imei,
    // A minute on, since the field drops the seconds.
    startAt: momentAsTyped((trip.gapBefore?.fromMs ?? trip.startMs) + MINUTE_MS, timeZone),
    stopAt: momentAsTyped(trip.startMs, timeZone),
    stopAddress: trip.places?.startAddress.text ?? null,
  });
}
