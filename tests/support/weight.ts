import { gzipSync } from "node:zlib";
import { newPage, WIDE } from "./browser.ts";

const BUDGET_WITHOUT_MAP = 30_000;
const BUDGET_WITH_MAP = 100_000;

/** Each page with what must have appeared before it counts as loaded. */
export const WEIGHED_PAGES = [
  { name: "Login", path: "/", ready: ".login", budget: BUDGET_WITHOUT_MAP, visitor: true },
  {
    name: "Registration",
    path: "/user/register",
    ready: ".wizard",
    budget: BUDGET_WITHOUT_MAP,
    visitor: true,
  },
  {
    name: "Users, with a dialog open",
    path: "/administration/user-accounts?dialog=add",
    ready: "dialog:modal",
    budget: BUDGET_WITHOUT_MAP,
  },
  {
    name: "List of units",
    path: "/user/edit-terminal-list",
    ready: ".unit-name",
    budget: BUDGET_WITHOUT_MAP,
  },
  {
    name: "A unit's tracker",
    path: "/user/edit-terminal/tracker?imei=990000000000010",
    ready: ".copyable",
    budget: BUDGET_WITHOUT_MAP,
  },
  {
    name: "The trip log report",
    path: "/user/reports/triplog",
    ready: ".report-table",
    budget: BUDGET_WITHOUT_MAP,
  },
  {
    name: "30 days of a sensor",
    path: "/user/edit-terminal/bluetooth?mac=02DE00410001&days=30",
    ready: ".chart",
    budget: BUDGET_WITHOUT_MAP,
  },
  {
    name: "Rules, with a dialog open",
    path: "/user/places/rules?dialog=add",
    ready: "dialog:modal",
    budget: BUDGET_WITHOUT_MAP,
  },
  {
    name: "A new place",
    path: "/user/places/add-edit-places?q=Solna",
    ready: ".circle-centre",
    budget: BUDGET_WITH_MAP,
  },
  { name: "Alarms", path: "/user/alarms", ready: ".alarm-row", budget: BUDGET_WITHOUT_MAP },
  {
    name: "A new alarm receiver",
    path: "/administration/configure-alarm-receiver?dialog=receiver",
    ready: "dialog:modal",
    budget: BUDGET_WITHOUT_MAP,
  },
  {
    name: "Theft mode",
    path: "/user/edit-terminal/theft?imei=990000000000077",
    ready: ".alarm-dot",
    budget: BUDGET_WITH_MAP,
  },
  {
    name: "Car schedule, with a dialog open",
    path: "/user/car-schedule?dialog=add",
    ready: "dialog:modal",
    budget: BUDGET_WITHOUT_MAP,
  },
  { name: "Review", path: "/user/create-triplog/review", ready: ".review-card", budget: BUDGET_WITHOUT_MAP },
  { name: "Not found", path: "/user/nothing", ready: ".empty-state", budget: BUDGET_WITHOUT_MAP },
  { name: "Live map", path: "/user/realtime-tracking", ready: ".marker", budget: BUDGET_WITH_MAP },
  {
    name: "Trip log with a route open",
    path: "/user/create-triplog",
    ready: "path.route-line",
    budget: BUDGET_WITH_MAP,
  },
];

/** The gzipped bytes of all that a first visit fetches, map tiles aside. A stream counts with its snapshot. */
export async function weigh(browser, url, session, { path, ready, visitor }) {
  const page = await newPage(browser, { viewport: WIDE });
  const [name, value] = session.cookie.split("=");
  if (!visitor) await page.browserContext().setCookie({ name, value, domain: "127.0.0.1" });
  const fetched = new Set([path, "/favicon.svg"]);
  page.on(
    "request",
    (request) => request.url().startsWith(url) && fetched.add(request.url().slice(url.length)),
  );
  await page.goto(url + path);
  await page.waitForSelector(ready);
  await page.browserContext().close();

  let bytes = 0;
  for (const address of [...fetched].filter((address) => !/^\/(basemap|assets\/favicon)/.test(address))) {
    const response = visitor ? await fetch(url + address) : await session(address);
    bytes +=
      gzipSync(address.endsWith("/stream") ? await firstSnapshot(response) : await response.bytes()).length;
  }
  return bytes;
}

async function firstSnapshot(response) {
  let text = "";
  for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
    if (/event: snapshot\n.*\n\n/.test(text += piece)) break;
  }
  return text;
}
