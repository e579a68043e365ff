import { z } from "zod";
import { type Alert, type Channels, Undeliverable } from "@/domain/alerts/mod.ts";
import { described, isFinal, post, TIMEOUT_MS } from "./post.ts";
import { wordsOf } from "./wording.ts";

/** Two parts. */
const MAX_LENGTH = 306;

export interface SmsSettings {
  provider: keyof typeof PROVIDERS;
  /** Null: the provider's own. */
  url: string | null;
  username: string;
  password: string;
  from: string;
}

interface Provider {
  url: string;
  path(username: string): string;
  fields(from: string, to: string, text: string): Record<string, string>;
}

const PROVIDERS = {
  "46elks": {
    url: "https://api.46elks.com",
    path: () => "/a1/sms",
    // The text tells where someone is, so the provider is asked not to keep it.
    fields: (from, to, message) => ({ from, to, message, dontlog: "message" }),
  },
  twilio: {
    url: "https://api.twilio.com",
    path: (sid) => `/2010-04-01/Accounts/${encodeURIComponent(sid)}/Messages.json`,
    fields: (from, To, Body) => ({
      [/^MG[\da-f]{32}$/.test(from) ? "MessagingServiceSid" : "From"]: from,
      To,
      Body,
    }),
  },
} satisfies Record<string, Provider>;

const maybeText = z.string().optional().catch(undefined);
const answerShape = z.object({ id: maybeText, sid: maybeText, status: maybeText, message: maybeText });

export function smsChannel(settings: SmsSettings, timeoutMs = TIMEOUT_MS): NonNullable<Channels["sms"]> {
  const { username, password, from } = settings;
  const provider: Provider = PROVIDERS[settings.provider];
  const url = (settings.url ?? provider.url).replace(/\/$/, "") + provider.path(username);
  const headers = {
    authorization: `Basic ${new TextEncoder().encode(`${username}:${password}`).toBase64()}`,
  };
  return {
    async send(alert, to) {
      const body = new URLSearchParams(provider.fields(from, to, smsText(alert)));
      const answer = await post(url, { headers, body }, timeoutMs);
      const { id, sid, status, message = answer.text } = fieldsIn(answer.text);
      const hasFailed = status === "failed" || status === "undelivered";
      if (answer.status < 300 && (id ?? sid) && !hasFailed) return;
      // 46elks refuses an empty balance like a bad number, but the operator can mend that.
      const isHopeless = hasFailed || (isFinal(answer) && !/credit|balance|funds/i.test(message));
      throw new (isHopeless ? Undeliverable : Error)(described(answer, message));
    },
  };
}

/** One character outside the GSM alphabet would more than double the price, so the formats' own are replaced. */
function smsText(alert: Alert): string {
  const { title, lines } = wordsOf(alert);
  const text = [`${alert.subsite.brand}: ${title}`, ...lines].join("\n")
    .replaceAll(/[^\S\n]/g, " ").replaceAll(/[−–]/g, "-").replaceAll("×", "x").replaceAll("°", "");
  const letters = [...text];
  return letters.length > MAX_LENGTH ? `${letters.slice(0, MAX_LENGTH - 3).join("")}...` : text;
}

function fieldsIn(text: string): z.output<typeof answerShape> {
  try {
    return answerShape.parse(JSON.parse(text));
  } catch {
    return {};
  }
}
