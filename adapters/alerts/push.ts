import { type Alert, type Channels, Undeliverable } from "@/domain/alerts/mod.ts";
import { commitInOrder, put, type Store } from "@/domain/kernel/mod.ts";
import type { PushBrowser } from "@/domain/receivers/mod.ts";
import { described, isFinal, post, TIMEOUT_MS } from "./post.ts";
import { wordsOf } from "./wording.ts";

/** Those of Chrome, Firefox, Safari and Edge. */
const PUSH_SERVICES =
  /^(fcm\.googleapis\.com|[\w.-]+\.(push\.services\.mozilla|push\.apple|notify\.windows)\.com)$/;

const VAPID_KEY = ["keys", "vapid"];
const KEEP_S = 24 * 3600;

/** A service takes 4 kB. */
const MAX_BODY_LENGTH = 600;

interface VapidKeys {
  publicKey: string;
  privateKey: string;
}

export function pushChannel(store: Store, ownServices: readonly string[]): NonNullable<Channels["push"]> {
  let opened: Promise<VapidKeys> | undefined;
  const keys = (): Promise<VapidKeys> =>
    opened ??= vapidKeys(store).catch((cause: unknown) => {
      opened = undefined;
      throw cause;
    });

  function isKnown(endpoint: string): boolean {
    const url = URL.parse(endpoint);
    if (!url || url.username || url.password) return false;
    return ownServices.includes(url.origin) || (url.protocol === "https:" && PUSH_SERVICES.test(url.host));
  }

  return {
    isKnown,
    publicKey: async () => (await keys()).publicKey,
    async send(alert, browser) {
      if (!isKnown(browser.endpoint)) throw new Undeliverable("The push service is not a known one.");
      const answer = await post(browser.endpoint, await requestOf(alert, browser, await keys()), TIMEOUT_MS);
      if (answer.status < 300) return;
      const detail = described(answer, answer.text);
      throw isFinal(answer)
        ? new Undeliverable(detail, [404, 410].includes(answer.status))
        : new Error(detail);
    },
  };
}

async function requestOf(
  alert: Alert,
  { endpoint, p256dh, auth }: PushBrowser,
  keys: VapidKeys,
): Promise<Parameters<typeof post>[1]> {
  const { title, lines, path } = wordsOf(alert);
  // A reminder takes the place of its alarm in the phone's list.
  const tag = alert.kind === "summary" ? alert.id : alert.alarms[0]?.id ?? alert.id;
  const payload = JSON.stringify({ title, body: lines.join("\n").slice(0, MAX_BODY_LENGTH), path, tag });
  const { generateRequestDetails } = await library();
  try {
    const { headers, body } = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, payload, {
      ...{ TTL: KEEP_S, urgency: "high" },
      vapidDetails: { ...keys, subject: `mailto:${alert.subsite.email}` },
    });
    return { headers: headers as Record<string, string>, body: new Uint8Array(body) };
  } catch (cause) {
    throw new Undeliverable(
      `The browser's keys cannot be used: ${cause instanceof Error ? cause.message : cause}`,
      true,
    );
  }
}

async function vapidKeys(store: Store): Promise<VapidKeys> {
  const { value } = await store.get<VapidKeys>(VAPID_KEY);
  if (value) return value;
  const made = (await library()).generateVAPIDKeys();
  await commitInOrder(store, [{ writes: [put(VAPID_KEY, made)] }]);
  return made;
}

/** Loaded when it is first needed, since most starts need none of it. */
function library(): Promise<typeof import("./web-push.ts")> {
  return import("./web-push.ts");
}
