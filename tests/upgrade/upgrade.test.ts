import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { restore } from "@/adapters/backup/restore.ts";
import { FORMAT, formatOf } from "@/adapters/kv/format.ts";
import { openKvFile } from "@/adapters/kv/store.ts";
import { tempFolder } from "../support/process.ts";
import { answerTo, fixturePaths, FIXTURES, settleOnDisk, startServer } from "./fixture.ts";

/** Where a later release means to answer otherwise: by format and call, what of today's answer must be as then. */
const MEANT = {
  // It raised only geofence alarms. A service that is due raises one as soon as a later release runs.
  3: { "alarm/list": (alarms) => alarms.filter(({ type }) => type.startsWith("geofence")) },
};

/** Where `now` lacks or changes something that `then` had. Objects may have gained fields. */
function differences(then, now, path) {
  if (typeof then !== "object" || then === null || typeof now !== "object" || now === null) {
    return then === now ? [] : [`${path} was ${JSON.stringify(then)}, and is ${JSON.stringify(now)}`];
  }
  if (Array.isArray(then) && then.length !== now.length) {
    return [`${path} had ${then.length} items, and has ${now.length}`];
  }
  return Object.keys(then).flatMap((name) => differences(then[name], now[name], `${path}.${name}`));
}

Deno.test("the present format has a fixture", () => {
  assert.ok(Object.values(fixturePaths(FORMAT)).every(existsSync), "Write it with `deno task fixture`.");
});

for (const format of readdirSync(FIXTURES).flatMap((name) => name.match(/\d+(?=\.tar\.gz$)/) ?? [])) {
  Deno.test(`a data folder of format ${format} opens whole, and gives the answers that it gave then`, async () => {
    const paths = fixturePaths(format);
    const { nowMs, logins, answers } = JSON.parse(gunzipSync(await Deno.readFile(paths.answers)));
    await using folder = await tempFolder();
    await restore(folder.path, paths.backup);
    {
      using store = await openKvFile(folder.path, "store.db");
      assert.equal(await formatOf(store), Number(format));
    }
    await using server = await startServer({ env: { DATA_DIR: folder.path }, nowMs });
    await settleOnDisk(server);

    const found = [];
    for (const { who, question, answer } of answers) {
      const now = await answerTo(server, logins[who].token, question);
      const comparable = MEANT[format]?.[question.split("?")[0]]?.(now) ?? now;
      found.push(...differences(answer, comparable, `${who}: ${question} data`).slice(0, 3));
    }
    assert.deepEqual(found, []);
    for (const { email, password } of Object.values(logins)) await server.logIn(email, password);
  });
}
