import { type ReactElement, useState } from "react";
import type { Texts } from "@/adapters/i18n/mod.ts";

export const PUSH_TEXTS = ["PushInThisBrowser", "PushUnsupported", "PushBlocked", "PushFailed"] as const;

interface PushButtonProps {
  publicKey: string;
  /** Where the subscription is posted. */
  target: string;
  texts: Texts<typeof PUSH_TEXTS>;
}

export default function PushButton({ publicKey, target, texts }: PushButtonProps): ReactElement {
  const [problem, setProblem] = useState("");

  async function subscribe(form: HTMLFormElement): Promise<void> {
    if (!("PushManager" in globalThis)) return setProblem(texts.PushUnsupported);
    if (await Notification.requestPermission() !== "granted") return setProblem(texts.PushBlocked);
    await navigator.serviceWorker.register("/service-worker.js");
    const { pushManager } = await navigator.serviceWorker.ready;
    const options = { userVisibleOnly: true, applicationServerKey: publicKey };
    // One that was made with another key must go first.
    const subscription = await pushManager.subscribe(options).catch(async () => {
      await (await pushManager.getSubscription())?.unsubscribe();
      return await pushManager.subscribe(options);
    });
    const { endpoint, keys } = subscription.toJSON();
    for (const [name, value] of Object.entries({ action: "subscribe", endpoint, ...keys })) {
      form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    }
    form.submit();
  }

  return (
    <form
      class="needs-script"
      method="post"
      action={target}
      onSubmit={(event) => {
        event.preventDefault();
        subscribe(event.currentTarget).catch(() => setProblem(texts.PushFailed));
      }}
    >
      <button class="button" type="submit">{texts.PushInThisBrowser}</button>
      <p class="field-problem" role="status">{problem}</p>
    </form>
  );
}
