import assert from "node:assert/strict";
import { AnsweringTracker } from "@/adapters/trackers/teltonika/answering-tracker.ts";
import { SimulatedFirmware } from "@/adapters/trackers/teltonika/firmware.ts";
import { dispatchCommands } from "@/domain/commands/mod.ts";
import { findInstallation } from "@/domain/devices/mod.ts";
import { eventually } from "./server.ts";
import { START_MS } from "./track.ts";

/** A tracker on a real socket that notes its commands, and says only what `answer` gives or the test makes it say. */
export async function listeningTracker(server, imei, answer = () => null) {
  const heard = [];
  const tracker = await AnsweringTracker.connect(
    server.trackerAddress,
    imei,
    (text) => (heard.push(text), answer(text)),
  );
  return Object.assign(tracker, {
    heard,
    hears: (count) => eventually(() => heard.length >= count, `command ${count}`),
    /** The server has then read all that was said, and sent all that it would send. */
    async settled() {
      const roundTrip = () => tracker.send([{ atMs: START_MS - 86_400_000 }]);
      await roundTrip();
      await roundTrip();
      server.deps.lines.wake(await findInstallation(server.deps.store, imei));
      await dispatchCommands(server.deps);
      await roundTrip();
      return heard;
    },
  });
}

/** One that does as it is told. */
export async function obedientTracker(server, imei, firmware = new SimulatedFirmware()) {
  return Object.assign(await listeningTracker(server, imei, (text) => firmware.answer(text)), { firmware });
}

export async function commandsOf(user, imei, field = "status") {
  return (await user.get("terminal/commands", { imei })).map((command) => command[field]);
}

export async function untilStatuses(user, imei, ...statuses) {
  let found;
  await eventually(async () => `${found = await commandsOf(user, imei)}` === `${statuses}`, "statuses")
    .catch(() => assert.deepEqual(found, statuses));
}

export function allConfirmed(user, imei) {
  return eventually(
    async () => (await commandsOf(user, imei)).every((status) => status === "confirmed"),
    "confirmations",
  );
}
