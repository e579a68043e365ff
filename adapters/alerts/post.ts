import { SECOND_MS } from "@/domain/kernel/mod.ts";

const MAX_ANSWER_LENGTH = 4000;

export const TIMEOUT_MS = 10 * SECOND_MS;

export interface Answer {
  status: number;
  text: string;
}

/** It follows no redirect, and what it throws is fit to show: a network error's own text would hold the address. */
export async function post(
  url: string,
  request: { headers: Record<string, string>; body: BodyInit },
  timeoutMs: number,
): Promise<Answer> {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const response = await fetch(url, { ...request, method: "POST", redirect: "manual", signal });
    let text = "";
    for await (const piece of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      if ((text += piece).length > MAX_ANSWER_LENGTH) break;
    }
    return { status: response.status, text };
  } catch (cause) {
    throw new Error(signal.aborted ? `No answer in ${timeoutMs / SECOND_MS} s.` : "No connection.", {
      cause,
    });
  }
}

export function described({ status }: Answer, text: string): string {
  return `${status} ${text.replaceAll(/<[^>]*>|[\p{Cc}\s]+/gu, " ").trim()}`.trim();
}

/** A fault in the request itself, as opposed to one on the other side or in the operator's account there. */
export function isFinal({ status }: Answer): boolean {
  return status >= 400 && status < 500 && ![401, 402, 408, 429].includes(status);
}
