// Runs against the release that writes the fixture: `@/` is that release, and a relative import is this checkout.
import assert from "node:assert/strict";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ADMINISTRATOR, emailOf, PASSWORD, STAFF } from "@/adapters/demo/company.ts";
import { holdBacklog } from "../support/backlog.ts";
import { runTask, tempFolder } from "../support/process.ts";
import { answerTo, fixturePaths, settleOnDisk, startServer } from "./fixture.ts";
import { LOGS, questionsFor } from "./questions.ts";
import { addWhatTheDemoLacks, lastDrive, NOW_MS, seedSmallDemo } from "./story.ts";

await using folder = await tempFolder();
await using server = await startServer({ nowMs: NOW_MS, seed: seedSmallDemo });
const users = {
  administrator: await server.logIn(ADMINISTRATOR.email, PASSWORD),
  driver: await server.logIn(emailOf("Erik"), PASSWORD),
  operator: await server.logIn(STAFF[0].email, PASSWORD),
};
const imei = await addWhatTheDemoLacks(server, users);
await settleOnDisk(server);

const backup = join(folder.path, "backup");
{
  using tracker = await server.connect(imei);
  using _held = await holdBacklog(server, imei);
  await tracker.send(lastDrive());
  const { code, stderr } = await runTask(["admin", "backup", backup], { DATA_DIR: server.dataDir });
  assert.equal(code, 0, stderr);
}
await settleOnDisk(server);

const answers = [];
async function record(who, questions) {
  for (const question of questions) {
    const answer = await answerTo(server, users[who].token, question);
    if (answer !== null) answers.push({ who, question, answer });
  }
}
for (const who of Object.keys(users)) await record(who, LOGS.map((path) => `${path}?limit=-1`));
// The last drive's trip is not in the folder, and gets a new id each time that the journal is replayed.
const { id: newId } = (await users.administrator.trips(imei, "2026-01-01", "2026-12-31")).at(-1);
for (const [who, { token }] of Object.entries(users)) {
  const questions = await questionsFor((question) => answerTo(server, token, question));
  await record(who, questions.filter((question) => !question.includes(newId)));
}
for (const path of ["triplog/list", "triplog/trip", "realtimetracking/positions", "staff/accounts/get"]) {
  assert.ok(answers.some(({ question }) => question.startsWith(path)), `${path} gave no answer.`);
}

const { value: format } = await server.deps.store.get(["formatVersion"]);
const paths = fixturePaths(format);
const logins = Object.fromEntries(
  Object.entries(users).map(([who, { email, token }]) => [who, { email, password: PASSWORD, token }]),
);
const json = JSON.stringify(
  { nowMs: server.nowMs, logins, answers },
  (_, value) => value === newId ? undefined : value,
);
await Deno.copyFile(backup, paths.backup);
await Deno.writeFile(paths.answers, gzipSync(json));
const sizesKb = Object.values(paths).map((path) => Math.round(Deno.statSync(path).size / 1024));
console.log(`Format ${format}: ${sizesKb[0]} kB of data, and ${answers.length} answers in ${sizesKb[1]} kB.`);
