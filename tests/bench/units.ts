import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { AnsweringTracker } from "@/adapters/trackers/teltonika/answering-tracker.ts";
import { SimulatedFirmware } from "@/adapters/trackers/teltonika/firmware.ts";
import { medianMs } from "./pages.ts";
import { serverWithFleet, whole } from "./support.ts";

const UNITS = 2000;
const CONNECTED = 1000;
const LIST_BUDGET_MS = 100;
const TASK_BUDGET_S = 10;

export async function units(report) {
  await using fleet = await serverWithFleet(UNITS);
  const { server } = fleet;
  const listMs = await medianMs(await server.browse(fleet.owner.email), "/user/edit-terminal-list");
  report(`List of ${whole(UNITS)} units, median`, `${whole(listMs)} ms of ${LIST_BUDGET_MS}`, {
    missed: listMs > LIST_BUDGET_MS,
  });

  const imeis = fleet.imeis.slice(0, CONNECTED);
  using trackers = new DisposableStack();
  for (const imei of imeis) {
    const firmware = new SimulatedFirmware();
    trackers.use(
      await AnsweringTracker.connect(server.trackerAddress, imei, (text) => firmware.answer(text)),
    );
  }
  const owner = await server.logIn(fleet.owner.email);
  const profile = await owner.post("terminal/profiles/save", {
    name: "Bench",
    features: ["overspeeding", "ecoDriving"],
  });
  const tasks = {
    "a send interval": { kind: "sendInterval", interval: 15 },
    "a profile of two features": { kind: "profile", profile_id: profile.id },
  };
  for (const [name, task] of Object.entries(tasks)) {
    const started = performance.now();
    const { id } = await owner.post("terminal/bulk/start", { ...task, imeis });
    let progress;
    do {
      await setTimeout(500);
      progress = await owner.get("terminal/bulk/get", { id });
    } while (progress.counts.waiting > 0);
    const seconds = (performance.now() - started) / 1000;
    const undone = progress.results.filter(({ result }) => result !== "done");
    assert.equal(
      progress.counts.done,
      CONNECTED,
      `After ${whole(seconds)} s these are not done: ${
        JSON.stringify(undone)
      }\n${server.output()}${server.errors()}`,
    );
    report(
      `Bulk task, ${name}, until ${whole(CONNECTED)} confirm`,
      `${seconds.toFixed(1)} s of ${TASK_BUDGET_S}`,
      { missed: seconds > TASK_BUDGET_S },
    );
  }
}
