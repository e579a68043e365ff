import assert from "node:assert/strict";
import { reportAutomatically } from "@/domain/autoplan/mod.ts";
import { APRIL_MS, assertRefused, hourlyTrips, idsOf, MONTH, startCompany } from "../support/logbook.ts";
import { track } from "../support/track.ts";

const HOUR_MS = 3_600_000;
const REPORT = "terminal/autoplan/report";

Deno.test("Autoplan", async (t) => {
  const received = [];
  let status = 204;
  await using standIn = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (req) => {
    received.push({ ...await req.json(), authorization: req.headers.get("authorization") });
    return new Response(null, { status });
  });
  const env = { AUTOPLAN_URL: `http://127.0.0.1:${standIn.addr.port}/km`, AUTOPLAN_TOKEN: "test-token" };
  await using company = await startCompany({ env });
  const { server, owner, ann, addUnit } = company;
  let plates = 100;

  async function drivenCar() {
    const imei = await addUnit({ registration_number: `ABC${plates++}`, odometer_m: 50_000_000 });
    await server.send(imei, track(hourlyTrips(3)));
    received.length = 0;
    return imei;
  }
  async function runJobAt(nowMs) {
    server.nowMs = nowMs;
    await reportAutomatically(server.deps, new AbortController().signal);
    server.nowMs = APRIL_MS;
  }

  await t.step("last month is sent once, also on a double click", async () => {
    const imei = await drivenCar();
    await owner.post("triplog/change-type", {
      ids: (await idsOf(owner, imei)).slice(0, 2),
      type: "business",
    });
    const answers = await Promise.all([
      ann.call("POST", REPORT, { imei }),
      ann.call("POST", REPORT, { imei }),
    ]);
    assert.deepEqual(answers.map(({ message }) => message).sort(), [
      "The previous month is already reported.",
      undefined,
    ]);
    assert.equal(received.length, 1);
    assert.partialDeepStrictEqual(received[0], {
      ...{ registration_number: "ABC100", month: MONTH, authorization: "Bearer test-token" },
      ...{ odometer_km: 50_009, total_km: 9, business_km: 6, private_km: 3 },
    });
    const page = await (await server.browse(ann.email))(`/user/edit-terminal/autoplan?imei=${imei}`);
    assert.match(await page.text(), /March 2026 · 9 km.*Ann Driver/s);
  });

  await t.step("silence and an unknown plate are told, and can be tried again with the same id", async () => {
    const imei = await drivenCar();
    status = 503;
    await assertRefused(ann, REPORT, { imei }, 422, /No response from Autoplan/);
    status = 422;
    await assertRefused(ann, REPORT, { imei }, 422, /no matching license plate for ABC101/);
    status = 409;
    await assertRefused(ann, REPORT, { imei }, 422, /already reported/);
    await assertRefused(ann, REPORT, { imei }, 422, /already reported/);
    assert.deepEqual([received.length, new Set(received.map(({ report_id }) => report_id)).size], [3, 1]);
    status = 204;
  });

  await t.step("nothing is sent without a plate, or when the kilometres are unknown", async () => {
    await assertRefused(ann, REPORT, { imei: await addUnit() }, 422, /has none/);
    await assertRefused(
      ann,
      REPORT,
      { imei: await addUnit({ registration_number: "NEW123" }) },
      422,
      /unknown/,
    );
  });

  await t.step("the job waits for the morning of the 1st, retries each hour, and then rests", async () => {
    const imei = await drivenCar();
    await owner.post("terminal/autoplan/automatic", { imei, on: true });
    const sixMs = Date.parse("2026-04-01T06:00+02:00");
    const counts = [];
    for (
      const [afterMs, answer] of [[-1, 500], [0, 500], [HOUR_MS - 1, 204], [HOUR_MS, 204], [9 * HOUR_MS, 204]]
    ) {
      status = answer;
      await runJobAt(sixMs + afterMs);
      counts.push(received.length);
    }
    assert.deepEqual(counts, [0, 1, 1, 2, 2]);
    assert.partialDeepStrictEqual(await ann.get("terminal/autoplan", { imei }), {
      attempts: [{ by_name: null, failure: null }],
    });
  });

  await t.step("the window ends with the 4th, by the account's clock", async () => {
    const imei = await drivenCar();
    server.nowMs = Date.parse("2026-04-05T00:00+02:00");
    await assertRefused(await server.logIn(ann.email), REPORT, { imei }, 422, /only between the 1st and 4th/);
    server.nowMs -= 1;
    assert.equal((await (await server.logIn(ann.email)).post(REPORT, { imei })).total_km, 9);
  });
});
