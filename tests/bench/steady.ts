// The traffic of 100,000 trackers that report every 30 s, while people use the portal.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { encodeRecords } from "@/adapters/trackers/teltonika/encode.ts";
import { avlRecordOf } from "@/adapters/trackers/teltonika/simulator.ts";
import { addCompanies, fleetSample } from "../support/fleet.ts";
import { eventually } from "../support/server.ts";
import { connectAll } from "./load.ts";
import { peakMemoryMb, percentile, serverWithFleet, whole } from "./support.ts";

const [ACCOUNTS, UNITS_OF_ACCOUNT, FRAMES_A_SECOND, SECONDS] = [
  100,
  100,
  3500,
  120,
];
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
    speedKmh: ignition ? 60 : 0,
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

  const times = { acknowledged: [], page: [], shown: [] };
  const backlogs = [];
  const unseen = new Map(imeis.slice(0, WATCHERS * UNITS_OF_ACCOUNT).map((imei) => [imei, []]));
  const over = new AbortController();
  const repeat = async (everyMs, work) => {
    for (let turn = 0; !over.signal.aborted; turn++) await Promise.all([work(turn), setTimeout(everyMs)]);
  };
  const users = [
    ...browsers.map((open) => watch(open, over.signal, unseen, times.shown)),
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

  const started = performance.now();
  const answers = trackers.map(() => null);
  for (let sent = 0; sent < FRAMES_A_SECOND * SECONDS; await setTimeout(1)) {
    const due = Math.min(SECONDS * 1000, performance.now() - started) / 1000 * FRAMES_A_SECOND;
    for (; sent < due; sent++) {
      // A prime stride spreads each account's units over the period.
      const unit = sent * 7919 % UNITS;
      const sample = sampleOf(unit, startMs, 4 + Math.floor(sent / UNITS));
      const asked = performance.now();
      unseen.get(imeis[unit])?.push({ atMs: sample.atMs, asked });
      answers[unit] = (async (earlier) => {
        await earlier;
        await trackers[unit].write(encodeRecords([avlRecordOf(sample)]));
        assert.equal((await trackers[unit].read(4))[3], 1);
        times.acknowledged.push(performance.now() - asked);
      })(answers[unit]);
    }
  }
  await Promise.all(answers);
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
}

/** Notes how long each frame takes to show in the live map's stream. */
async function watch(open, signal, unseen, timesMs) {
  const { body } = await open("/user/realtime-tracking/stream", { signal });
  let text = "";
  try {
    for await (const piece of body.pipeThrough(new TextDecoderStream(), { signal })) {
      const events = (text + piece).split("\n\n");
      text = events.pop();
      for (const { imei, atMs } of events.flatMap((event) => JSON.parse(event.split("data: ")[1] ?? "[]"))) {
        const waiting = unseen.get(imei);
        while (waiting[0]?.atMs <= atMs) timesMs.push(performance.now() - waiting.shift().asked);
      }
    }
  } catch (cause) {
    if (!signal.aborted) throw cause;
  }
}
