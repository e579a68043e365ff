import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { fleetSample } from "../support/fleet.ts";
import { peakMemoryMb, percentile, serverWithFleet, whole } from "./support.ts";

const ROWS = 1_000_000;
const ROWS_IN_TRIP = 250;
const BUDGET_S = 30;
const BUDGET_MB = 500;

const CASES = [
  { name: "a fix every 10 s, into a new unit", stepS: 10, pauseS: 3 * 3600 },
  { name: "a fix a second, before a tracker's records", stepS: 1, pauseS: 120, tracked: true },
];

export async function historyImport(report) {
  for (const { name, tracked, ...pace } of CASES) {
    const file = csvFile(pace);
    await using fleet = await serverWithFleet(1);
    const { server, imeis: [imei] } = fleet;
    if (tracked) await server.send(imei, [0, 10, 20].map((s) => fleetSample(0, Date.now() - 3_600_000, s)));
    const { token } = await server.logIn(fleet.owner.email);
    const session = await server.browse(fleet.owner.email);

    const started = performance.now();
    let seconds;
    const answer = fetch(`${server.url}/api/v1/triplog/import?imei=${imei}`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}` },
      body: file,
    }).then((response) => response.json()).finally(() => seconds = (performance.now() - started) / 1000);
    const pageMs = [];
    for (; seconds === undefined; await setTimeout(50)) {
      const asked = performance.now();
      const page = await session("/user/create-triplog");
      await page.text();
      assert.equal(page.status, 200);
      pageMs.push(performance.now() - asked);
    }
    assert.partialDeepStrictEqual((await answer).data, { positions: ROWS, trips: ROWS / ROWS_IN_TRIP });

    report(`${whole(file.size / 1e6)} MB of CSV, ${name}`, `${seconds.toFixed(1)} s of ${BUDGET_S}`, {
      missed: seconds > BUDGET_S,
    });
    const peakMb = peakMemoryMb(server.pid);
    report("  The server's peak memory", peakMb ? `${whole(peakMb)} MB of ${BUDGET_MB}` : "needs Linux", {
      missed: peakMb > BUDGET_MB,
    });
    report(
      "  The trip log meanwhile: median, p99, slowest",
      `${[0.5, 0.99, 1].map((share) => whole(percentile(pageMs, share))).join(", ")} ms`,
    );
  }
}

/** Trips of a winding road at 50 km/h, there and back again. */
function csvFile({ stepS, pauseS }) {
  const parts = ["time,lat,lon,speed_kmh,heading,ignition,odometer_m\n"];
  const stepM = 50 / 3.6 * stepS;
  let [atMs, lat, lon, odometerM] = [Date.UTC(2020, 0, 1), 59.3, 15.2, 0];
  for (let trip = 0; trip < ROWS / ROWS_IN_TRIP; trip++, atMs += pauseS * 1000) {
    const rows = [];
    for (let row = 0; row < ROWS_IN_TRIP; row++, atMs += stepS * 1000, odometerM += stepM) {
      const heading = 90 + 180 * (trip % 2) + 40 * Math.sin(row / 8);
      lat += stepM * Math.cos(heading * Math.PI / 180) / 111_195;
      lon += stepM * Math.sin(heading * Math.PI / 180) / 111_195 / Math.cos(lat * Math.PI / 180);
      const cells = [
        lat.toFixed(6),
        lon.toFixed(6),
        "50.0",
        Math.round(heading),
        Number(row < ROWS_IN_TRIP - 1),
      ];
      rows.push(`${new Date(atMs).toISOString()},${cells},${Math.round(odometerM)}\n`);
    }
    parts.push(rows.join(""));
  }
  return new Blob(parts);
}
