// Order matters: each of these also names those after it.
const BROWSERS = [
  ["Edg", "Edge"],
  ["OPR", "Opera"],
  ["SamsungBrowser", "Samsung Internet"],
  ["Firefox", "Firefox"],
  ["FxiOS", "Firefox"],
  ["Chrome", "Chrome"],
  ["CriOS", "Chrome"],
  ["Safari", "Safari"],
];
const SYSTEMS = [
  ["iPhone", "iPhone"],
  ["iPad", "iPad"],
  ["Android", "Android"],
  ["Windows", "Windows"],
  ["Mac OS", "Mac"],
  ["Linux", "Linux"],
];

/** Enough of a User-Agent for its owner to recognise. */
export function browserName(userAgent: string): string {
  const found = [BROWSERS, SYSTEMS].flatMap((names) =>
    names.find(([mark = ""]) => userAgent.includes(mark))?.[1] ?? []
  );
  return found.join(", ") || userAgent.slice(0, 40) || "–";
}
