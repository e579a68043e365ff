// What writing a fixture and checking one have in common.
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { eventually, TestServer } from "@/tests/support/server.ts";

export const FIXTURES = fileURLToPath(import.meta.resolve("./fixtures/"));

export function fixturePaths(format) {
  return {
    backup: `${FIXTURES}format-${format}.tar.gz`,
    answers: `${FIXTURES}format-${format}.answers.json.gz`,
  };
}

/** The demo reports to Autoplan, so something must answer there. */
export async function startServer({ env, ...options }) {
  const autoplan = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, () => Response.json({}));
  autoplan.unref();
  const settings = {
    PUBLIC_URL: "https://fixture.example",
    AUTOPLAN_URL: `http://127.0.0.1:${autoplan.addr.port}`,
  };
  return await TestServer.start({ env: { ...settings, ...env }, ...options });
}

/** The call's `data`, or a picture's hash. Null for a refusal, and for a file that is made at each call. */
export async function answerTo(server, token, question) {
  // The clock stands still, so the limit on calls would never let up.
  server.milsten.services.limits.signedIn = () => null;
  const response = await fetch(`${server.url}/api/v1/${question}`, {
    headers: { authorization: `Bearer ${token}` },
  });
  const type = response.headers.get("content-type");
  if (type.includes("json")) return (await response.json()).data ?? null;
  const bytes = await response.bytes();
  return type.startsWith("image/") ? createHash("sha256").update(bytes).digest("hex") : null;
}

/** The journal is replayed, and what a migration marked is folded again. Then nothing is left in memory only. */
export async function settleOnDisk(server) {
  await server.drained();
  await eventually(async () =>
    (await Array.fromAsync(server.deps.store.list({ prefix: ["lateStretches"] }))).length === 0
  );
  await server.restart();
}
