// Finds pages as a person would, by following links, so that a new page or dialog is covered without being named.
import { DomUtils, parseDocument } from "htmlparser2";
import { ADMINISTRATOR, emailOf, PASSWORD, STAFF, VEHICLES } from "@/adapters/demo/company.ts";
import { createRouter } from "@/adapters/web/router.ts";
import { manifest } from "@/fresh.gen.ts";

const findRoute = createRouter(Object.keys(manifest.routes));

/** The routes that render something. The rest give files, data or redirects. */
export const PAGE_FILES = Object.keys(manifest.routes)
  .filter((file) => manifest.routes[file].default && !/(^|\/)_/.test(file));

/** Who walks the demo, and the pages that they reach from outside it: by mail, QR code or a mistake. */
export const WALKERS = {
  visitor: {
    starts: [
      "/",
      "/user/reset-password?_c=dead",
      "/account/deletion",
      "/setup",
      "/user/alerts",
      "/stolen?_c=dead",
    ],
  },
  administrator: {
    email: ADMINISTRATOR.email,
    starts: [
      "/user/realtime-tracking",
      `/user/check-in?imei=${VEHICLES[4].imei}`,
      "/user/purposes-and-projects",
    ],
  },
  driver: { email: emailOf("Linnea"), starts: ["/user/realtime-tracking"] },
  ...Object.fromEntries(STAFF.map(({ role, email }) => [role, { email, starts: ["/"] }])),
};

/** Fetches as that walker, without following redirects. */
export async function sessionOf(demo, { email }) {
  if (email) return await demo.browse(email, PASSWORD);
  return (path, init) => fetch(demo.url + path, { redirect: "manual", ...init });
}

export function fileOf(path) {
  return findRoute(urlOf(path).pathname)?.file;
}

/** Addresses that differ only in which thing they show are one view. */
export function viewOf(path) {
  const { pathname, searchParams } = urlOf(path);
  const named = /\[(report|country)\]/.test(fileOf(path) ?? "") || !fileOf(path);
  return [named ? pathname : fileOf(path), searchParams.get("dialog"), searchParams.get("format")].join(" ");
}

/** More sets of query names than this add little, and a report has dozens. */
const VARIANTS_OF_A_VIEW = 4;

/** Gives a few pages of each view, and the addresses of the files that they link to. */
export async function crawl(open, starts, { lang = "en" } = {}) {
  const [pages, files, variants] = [[], [], new Map()];
  const queue = starts.map((path) => ({ path, from: null }));
  for (const { path, from } of queue) {
    const { searchParams } = urlOf(path);
    const seen = variants.get(viewOf(path)) ?? new Set();
    const names = [...new Set(searchParams.keys())].sort().join();
    if (from && (seen.has(names) || seen.size >= VARIANTS_OF_A_VIEW)) continue;
    variants.set(viewOf(path), seen.add(names));
    if (searchParams.has("format")) {
      if (seen.size === 1) files.push(path);
      continue;
    }
    const response = await open(path, { headers: { "accept-language": lang } });
    const location = response.headers.get("location");
    if (location || !response.headers.get("content-type")?.startsWith("text/html")) {
      await response.body?.cancel();
      if (location) queue.push({ path: location, from: path });
      else files.push(path);
      continue;
    }
    const document = parseDocument(await response.text());
    pages.push({ path, from, status: response.status, document });
    for (const { attribs: { href = "#" } } of elementsIn(document, "a")) {
      const url = new URL(href, urlOf(path));
      const isOwn = url.origin === urlOf("/").origin && !href.startsWith("#") &&
        !url.searchParams.has("lang");
      if (isOwn) queue.push({ path: url.pathname + url.search, from: path });
    }
  }
  return { pages, files };
}

export function elementsIn(node, ...names) {
  return DomUtils.findAll(({ name }) => names.length === 0 || names.includes(name), node.children);
}

/** All that a reader sees or hears, piece by piece. */
export function textsIn(document, { skipping = () => false } = {}) {
  const isSkipped = (node) =>
    node.attribs && (node.name === "script" || skipping(node) || isSkipped(node.parent));
  return elementsIn(document).filter((element) => !isSkipped(element)).flatMap(({ children, attribs }) => [
    ...children.filter(({ type }) => type === "text").map(({ data }) => data),
    ...["aria-label", "title", "placeholder", "alt", "data-label"].flatMap((name) => attribs[name] ?? []),
  ]);
}

function urlOf(path) {
  return new URL(path, "http://demo.invalid");
}
