import { addFleet } from "../support/fleet.ts";
import { startServerProcess } from "../support/process.ts";
import { TestServer } from "../support/server.ts";

export const whole = (value) => Math.round(value).toLocaleString("en");

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

/** The server in a process of its own, with one account that has this many units. */
export async function serverWithFleet(count, prepare = () => {}, { fullCost = true } = {}) {
  const setup = await TestServer.start({ nowMs: Date.now(), fullCost });
  const owner = await setup.account();
  const imeis = [owner.imei, ...await addFleet(setup, owner, count - 1)];
  await prepare(setup, owner, imeis);
  await setup.stop();
  const server = await startServerProcess({ DATA_DIR: setup.dataDir }, { direct: true });
  return {
    server,
    dataDir: setup.dataDir,
    owner,
    imeis,
    async [Symbol.asyncDispose]() {
      await server.stop();
      await Deno.remove(setup.dataDir, { recursive: true });
    },
  };
}

/** Over the whole life of the process, workers included. */
export function peakMemoryMb(pid) {
  if (Deno.build.os !== "linux") return null;
  return Deno.readTextFileSync(`/proc/${pid}/status`).match(/VmHWM:\s*(\d+)/)[1] * 1024 / 1e6;
}
