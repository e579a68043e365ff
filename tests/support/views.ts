// The states of the demo's pages that following the first link of each kind would miss.
import { SENSORS, VEHICLES } from "@/adapters/demo/company.ts";
import { hydrated, newPage } from "./browser.ts";
import { crawl, sessionOf, viewOf, WALKERS } from "./crawl.ts";

const unit = (tab, index) => `/user/edit-terminal/${tab}?imei=${VEHICLES[index].imei}`;

/** `ready` is what scripts draw, and `then` is what `click` brings out. */
const STATES = {
  visitor: [
    { path: "/", click: ".login .button-primary", then: ".field-problem" },
    { path: "/user/register?new=1", click: ".wizard-kinds button", then: "[name=country]" },
  ],
  administrator: [
    { path: "/user/realtime-tracking", ready: ".marker", click: ".unit-row", then: ".unit-card" },
    { path: "/user/create-triplog", click: ".trip-way a", then: "path.route-line" },
    { path: "/user/create-triplog?undo=2.abc", click: ".trip-tick input", then: ".chosen-trips" },
    {
      path: "/user/create-triplog?from=2020-01-01&to=2020-01-02",
      click: ".filters summary",
      then: "details[open]",
    },
    { path: "/user/create-triplog?from=soon" },
    { path: "/user/create-triplog/congestionreportnew" },
    { path: "/user/create-triplog/edit?ids=a,b" },
    { path: `/user/create-triplog/passages?imei=${VEHICLES[5].imei}` },
    { path: "/user/nothing", click: ".header summary", then: "details[open]" },
    { path: "/user/profile?dialog=password&notice=Saved" },
    { path: `/user/edit-terminal/bluetooth?mac=${SENSORS[0].mac}&days=30` },
    ...["tracker", "outputs", "features", "sensors", "service"].map((tab) => ({ path: unit(tab, 0) })),
    ...["tax", "autoplan"].map((tab) => ({ path: unit(tab, 3) })),
    ...["odometer", "drivers"].map((tab) => ({ path: unit(tab, 4) })),
    { path: unit("alarms", 7) },
    { path: unit("theft", 6), ready: ".alarm-dot" },
    ...["theft/description", "theft/report"].map((tab) => ({ path: unit(tab, 6) })),
    { path: "/administration/bulk-tasks/new?all=1" },
    { path: "/administration/feature-profiles?dialog=add", click: "[value=geozones]", then: ".zone-fields" },
    { path: "/user/geofences", ready: ".zone-name", click: ".place-name", then: ".circle-handle" },
    {
      path: "/user/geofences/add-edit-geofences",
      click: "[name=paused][type=checkbox]",
      then: ".weekly-hours",
    },
    {
      path: `/user/alarms?imei=${VEHICLES[9].imei}`,
      click: "tr:has(.is-security) .place-name",
      then: ".alarm-dot",
    },
    { path: "/user/car-schedule", click: "[href*='month=']", then: "dialog:modal" },
    { path: "/user/places/add-edit-places?q=Solna", ready: ".circle-centre" },
    { path: "/user/reports/summary", click: ".report-more > summary", then: "details[open]" },
    { path: "/administration/account-settings/data?dialog=retention&positionMonths=1&tripMonths=12" },
  ],
};

export function crawlAs(name, open, { starts = [], ...options } = {}) {
  return crawl(
    open,
    [...(STATES[name] ?? []).map(({ path }) => path), ...WALKERS[name].starts, ...starts],
    options,
  );
}

/** Every view that the walker can reach, once, and the states above. */
export async function viewsOf(demo, name) {
  const session = await sessionOf(demo, WALKERS[name]);
  const { pages } = await crawlAs(name, session);
  const states = STATES[name] ?? [];
  const seen = new Set(states.map(({ path }) => viewOf(path)));
  const found = pages.filter(({ path }) => !seen.has(viewOf(path)) && seen.add(viewOf(path)));
  return { session, views: [...states, ...found.map(({ path }) => ({ path }))] };
}

export async function pageWith(browser, { cookie }, options) {
  const page = await newPage(browser, options);
  const [name, value] = cookie?.split("=") ?? [];
  if (cookie) await page.browserContext().setCookie({ name, value, domain: "127.0.0.1" });
  return page;
}

export async function show(page, url, { path, ready }) {
  await page.goto(url + path);
  if (await page.$("[data-island]")) await hydrated(page);
  if (await page.$(".map")) await page.waitForSelector(".leaflet-container");
  if (ready) await page.waitForSelector(ready);
}

export async function bringOut(page, { click, then }) {
  await page.click(click);
  await page.waitForSelector(then);
}
