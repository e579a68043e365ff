import { createHash } from "node:crypto";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { filesBelow, islandFiles } from "./files.ts";

/** Browser code and the stylesheet, by file name. Shared chunks already have a hash in theirs. */
export type Bundle = Record<string, string>;

export interface BundleOptions {
  /** The folder that holds `islands/` and `static/`. */
  root: string;
  /** The folders below it that browser code may import from. */
  sourceFolders: string[];
  /** The files in `static/styles/` that are bundled with what they import. */
  stylesheets: string[];
  cacheFile: string;
}

/** Builds only when a source has changed since the cached build. */
export async function loadBundle(
  { root, sourceFolders, stylesheets, cacheFile }: BundleOptions,
): Promise<Bundle> {
  const sourceHash = hashSources(root, sourceFolders);
  const cached: { sourceHash: string; bundle: Bundle } | null = await Deno.readTextFile(cacheFile)
    .then(JSON.parse)
    .catch(() => null);
  if (cached?.sourceHash === sourceHash) return cached.bundle;

  const scripts = islandFiles(root).map((file) => join(root, "islands", file));
  const bundle = {
    ...await build([fileURLToPath(import.meta.resolve("./hydrate.ts")), ...scripts]),
    ...await build(stylesheets.map((file) => join(root, "static/styles", file))),
  };
  await Deno.mkdir(dirname(cacheFile), { recursive: true });
  await Deno.writeTextFile(cacheFile, JSON.stringify({ sourceHash, bundle }));
  return bundle;
}

function hashSources(root: string, folders: string[]): string {
  const files = folders.flatMap((folder) =>
    filesBelow(join(root, folder)).map((file) => `${folder}/${file}`)
  );
  const hash = createHash("sha256").update(Deno.version.deno);
  for (const file of ["deno.json", "deno.lock", ...files]) {
    hash.update(file).update(Deno.readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

async function build(entrypoints: string[]): Promise<Bundle> {
  const { errors, outputFiles = [] } = await Deno.bundle({
    entrypoints,
    outputDir: "unwritten",
    write: false,
    platform: "browser",
    format: "esm",
    minify: true,
    codeSplitting: true,
    // Leaflet's stylesheet names pictures for controls that are never shown.
    external: ["*.png"],
  });
  if (errors.length > 0) {
    throw new Error(
      errors.map(({ text, location }) => `${location?.file}:${location?.line}: ${text}`).join("\n"),
    );
  }
  // All files are served from one folder, so imports between them lose their folders too.
  const flatten = (code: string): string =>
    code.replaceAll(/(from|import\(?)"(?:\.\.?\/)+([^"/]+\.js)"/g, '$1"./$2"');
  return Object.fromEntries(outputFiles.map((file) => [basename(file.path), flatten(file.text())]));
}
