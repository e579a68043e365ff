import assert from "node:assert/strict";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { filesBelow } from "@/adapters/web/files.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PURE_LIBRARIES = ["zod", "libphonenumber-js", "personnummer", "organisationsnummer"];

/** Every import in these folders, with project files as paths from the root. */
function importsIn(...folders) {
  return folders.flatMap((folder) => filesBelow(`${ROOT}/${folder}`).map((file) => `${folder}/${file}`))
    .flatMap((from) => {
      const statements = Deno.readTextFileSync(`${ROOT}/${from}`).matchAll(
        /^(?:import|export) (type )?[^;"]*?from "([^"]+)"/gm,
      );
      return [...statements].map(([, typeOnly, specifier]) => ({
        from,
        to: specifier.startsWith(".")
          ? posix.join(posix.dirname(from), specifier)
          : specifier.replace(/^@\//, ""),
        typeOnly: Boolean(typeOnly),
      }));
    });
}

const moduleOf = (path) => path.match(/^domain\/([^/]+)\//)?.[1];

Deno.test("the domain imports only itself and pure libraries", () => {
  const imports = importsIn("domain");
  assert.ok(imports.length > 100);
  assert.deepEqual(imports.filter(({ to }) => !moduleOf(to) && !PURE_LIBRARIES.includes(to)), []);
});

Deno.test("a domain module, and any other folder with a mod.ts, is entered only through that", () => {
  const imports = importsIn("domain", "adapters", "routes", "islands", "components");
  const folders = new Set(
    imports.flatMap(({ to }) => [moduleOf(to) && `domain/${moduleOf(to)}/`, to.match(/^(.*\/)mod\.ts$/)?.[1]])
      .filter(Boolean),
  );
  const reachesPast = ({ from, to }) =>
    folders.values().some((folder) =>
      to.startsWith(folder) && !from.startsWith(folder) && to !== `${folder}mod.ts`
    );
  assert.deepEqual(imports.filter(reachesPast), []);
});

Deno.test("domain modules form no cycle", () => {
  let edges = importsIn("domain").map(({ from, to }) => [moduleOf(from), moduleOf(to)]).filter(([from, to]) =>
    to && from !== to
  );
  // Edges into modules that depend on nothing are peeled off, until only cycles would be left.
  for (let before = Infinity; edges.length < before;) {
    before = edges.length;
    edges = edges.filter(([, to]) => edges.some(([from]) => from === to));
  }
  assert.deepEqual(edges, []);
});

Deno.test("the domain reads no clock of its own", () => {
  const readers = filesBelow(`${ROOT}/domain`)
    .filter((file) =>
      /Date\.now\(|new Date\(\)|Temporal\.Now/.test(Deno.readTextFileSync(`${ROOT}/domain/${file}`))
    );
  assert.deepEqual(readers, []);
});

Deno.test("the web layer knows nothing of the product", () => {
  const product = /^(domain|routes|islands|components|adapters\/(?!web\/))/;
  assert.deepEqual(importsIn("adapters/web").filter(({ to }) => product.test(to)), []);
});

Deno.test("browser code takes only types from the server's folders", () => {
  const imports = importsIn("islands", "components").filter(({ typeOnly }) => !typeOnly);
  const inBrowser = new Set(imports.map(({ from }) => from).filter((file) => file.startsWith("islands/")));
  for (const file of inBrowser) for (const { from, to } of imports) if (from === file) inBrowser.add(to);
  assert.deepEqual([...inBrowser].filter((file) => /^(domain|adapters|routes)\//.test(file)), []);
});
