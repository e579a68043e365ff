import { useEffect } from "react";

/** A form that is answered with a file leaves its page standing, and must work again. */
const WAIT_MS = 10_000;

/** Ignores a second press while a form is on its way, which would be told that what it adds is there already. */
export default function SubmitOnce(): null {
  useEffect(() => addEventListener("submit", onSubmit), []);
  return null;
}

function onSubmit(event: SubmitEvent): void {
  const form = event.target as HTMLFormElement;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => form.ariaBusy = null, WAIT_MS);
}
