import assert from "node:assert/strict";
import jsQR from "jsqr";
import puppeteer from "puppeteer-core";
import { ensureChromium, isRoot } from "./chromium.ts";
import { PASSWORD } from "./server.ts";

export const PHONE = { width: 360, height: 740 };
export const WIDE = { width: 1440, height: 900 };

/** Tests open some thousand pages for a moment each, and these save two fifths of the time that takes. */
const THRIFTY = [
  "--disable-gpu",
  "--disable-features=BackForwardCache,RenderDocument,ProactivelySwapBrowsingInstance",
  "--js-flags=--no-maglev --no-opt",
];

/** A benchmark wants the browser as people have it. */
export async function launchBrowser({ thrifty = true } = {}) {
  return await puppeteer.launch({
    executablePath: await ensureChromium(),
    args: [
      // Chromium cannot reach any host but this machine, whatever a page or its own services ask for.
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--no-proxy-server",
      "--disable-component-update",
      "--disable-quic",
      ...thrifty ? THRIFTY : [],
      ...isRoot ? ["--no-sandbox"] : [],
    ],
  });
}

/** A page with no cookies or cache. `page.problems` collects script errors and blocked content. */
export async function newPage(browser, { viewport = WIDE, scripts = true, scheme = "light" } = {}) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.setDefaultTimeout(60_000);
  page.problems = [];
  page.on("pageerror", (error) => page.problems.push(String(error)));
  page.on("console", (message) => {
    const aboutStatus = message.text().startsWith("Failed to load resource");
    if (message.type() === "error" && !aboutStatus) page.problems.push(message.text());
  });
  await page.setViewport(viewport);
  await page.setJavaScriptEnabled(scripts);
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
  return page;
}

export async function logInThroughForm(
  page,
  url,
  email,
  password = PASSWORD,
  home = "/user/realtime-tracking",
) {
  await page.goto(url);
  await page.type("[name=username]", email);
  await page.type("[name=password]", password);
  await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
  assert.equal(page.url(), url + home);
}

export async function follow(page, selector) {
  await Promise.all([page.waitForNavigation(), page.click(selector)]);
}

export function textsOf(page, selector) {
  return page.$$eval(
    selector,
    (elements) => elements.map((element) => element.innerText.replaceAll(/\s+/g, " ").trim()),
  );
}

export async function waitForText(page, selector, text) {
  await page.waitForFunction(
    (selector, text) =>
      [...document.querySelectorAll(selector)].some((element) => element.textContent.includes(text)),
    {},
    selector,
    text,
  );
}

/** What a camera would read from the element as it is drawn. */
export async function scan(page, selector) {
  const picture = await (await page.$(selector)).screenshot({ encoding: "base64" });
  const { width, height, pixels } = await page.evaluate(async (picture) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (c) => c.charCodeAt(0))]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { width, height, pixels: [...canvas.getImageData(0, 0, width, height).data] };
  }, picture);
  return jsQR(Uint8ClampedArray.from(pixels), width, height, { inversionAttempts: "dontInvert" })?.data;
}

/** For an island that shows nothing when it is ready. Effects run just after the next frame. */
export function hydrated(page) {
  return page.$$eval("[data-island]", async (roots) => {
    await Promise.all(roots.map(({ dataset }) => import(dataset.island)));
    for (const _frame of [1, 2, 3]) await new Promise(requestAnimationFrame);
  });
}
