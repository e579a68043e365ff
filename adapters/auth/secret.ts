import { createHash, timingSafeEqual } from "node:crypto";

/** Whether the `Authorization` header is exactly this. The time that it takes tells nothing of the secret. */
export function bearsSecret(req: Request, secret: string): boolean {
  const digest = (text: string): Uint8Array => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(req.headers.get("authorization") ?? ""), digest(secret));
}
