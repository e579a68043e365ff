// Writes `fresh.gen.ts`. With --check it writes nothing, and fails when the file is stale.
import { join } from "node:path";
import { filesBelow, islandFiles } from "./files.ts";

function manifestSource(root: string): string {
  const folders = {
    routes: filesBelow(join(root, "routes")).filter((file) => /\.tsx?$/.test(file)),
    islands: islandFiles(root),
  };
  const imports: string[] = [];
  const tables = Object.entries(folders).map(([folder, files]) => {
    const rows = files.map((file) => {
      const name = `$${folder}_${file}`.replace(/\.tsx?$/, "").replaceAll(/[^\w$]+/g, "_");
      imports.push(`import * as ${name} from "./${folder}/${file}";\n`);
      return `    "${file.replace(/\.tsx?$/, "")}": ${name},\n`;
    });
    return `  ${folder}: {\n${rows.join("")}  },\n`;
  });
  return [
    "// deno-fmt-ignore-file\n// Written by `deno task manifest`. Do not edit.\n",
    'import type { Manifest } from "./adapters/web/mod.ts";\n',
    ...imports,
    `\nexport const manifest: Manifest = {\n${tables.join("")}};\n`,
  ].join("");
}

/** Whether the file was already right. */
export async function updateManifest(root: string, { write }: { write: boolean }): Promise<boolean> {
  const path = join(root, "fresh.gen.ts");
  const source = manifestSource(root);
  const fresh = source === await Deno.readTextFile(path).catch(() => "");
  if (!fresh && write) await Deno.writeTextFile(path, source);
  return fresh;
}

if (import.meta.main) {
  const checking = Deno.args.includes("--check");
  if (!await updateManifest(Deno.cwd(), { write: !checking }) && checking) {
    console.error("fresh.gen.ts does not match routes/ and islands/; run `deno task manifest`.");
    Deno.exit(1);
  }
}
