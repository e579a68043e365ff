import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { gunzipSync } from "node:zlib";
import { labelsOf } from "@/adapters/basemap/labels.ts";
import { landPath } from "@/adapters/basemap/land.ts";
import { project } from "@/adapters/basemap/projection.ts";
import { clientAddress } from "@/adapters/http/client-address.ts";
import { eventStream } from "@/adapters/web/mod.ts";
import { coveringFiles, createRouter } from "@/adapters/web/router.ts";

Deno.test("a file's path is its URL", () => {
  const find = createRouter([
    "index",
    "_app",
    "(portal)/units/[id]",
    "(portal)/units/new",
    "(portal)/units/index",
  ]);
  assert.deepEqual(find("/"), { file: "index", params: {} });
  assert.deepEqual(find("/units/"), { file: "(portal)/units/index", params: {} });
  assert.deepEqual(find("/units/new"), { file: "(portal)/units/new", params: {} });
  assert.deepEqual(find("/units/%C3%A5"), { file: "(portal)/units/[id]", params: { id: "å" } });
  assert.deepEqual(["/_app", "/units/1/2", "/units/%zz"].map(find), [null, null, null]);
});

Deno.test("a folder's special files cover all below it, outermost first", () => {
  assert.deepEqual(coveringFiles("(portal)/units/new", "_layout"), [
    "_layout",
    "(portal)/_layout",
    "(portal)/units/_layout",
  ]);
});

Deno.test("a compressed event stream is sound gzip, and makes no event before one is asked for", async () => {
  let made = 0;
  const response = eventStream(
    new Request("http://test.invalid", { headers: { "accept-encoding": "gzip" } }),
    async function* () {
      while (made < 2) yield { name: "count", data: ++made };
    },
  );
  const reader = response.body.getReader();
  const pieces = [(await reader.read()).value, (await reader.read()).value];
  await new Promise((resolve) => setTimeout(resolve));
  assert.equal(made, 1);
  for (let next = await reader.read(); !next.done; next = await reader.read()) pieces.push(next.value);
  assert.equal(
    gunzipSync(Buffer.concat(pieces)).toString(),
    "retry: 1000\n\nevent: count\ndata: 1\n\nevent: count\ndata: 2\n\n",
  );
});

Deno.test("forwarded addresses count only behind a declared proxy", () => {
  const req = new Request("http://test.invalid", { headers: { "x-forwarded-for": "192.0.2.66, 192.0.2.7" } });
  assert.equal(clientAddress(req, "127.0.0.1", []), "127.0.0.1");
  assert.equal(clientAddress(req, "127.0.0.1", ["127.0.0.1"]), "192.0.2.7");
});

Deno.test("the outline map has Stockholm on a coast, and nothing in the open Atlantic", async () => {
  const tileAt = (lat, lon) => {
    const [x, y] = project({ lat, lon }).map((world) => Math.floor(world * 2 ** 8));
    return { z: 8, x, y };
  };
  const [stockholm, atlantic] = [tileAt(59.33, 18.07), tileAt(45, -35)];
  assert.ok(labelsOf(stockholm).some(({ town }) => town.name === "Stockholm"));
  assert.ok((await landPath(stockholm)).split("M").length > 5);
  assert.deepEqual([await landPath(atlantic), labelsOf(atlantic)], ["", []]);
});
