import { gzipSync } from "node:zlib";

const BUDGET_BYTES = { plain: 30_000, withMap: 100_000 };

/** Tells the gzipped bytes of all that the page has asked for since it was loaded, as on a first visit. */
export function scalesOn(page, url, session) {
  const [asked, weights] = [new Set(), new Map()];
  page.on("request", (request) => {
    if (request.isNavigationRequest()) asked.clear();
    if (request.method() === "GET" && request.url().startsWith(url)) {
      asked.add(request.url().slice(url.length));
    }
  });
  return async () => {
    let bytes = 0;
    // Map tiles do not count. A browser asks for the icon only once.
    const counted = [...asked].filter((address) => !/^\/(basemap|assets\/favicon)/.test(address));
    for (const address of [...counted, "/favicon.svg"]) {
      if (!weights.has(address)) weights.set(address, await gzippedBytes(session, address));
      bytes += weights.get(address);
    }
    const hasMap = await page.$(".leaflet-container") !== null;
    return { bytes, budget: BUDGET_BYTES[hasMap ? "withMap" : "plain"] };
  };
}

/** A stream counts with its snapshot. */
async function gzippedBytes(session, address) {
  const response = await session(address);
  return gzipSync(address.endsWith("/stream") ? await firstSnapshot(response) : await response.bytes())
    .length;
}

async function firstSnapshot(response) {
  let text = "";
  for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
    if (/event: snapshot\n.*\n\n/.test(text += piece)) break;
  }
  return text;
}
