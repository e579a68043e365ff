import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { addReceiver, powerCut } from "../support/alarms.ts";
import { addFleet } from "../support/fleet.ts";
import { startSmtp } from "../support/mail.ts";
import { startServerProcess } from "../support/process.ts";
import { eventually, TestServer } from "../support/server.ts";
import { percentile, whole } from "./support.ts";

const [UNITS, ALARMS_A_SECOND, UNITS_OF_RECEIVER] = [600, 20, 20];
const BUDGET_MS = 1000;

/** From just before a frame is written until the SMTP server has the whole mail. */
export async function alarms(report) {
  await using setup = await TestServer.start({ nowMs: Date.now() });
  const owner = await setup.account();
  const imeis = await addFleet(setup, owner, UNITS);
  // No receiver has so many units that its alarms are summarised.
  for (let first = 0; first < UNITS; first += UNITS_OF_RECEIVER) {
    await addReceiver(owner, imeis.slice(first, first + UNITS_OF_RECEIVER), {
      email: `watch${first}@test.example`,
    });
  }
  await setup.stop();

  const [sentAt, timesMs] = [[], []];
  await using smtp = await startSmtp({
    onMail: ({ subject }) => timesMs.push(performance.now() - sentAt[subject.match(/\d+/)[0] - 1]),
  });
  {
    await using server = await startServerProcess({ DATA_DIR: setup.dataDir, SMTP_URL: smtp.url }, {
      direct: true,
    });
    await Promise.all(imeis.map(async (imei, index) => {
      await setTimeout(index * 1000 / ALARMS_A_SECOND);
      using tracker = await server.connect(imei);
      sentAt[index] = performance.now();
      await tracker.send([powerCut(Date.now())]);
    }));
    await eventually(() => timesMs.length >= UNITS);
  }
  await setup.resume();
  assert.equal(timesMs.length, UNITS);
  const [median, p99] = [0.5, 0.99].map((share) => percentile(timesMs, share));
  report(
    `Frame to SMTP, ${UNITS} alarms at ${ALARMS_A_SECOND} a second: median, p99`,
    `${whole(median)}, ${whole(p99)} ms of ${BUDGET_MS}`,
    {
      missed: p99 > BUDGET_MS,
    },
  );
}
