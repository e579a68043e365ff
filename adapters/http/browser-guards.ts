/** Whether another site made the browser send this. A program that sends neither header carries no stolen cookie. */
export function isCrossSite(req: Request, publicUrl: string): boolean {
  const site = req.headers.get("sec-fetch-site");
  if (site && site !== "same-origin" && site !== "none") return true;
  const origin = req.headers.get("origin");
  if (!origin || site === "same-origin") return false;
  return origin !== publicUrl && URL.parse(origin)?.host !== new URL(req.url).host;
}

export function securityHeaders(
  { publicUrl, tileUrl }: { publicUrl: string; tileUrl: string | null },
): Record<string, string> {
  const tileOrigin = tileUrl?.match(/^https?:\/\/[^/]+/)?.[0].replace(/[^/.]*\{s\}[^/.]*/, "*") ?? "";
  return {
    "content-security-policy": [
      "default-src 'self'",
      `img-src 'self' data: ${tileOrigin}`.trim(),
      "object-src 'none'",
      "base-uri 'none'",
      "form-action 'self'",
      "frame-ancestors 'none'",
    ].join("; "),
    // Tile servers require a Referer. They get the origin and never the path.
    "referrer-policy": "strict-origin-when-cross-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "private, no-store",
    ...publicUrl.startsWith("https:") && { "strict-transport-security": "max-age=31536000" },
  };
}
