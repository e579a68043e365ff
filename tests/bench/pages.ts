import assert from "node:assert/strict";
import { launchBrowser } from "../support/browser.ts";
import { startDemoProcess, tempFolder } from "../support/process.ts";
import { bringOut, pageWith, show, viewsOf } from "../support/views.ts";
import { scalesOn } from "../support/weight.ts";
import { percentile } from "./support.ts";

const DEMO_BUDGET_S = 20;
const MAIN_PAGES = ["/user/realtime-tracking", "/user/create-triplog"];

export async function pages(report) {
  await using folder = await tempFolder();
  const started = performance.now();
  await using demo = await startDemoProcess({ DATA_DIR: folder.path });
  const readyS = (performance.now() - started) / 1000;
  report("Demo ready, from an empty folder", `${readyS.toFixed(1)} s of ${DEMO_BUDGET_S}`, {
    missed: readyS > DEMO_BUDGET_S,
  });

  await using browser = await launchBrowser();
  const weighed = [];
  for (const name of ["visitor", "operator", "administrator"]) {
    const { session, views } = await viewsOf(demo, name);
    const page = await pageWith(browser, session);
    const weigh = scalesOn(page, demo.url, session);
    for (const view of views) {
      await show(page, demo.url, view);
      if (view.click) await bringOut(page, view);
      weighed.push({ path: view.path, ...await weigh() });
    }
    await page.browserContext().close();
    for (const path of name === "administrator" ? MAIN_PAGES : []) {
      report(`${path}: HTML from the server, median`, `${(await medianMs(session, path)).toFixed(0)} ms`);
    }
  }

  const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
  for (const { path, bytes } of weighed.filter(({ path }) => ["/", ...MAIN_PAGES].includes(path))) {
    report(`${path}: first visit, gzip`, kB(bytes));
  }
  for (const [budget, views] of Map.groupBy(weighed, ({ budget }) => budget)) {
    const heaviest = views.toSorted((a, b) => b.bytes - a.bytes)[0];
    report(
      `${views.length} views with a budget of ${kB(budget)}: median, most`,
      `${kB(percentile(views.map(({ bytes }) => bytes), 0.5))}, ${kB(heaviest.bytes)} (${heaviest.path})`,
      { missed: heaviest.bytes > budget },
    );
  }
}

export async function medianMs(session, path) {
  const timesMs = [];
  for (let round = 0; round < 100; round++) {
    const started = performance.now();
    const response = await session(path);
    await response.text();
    assert.equal(response.status, 200, path);
    timesMs.push(performance.now() - started);
  }
  return percentile(timesMs, 0.5);
}
