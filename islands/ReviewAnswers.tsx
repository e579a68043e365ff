import { useEffect } from "react";

/**
 * Sends an answer in one round trip, where a form takes two: the server gives the next page in place of a redirect
 * to it, and its `data-review` part replaces this one's.
 */
export default function ReviewAnswers(): null {
  useEffect(() => {
    document.addEventListener("submit", onSubmit);
    return () => document.removeEventListener("submit", onSubmit);
  }, []);
  return null;
}

/** The next card moves in under the finger, so a double tap would answer for a trip that nobody has read. */
const DOUBLE_TAP_MS = 500;

let answeredAt = -Infinity;
const leftToBrowser = new WeakSet<HTMLFormElement>();

async function onSubmit(event: SubmitEvent): Promise<void> {
  const { submitter } = event;
  const form = event.target as HTMLFormElement;
  const [part, card] = [form.closest<HTMLElement>("[data-review]"), form.closest(".review-card")];
  if (!part || !card || leftToBrowser.delete(form)) return;
  event.preventDefault();
  if (event.timeStamp - answeredAt < DOUBLE_TAP_MS) return;
  answeredAt = event.timeStamp;
  const body = new FormData(form, submitter);
  const setBusy = (busy: boolean): void => {
    // The cards are about to move, so a tap on another could land on the wrong trip.
    part.inert = busy;
    card.ariaBusy = String(busy);
  };
  setBusy(true);
  const next = await nextPart(form.getAttribute("action") ?? "", body).catch(() => null);
  if (next) {
    keepDrafts(part, card, next);
    return show(next, part);
  }
  // A refusal, an ended session or no connection: the browser shows those as it does without a script.
  setBusy(false);
  leftToBrowser.add(form);
  form.requestSubmit(submitter);
}

async function nextPart(address: string, body: FormData): Promise<HTMLElement | null> {
  body.set("inPlace", "1");
  const response = await fetch(address, { method: "POST", body, redirect: "manual" });
  if (!response.ok) return null;
  return new DOMParser().parseFromString(await response.text(), "text/html").querySelector("[data-review]");
}

/** What has been typed or ticked in the other cards. */
function keepDrafts(part: HTMLElement, answered: Element, next: HTMLElement): void {
  for (const card of part.querySelectorAll<HTMLElement>("[data-question]")) {
    if (card === answered) continue;
    const again = next.querySelector(`[data-question="${card.dataset.question}"]`);
    for (const field of card.querySelectorAll<HTMLInputElement>("[name=text], [name=always]")) {
      const same = again?.querySelector(`[name=${field.name}]`);
      if (same) Object.assign(same, { value: field.value, checked: field.checked });
    }
  }
}

function show(next: HTMLElement, part: HTMLElement): void {
  // It is about something before this answer.
  document.querySelector(".banners > .notice")?.remove();
  part.replaceWith(next);
  history.replaceState(history.state, "", next.dataset.review);
  const focused = document.getElementById(location.hash.slice(1)) ??
    next.querySelector<HTMLElement>(".notice-success, .review-card, .empty-state");
  focused?.setAttribute("tabindex", "-1");
  focused?.focus();
}
