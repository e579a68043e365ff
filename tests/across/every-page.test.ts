// The demo is the fullest account there is, so the checks that cover every page and dialog run on it.
// This is the longest test, and its folder sorts first, so that the rest run beside it.
import assert from "node:assert/strict";
import { launchBrowser, PHONE, WIDE } from "../support/browser.ts";
import { fileOf, PAGE_FILES } from "../support/crawl.ts";
import {
  axeFaults,
  installAxe,
  keyboardFaults,
  scriptlessFaults,
  widthFaults,
} from "../support/page-checks.ts";
import { startDemoProcess, tempFolder } from "../support/process.ts";
import { bringOut, pageWith, show, viewsOf } from "../support/views.ts";
import { scalesOn } from "../support/weight.ts";

Deno.test("every page", async (t) => {
  await using folder = await tempFolder();
  await using demo = await startDemoProcess({ DATA_DIR: folder.path });
  await using browser = await launchBrowser();
  const walks = await Promise.all(
    ["visitor", "administrator", "operator"].map((name) => viewsOf(demo, name)),
  );

  /** Fails with the faults of all pages, and not only the first one's. */
  async function assertViews({ lang, ...options }, checkerOf) {
    const faults = [];
    for (const { session, views } of walks) {
      const page = await pageWith(browser, session, options);
      await page.setExtraHTTPHeaders({ "accept-language": lang });
      if (options.scripts !== false) await installAxe(page);
      const check = checkerOf(page, session);
      for (const view of views) {
        const found = await check(view).catch((error) => [String(error)]);
        faults.push(...[...found, ...page.problems.splice(0)].map((fault) => `${view.path}: ${fault}`));
      }
      await page.browserContext().close();
    }
    assert.equal(faults.join("\n"), "");
  }

  async function inEachState(page, view, check) {
    await show(page, demo.url, view);
    const faults = await check();
    if (!view.click) return faults;
    await bringOut(page, view);
    return [...faults, ...await check()];
  }

  await t.step("of the manifest is among those checked", () => {
    const reached = new Set(walks.flatMap(({ views }) => views.map(({ path }) => fileOf(path))));
    assert.deepEqual(PAGE_FILES.filter((file) => !reached.has(file)), []);
  });

  await t.step(
    "passes axe, works by keyboard and keeps its budget: wide, light, in Swedish",
    () =>
      assertViews({ viewport: WIDE, scheme: "light", lang: "sv" }, (page, session) => {
        const weigh = scalesOn(page, demo.url, session);
        return (view) =>
          inEachState(page, view, async () => {
            const { bytes, budget } = await weigh();
            return [
              ...bytes > budget ? [`weighs ${bytes} bytes`] : [],
              ...await axeFaults(page),
              ...await widthFaults(page),
              ...await keyboardFaults(page),
            ];
          });
      }),
  );

  await t.step("passes axe and fits 360 px: dark, in Norwegian", () =>
    assertViews(
      { viewport: PHONE, scheme: "dark", lang: "no" },
      (page) => (view) =>
        inEachState(page, view, async () => [...await axeFaults(page), ...await widthFaults(page)]),
    ));

  await t.step(
    "works without JavaScript at 360 px",
    () =>
      assertViews({ viewport: PHONE, scripts: false, lang: "en" }, (page) => async ({ path }) => {
        await page.goto(demo.url + path);
        return [...await scriptlessFaults(page), ...await widthFaults(page)];
      }),
  );
});
