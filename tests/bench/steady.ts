// The traffic of 100,000 trackers that report every 30 s, while people use the portal.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { encodeRecords } from "@/adapters/trackers/teltonika/encode.ts";
import { avlRecordOf } from "@/adapters/trackers/teltonika/simulator.ts";
import { launchBrowser, logInThroughForm, newPage } from "../support/browser.ts";
import { addCompanies, fleetSample } from "../support/fleet.ts";
import { eventually } from "../support/server.ts";
import { connectAll } from "./load.ts";
import { peakMemoryMb, percentile, serverWithFleet, whole } from "./support.ts";

const [ACCOUNTS, UNITS_OF_ACCOUNT, FRAMES_A_SECOND] = [100, 100, 3500];
const SECONDS = 120;
const BROWSER_SECONDS = 40;
const UNITS = ACCOUNTS * UNITS_OF_ACCOUNT;
const [WATCHERS, PAGES_A_SECOND] = [10, 5];

/** Its records are 30 s apart, so each drives for 18 minutes and parks for two, and the trips start evenly. */
const [DRIVING_FRAMES, CYCLE_FRAMES] = [36, 40];

function sampleOf(unit, startMs, frame) {
  const step = frame + unit % CYCLE_FRAMES;
  const ignition = step % CYCLE_FRAMES < DRIVING_FRAMES;
  const driven = Math.floor(step / CYCLE_FRAMES) * DRIVING_FRAMES +
    Math.min(step % CYCLE_FRAMES, DRIVING_FRAMES);
  return {
    ...fleetSample(unit, startMs, driven * 30),
    atMs: startMs + frame * 30_000,
    ignition,
    // The speed tells the frames apart in the browser.
    speedKmh: ignition ? 45 + frame % 30 : 0,
  };
}

export async function steady(report) {
  let others;
  await using fleet = await serverWithFleet(UNITS_OF_ACCOUNT, async (setup) => {
    others = await addCompanies(setup, { count: ACCOUNTS - 1, unitsEach: UNITS_OF_ACCOUNT });
  }, { fullCost: false });
  const { server } = fleet;
  const imeis = [...fleet.imeis, ...others.imeis];
  const browsers = [];
  for (const { email } of [fleet.owner, ...others.owners].slice(0, WATCHERS)) {
    browsers.push(await server.browse(email));
  }
  const paths = (
    index,
  ) => ["/user/realtime-tracking", `/user/create-triplog?imei=${imeis[index * UNITS_OF_ACCOUNT]}`];
  for (const path of paths(0)) await (await browsers[0](path)).text();

  const connecting = performance.now();
  using trackers = await connectAll(server, imeis);
  const startMs = Math.floor(Date.now() / 1000) * 1000;
  // The fleet is under way before the measuring begins.
  for (const frame of [0, 1, 2, 3]) {
    await Promise.all(trackers.map((tracker, unit) => tracker.send([sampleOf(unit, startMs, frame)])));
  }
  await server.drained();
  report(
    `${whole(UNITS)} trackers connect at once to a new server, and set off`,
    `${whole(performance.now() - connecting)} ms`,
  );

  const times = { page: [], shown: [] };
  const backlogs = [];
  const unseen = new Map(imeis.slice(0, WATCHERS * UNITS_OF_ACCOUNT).map((imei) => [imei, []]));
  const over = new AbortController();
  const repeat = async (everyMs, work) => {
    for (let turn = 0; !over.signal.aborted; turn++) await Promise.all([work(turn), setTimeout(everyMs)]);
  };
  const opening = performance.now();
  const streams = await Promise.all(browsers.map((open) => watch(open, over.signal, unseen, times.shown)));
  report(
    `${WATCHERS} live streams open at once, with nothing in memory`,
    `${whole(performance.now() - opening)} ms`,
  );
  const users = [
    ...streams.map(({ ended }) => ended),
    repeat(1000, async () => backlogs.push((await (await fetch(`${server.url}/healthz`)).json()).backlog)),
    repeat(1000 / PAGES_A_SECOND, async (turn) => {
      const index = Math.floor(turn / 2) % WATCHERS;
      const asked = performance.now();
      const page = await browsers[index](paths(index)[turn % 2]);
      await page.text();
      assert.equal(page.status, 200);
      times.page.push(performance.now() - asked);
    }),
  ];

  let sent = 0;
  async function sendFor(seconds, onSent) {
    const [started, first, answers, waitsMs] = [performance.now(), sent, trackers.map(() => null), []];
    for (; sent < first + FRAMES_A_SECOND * seconds; await setTimeout(1)) {
      const due = first + Math.min(seconds * 1000, performance.now() - started) / 1000 * FRAMES_A_SECOND;
      for (; sent < due; sent++) {
        // A prime stride spreads each account's units over the period.
        const unit = sent * 7919 % UNITS;
        const sample = sampleOf(unit, startMs, 4 + Math.floor(sent / UNITS));
        const asked = performance.now();
        onSent(unit, sample, asked);
        answers[unit] = (async (earlier) => {
          await earlier;
          await trackers[unit].write(encodeRecords([avlRecordOf(sample)]));
          assert.equal((await trackers[unit].read(4))[3], 1);
          waitsMs.push(performance.now() - asked);
        })(answers[unit]);
      }
    }
    await Promise.all(answers);
    return waitsMs;
  }

  times.acknowledged = await sendFor(
    SECONDS,
    (unit, { atMs }, asked) => unseen.get(imeis[unit])?.push({ atMs, asked }),
  );
  await eventually(() => unseen.values().every(({ length }) => length === 0), "every frame to be shown");
  over.abort();
  await Promise.all(users);

  const spread = (label, values, budgetMs) => {
    const [median, p99, most] = [0.5, 0.99, 1].map((share) => percentile(values, share));
    report(
      `${label}: median, p99 (budget ${budgetMs}), most`,
      `${[median, p99, most].map(whole).join(", ")} ms`,
      {
        missed: p99 > budgetMs,
      },
    );
  };
  spread(`${whole(times.acknowledged.length)} acknowledgements`, times.acknowledged, 25);
  spread(`${times.page.length} pages`, times.page, 100);
  spread("Frame to live stream", times.shown, 1000);
  const [early, late] = [backlogs.slice(10, 40), backlogs.slice(SECONDS - 30, SECONDS)].map((some) =>
    percentile(some, 0.5)
  );
  report(
    "Backlog: median early, median late, most",
    [early, late, Math.max(...backlogs)].map(whole).join(", "),
    {
      missed: late > early + FRAMES_A_SECOND / 2,
    },
  );
  const memoryMb = peakMemoryMb(server.pid);
  report("Peak memory (budget 600)", `${whole(memoryMb)} MB`, { missed: memoryMb > 600 });

  // Chromium draws without a GPU on the same cores, so it has a stretch of its own.
  spread("Frame to Chromium's screen", await timesToScreen(fleet, sendFor), 1000);
}

/**
 * From before a frame is written until the live map's list is painted with its speed, for the rows in view.
 * A frame that a newer one overtakes on the way counts until that one is painted.
 */
async function timesToScreen({ server, owner }, sendFor) {
  await using browser = await launchBrowser({ thrifty: false });
  const page = await newPage(browser);
  await logInThroughForm(page, server.url, owner.email);
  await page.waitForSelector(".marker");
  const names = await page.evaluate(() => {
    const rows = () =>
      [...document.querySelectorAll(".unit-row")].map((row) => ({
        name: row.querySelector("strong").textContent,
        speedKmh: Number(row.querySelector(".unit-state").textContent.match(/(\d+)\s+km\/h/)?.[1] ?? 0),
      }));
    globalThis.paints = [];
    new MutationObserver(() => {
      const shown = rows();
      // A timer that is set in an animation frame runs after that frame's paint.
      requestAnimationFrame(() => setTimeout(() => paints.push({ shown, atMs: Date.now() })));
    }).observe(document.querySelector(".unit-list"), { subtree: true, childList: true, characterData: true });
    return rows().map(({ name }) => name);
  });
  const frames = [];
  await sendFor(BROWSER_SECONDS, (unit, { speedKmh }) => {
    const name = `Fleet ${unit}`;
    if (names.includes(name)) frames.push({ name, speedKmh, sentMs: Date.now() });
  });
  return await eventually(async () => {
    const paints = await page.evaluate(() => globalThis.paints);
    const timesMs = frames.filter(({ speedKmh }) => speedKmh > 0).map(({ name, sentMs }) => {
      const speeds = frames.filter((frame) => frame.name === name && frame.sentMs >= sentMs)
        .map(({ speedKmh }) => speedKmh);
      const paint = paints.find(({ shown, atMs }) =>
        atMs >= sentMs && shown.some((row) => row.name === name && speeds.includes(row.speedKmh))
      );
      return paint && paint.atMs - sentMs;
    });
    return !timesMs.includes(undefined) && timesMs;
  }, "every frame to be painted");
}

/** Notes how long each frame takes to show in the live map's stream. It returns once the snapshot has come. */
async function watch(open, signal, unseen, timesMs) {
  const { body } = await open("/user/realtime-tracking/stream", { signal });
  const snapshot = Promise.withResolvers();
  const ended = follow(body, signal, ({ imei, atMs }) => {
    snapshot.resolve();
    const waiting = unseen.get(imei);
    while (waiting[0]?.atMs <= atMs) timesMs.push(performance.now() - waiting.shift().asked);
  });
  await Promise.race([snapshot.promise, ended]);
  return { ended };
}

async function follow(body, signal, onUnit) {
  let text = "";
  try {
    for await (const piece of body.pipeThrough(new TextDecoderStream(), { signal })) {
      const events = (text + piece).split("\n\n");
      text = events.pop();
      for (const event of events) JSON.parse(event.split("data: ")[1] ?? "[]").forEach(onUnit);
    }
  } catch (cause) {
    if (!signal.aborted) throw cause;
  }
}
