import { setTimeout } from "node:timers/promises";
import { launchBrowser, logInThroughForm, newPage, waitForText } from "../support/browser.ts";
import { fleetSample } from "../support/fleet.ts";
import { pageWith, show } from "../support/views.ts";
import { scalesOn } from "../support/weight.ts";
import { medianMs } from "./pages.ts";
import { percentile, serverWithFleet, whole } from "./support.ts";

const UNITS = 2000;
const INTERVAL_S = 5;
const WATCH_S = 20;

/** Every unit drives and reports every five seconds, while the browser records its own frames. */
export async function liveMap(report) {
  await using fleet = await serverWithFleet(UNITS);
  const { server, owner, imeis } = fleet;
  using links = new DisposableStack();
  const trackers = await Promise.all(imeis.map(async (imei) => links.use(await server.connect(imei))));
  const startMs = Date.now();
  const send = (unit) =>
    trackers[unit].send([fleetSample(unit, startMs, Math.floor((Date.now() - startMs) / 1000))]);
  await Promise.all(trackers.map((_, unit) => send(unit)));
  await server.drained();

  await using browser = await launchBrowser({ thrifty: false });
  const session = await server.browse(owner.email);
  const view = { path: "/user/realtime-tracking", ready: ".marker" };
  const label = `${whole(UNITS)} units:`;
  report(`${label} HTML from the server, median`, `${whole(await medianMs(session, view.path))} ms`);
  const first = await pageWith(browser, session);
  const weigh = scalesOn(first, server.url, session);
  await show(first, server.url, view);
  const { bytes } = await weigh();
  await first.browserContext().close();
  report(
    `${label} first visit with the whole snapshot, gzip`,
    `${(bytes / 1000).toFixed(1)} kB`,
  );

  const page = await newPage(browser);
  await logInThroughForm(page, server.url, owner.email);
  await waitForText(page, ".chip", `Driving ${UNITS}`);
  await page.waitForSelector(".marker");
  const driving = trackers.map(async (_, unit) => {
    await setTimeout(unit / UNITS * INTERVAL_S * 1000);
    for (let round = 0; round < WATCH_S / INTERVAL_S; round++) {
      await Promise.all([send(unit), setTimeout(INTERVAL_S * 1000)]);
    }
  });
  const framesMs = await page.evaluate(async (watchMs) => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1) - times[0] < watchMs) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
  }, WATCH_S * 1000);
  await Promise.all(driving);
  report(`${label} frames drawn while all drive`, `${whole(framesMs.length / WATCH_S)} a second`);
  report(`${label} time between frames, p99`, `${whole(percentile(framesMs, 0.99))} ms`);
}
