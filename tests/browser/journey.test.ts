import assert from "node:assert/strict";
import {
  follow,
  hydrated,
  launchBrowser,
  logInThroughForm,
  newPage,
  PHONE,
  textsOf,
  waitForText,
} from "../support/browser.ts";
import { addFleet, fleetSample, reportOnce } from "../support/fleet.ts";
import { eventually, TestServer } from "../support/server.ts";
import { drive, minutes, park, START_MS, track } from "../support/track.ts";

const MARKER = '.marker[aria-label="Test van"]';
const NOW_MS = START_MS + minutes(6) * 1000;

/** Where the marker is drawn, in pixels from the map's middle, once it has stopped gliding. */
function markerOffset(page) {
  return page.$eval(MARKER, async (marker) => {
    await Promise.all(marker.getAnimations().map((animation) => animation.finished.catch(() => {})));
    const [own, map] = [marker, marker.closest(".map")].map((element) => element.getBoundingClientRect());
    return {
      x: Math.round(own.x + own.width / 2 - map.x - map.width / 2),
      y: Math.round(own.y + own.height / 2 - map.y - map.height / 2),
    };
  });
}

async function start(options = {}, pageOptions = {}) {
  await using stack = new AsyncDisposableStack();
  const server = stack.use(await TestServer.start({ nowMs: NOW_MS, ...options }));
  const page = await newPage(stack.use(await launchBrowser()), pageOptions);
  const owner = await server.account();
  const held = stack.move();
  const logIn = () => logInThroughForm(page, server.url, owner.email);
  return { server, page, owner, logIn, [Symbol.asyncDispose]: () => held.disposeAsync() };
}

Deno.test("an owner logs in, sees the marker move with a TCP frame, and opens, replays and retypes the trip", async () => {
  await using scene = await start();
  const { server, page, owner } = scene;
  const samples = track([drive(minutes(5)), park(10)]);
  await scene.logIn();
  await page.waitForSelector(`.unit-card a[href="/user/edit-terminal/tracker?imei=${owner.imei}"]`);

  await server.send(owner.imei, samples.slice(0, 11));
  await waitForText(page, ".unit-card", "Driving · 36 km/h");
  await page.waitForSelector(`${MARKER} .pin-heading`);
  await page.waitForSelector("path.route-line.is-trail[d*=L]");
  await page.click(".unit-card [aria-pressed=true]");
  const before = await markerOffset(page);

  await server.send(owner.imei, samples.slice(11, 21));
  await eventually(async () => (await markerOffset(page)).y < before.y - 30, "the marker to move north");
  assert.equal((await markerOffset(page)).x, before.x);

  await page.click(".unit-card [aria-pressed=false]");
  await server.send(owner.imei, samples.slice(21));
  await waitForText(page, ".unit-card", "Parked since 09:05");
  await eventually(async () => Math.abs((await markerOffset(page)).y) <= 2, "the map to follow the marker");

  await follow(page, ".unit-card a");
  await page.click(".trip-way a");
  await page.waitForSelector("path.route-line.is-business");
  assert.deepEqual(await textsOf(page, ".route-panel h2, .route-facts strong"), [
    "Årsta → Kungsholmen",
    "3.0 km",
  ]);
  await page.click(".replay .button-primary");
  await page.waitForSelector("path.replay-dot");
  await waitForText(page, ".replay-speed", "36 km/h");

  await page.click(".switch [value=private]");
  await page.waitForSelector("path.route-line.is-private");
  assert.deepEqual(await textsOf(page, ".summary-type dd"), ["0.0 km", "3.0 km", "0.0 km"]);
  await eventually(async () => (await owner.trips(owner.imei))[0].type === "private");
  assert.deepEqual(page.problems, []);
});

Deno.test("the map says when its link drops, and resumes with what it missed", async () => {
  await using scene = await start();
  const { server, page, owner } = scene;
  const samples = track([drive(minutes(5)), park(10)]);
  await server.send(owner.imei, samples.slice(0, 11));
  await scene.logIn();
  await page.waitForSelector(MARKER);

  const { port } = server.milsten;
  await server.stop();
  await waitForText(page, ".live-offline", "Reconnecting");
  // The rest of the drive comes in while the server is on a port that the browser does not know.
  await server.resume();
  await server.send(owner.imei, samples.slice(11));
  server.env.PORT = `${port}`;
  await server.restart();
  await waitForText(page, ".unit-card", "Parked since 09:05");
  assert.equal(await page.$(".live-offline"), null);
});

Deno.test("a tap that cannot be saved is taken back, and says so", async () => {
  await using scene = await start({}, { viewport: PHONE });
  const { server, page, owner } = scene;
  await server.send(owner.imei, track([drive(60), park(10)]));
  await scene.logIn();
  await page.goto(`${server.url}/user/create-triplog`);
  await page.click(".day header button");
  await page.waitForSelector("path.route-line");
  await page.click(".route-panel header a");

  await server.stop();
  await page.click(".switch [value=private]");
  await waitForText(page, ".toast", "was not saved");
  await waitForText(page, ".switch [aria-pressed=true]", "Business");
});

Deno.test("without JavaScript the map is a table, and trips can be opened and retyped", async () => {
  await using scene = await start({}, { scripts: false });
  const { server, page, owner } = scene;
  await server.addUnit(owner, { name: "Boat" });
  await server.send(owner.imei, track([drive(minutes(5)), park(10)]));
  await scene.logIn();
  assert.deepEqual(await textsOf(page, "tbody tr"), [
    "Boat – Waiting for its first report – –",
    "Test van – Parked since 09:05 Kungsholmen 09:05",
  ]);
  assert.equal(await (await page.$(".live")).isVisible(), false);
  await page.type("[name=q]", "kungsh");
  await follow(page, ".filters button");

  await follow(page, "tbody a");
  await follow(page, ".trip-way a");
  assert.equal(await (await page.$(".route-sketch polyline")) !== null, true);
  await follow(page, ".switch [value=other]");
  assert.deepEqual(await textsOf(page, ".switch [aria-pressed=true]"), ["Other"]);
  assert.equal((await owner.trips(owner.imei))[0].type, "other");
});

Deno.test("2,000 units are clustered and windowed, and each can be found", async () => {
  await using scene = await start();
  const { server, page, owner } = scene;
  const imeis = await addFleet(server, owner, 2000);
  await reportOnce(server.trackerAddress, imeis, (index) => fleetSample(index, NOW_MS, 0));
  await server.drained();
  await scene.logIn();
  await waitForText(page, ".chip", "Driving 2000");

  const unitsOnMap = async () =>
    (await textsOf(page, ".marker")).reduce((sum, text) => sum + (Number(text) || 1), 0);
  await eventually(async () => await unitsOnMap() === 2000, "all units to be on the map");
  assert.ok((await page.$$(".marker")).length < 200);
  assert.ok((await page.$$(".unit-row")).length <= 40);
  await page.$eval(".unit-list", (list) => list.scrollTo(0, list.scrollHeight));
  await waitForText(page, ".unit-row", "Fleet 2000");

  await page.type(".search input", "fleet 1987");
  await page.waitForFunction(() => document.querySelectorAll(".unit-row").length === 1);
  await page.click(".unit-row");
  await page.waitForSelector('.marker[aria-label="Fleet 1987"] .is-chosen');
  assert.deepEqual(page.problems, []);
});

Deno.test("tiles come from the tile server, and the outline map stands in for those that fail", async () => {
  const referrers = new Set();
  await using tiles = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (req) => {
    referrers.add(req.headers.get("referer"));
    if (/[13579]\.svg$/.test(req.url)) return new Response(null, { status: 503 });
    return new Response('<svg xmlns="http://www.w3.org/2000/svg"/>', {
      headers: { "content-type": "image/svg+xml" },
    });
  });
  await using scene = await start({
    env: { TILE_URL: `http://127.0.0.1:${tiles.addr.port}/{z}/{x}/{y}.svg` },
  });
  const { server, page } = scene;
  await scene.logIn();
  await page.waitForSelector('.leaflet-tile-loaded[src$=".svg"]');
  await page.waitForSelector('.leaflet-tile-loaded[src^="/basemap/"]');
  assert.deepEqual([...referrers], [`${server.url}/`]);
  assert.match(
    (await textsOf(page, ".leaflet-control-attribution"))[0],
    /OpenStreetMap contributors, Natural Earth/,
  );
  assert.deepEqual(page.problems, []);
});

Deno.test("a unit's name stays text on the map, in the list and in the trip log", async () => {
  await using scene = await start();
  const { server, page, owner } = scene;
  const name = `</script><img src=x onerror=alert(1)> "$&" 🚚`;
  await server.send(await server.addUnit(owner, { name }), track([drive(60), park(10)]));
  await scene.logIn();
  await waitForText(page, ".pin-name", name);
  await waitForText(page, ".unit-row", name);
  await page.goto(`${server.url}/user/create-triplog`);
  await waitForText(page, ".route-panel", name);
  assert.deepEqual([await page.$("img[src=x]"), page.problems], [null, []]);
});

Deno.test("an island that fails opens the dialog with Refresh and Ignore", async () => {
  await using scene = await start();
  const { page } = scene;
  let broken = true;
  await page.setCacheEnabled(false);
  await page.setRequestInterception(true);
  page.on(
    "request",
    (request) => broken && request.url().includes("/assets/LiveMap") ? request.abort() : request.continue(),
  );
  await scene.logIn();
  await page.waitForSelector("dialog[open]");
  assert.deepEqual(await textsOf(page, "dialog .button"), ["Refresh", "Ignore"]);
  await page.click("dialog button");
  await page.waitForSelector("dialog:not([open])");

  await page.reload();
  await page.waitForSelector("dialog[open]");
  broken = false;
  await follow(page, "dialog a");
  await page.waitForSelector(".leaflet-container");
  assert.equal(await page.$("dialog[open]"), null);
});

Deno.test("on a phone the route and the unit's card take the focus, and Escape or Back gives it back", async () => {
  await using scene = await start({}, { viewport: PHONE });
  const { server, page, owner } = scene;
  await server.addUnit(owner, { name: "Van 2" });
  await server.send(owner.imei, track([drive(60), park(10)]));
  await scene.logIn();
  const focusIsOn = (selector) =>
    page.waitForFunction((selector) => document.activeElement.matches(selector), {}, selector);
  const openAndClose = async (opener, panel, close) => {
    await page.focus(opener);
    await page.keyboard.press("Enter");
    await focusIsOn(panel);
    await close();
    await focusIsOn(opener);
    assert.equal(await page.$(panel), null);
  };
  await page.waitForSelector(MARKER);
  await openAndClose(".unit-row", ".unit-card", () => page.keyboard.press("Escape"));

  await page.goto(`${server.url}/user/create-triplog`);
  await hydrated(page);
  await openAndClose(".trip-way a", ".route-panel", () => page.keyboard.press("Escape"));
  await openAndClose(".trip-way a", ".route-panel", () => page.evaluate(() => history.back()));
  assert.equal(page.url(), `${server.url}/user/create-triplog`);
});
