import { createHash } from "node:crypto";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BundleOptions, loadBundle } from "./bundle.ts";
import { filesBelow } from "./files.ts";

const CONTENT_TYPES: Record<string, string> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
};

export interface Assets {
  /** An address that changes with the content, so browsers may keep it for ever. */
  url(name: string): string;
  /** The scripts that these islands need at once, so that the browser fetches them side by side. */
  preloadsOf(islands: string[]): string[];
  serve(req: Request, url: URL): Response | null;
}

interface Served {
  headers: Record<string, string>;
  plain: Uint8Array<ArrayBuffer>;
  gzipped: Uint8Array<ArrayBuffer>;
}

export async function buildAssets(options: BundleOptions): Promise<Assets> {
  const bundle = await loadBundle(options);
  const served = new Map<string, Served>();
  const urls = new Map<string, string>();

  function add(name: string, plain: Uint8Array<ArrayBuffer>, paths: Record<string, string>): void {
    const gzipped = new Uint8Array(gzipSync(plain, { level: 9 }));
    const type = CONTENT_TYPES[extname(name)] ?? "application/octet-stream";
    for (const [path, caching] of Object.entries(paths)) {
      served.set(path, { plain, gzipped, headers: { "content-type": type, "cache-control": caching } });
    }
  }

  function addHashed(name: string, bytes: Uint8Array<ArrayBuffer>): void {
    const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 10);
    const url = `/assets/${/-[A-Z\d]{8}\.js$/.test(name) ? name : name.replace(/\.\w+$/, `-${hash}$&`)}`;
    urls.set(name, url);
    add(name, bytes, { [url]: "public, max-age=31536000, immutable" });
  }

  for (const [name, text] of Object.entries(bundle)) addHashed(name, new TextEncoder().encode(text));
  const staticFolder = join(options.root, "static");
  for (const name of filesBelow(staticFolder).filter((file) => !file.startsWith("styles/"))) {
    const bytes = await Deno.readFile(join(staticFolder, name));
    addHashed(name, bytes);
    add(name, bytes, { [`/${name}`]: "public, max-age=3600" });
  }

  function url(name: string): string {
    const found = urls.get(name);
    if (!found) throw new Error(`There is no asset called "${name}".`);
    return found;
  }

  const importsOf = new Map(
    Object.entries(bundle).map((
      [name, code],
    ) => [name, code.match(/(?<=(?:from|import)"\.\/)[^"]+\.js/g) ?? []]),
  );

  return {
    url,
    preloadsOf(islands) {
      const needed = new Set(["hydrate", ...islands].map((name) => `${name}.js`));
      for (const name of needed) for (const imported of importsOf.get(name) ?? []) needed.add(imported);
      return [...needed].slice(1).map(url);
    },
    serve(req, { pathname }) {
      const file = served.get(pathname);
      if (!file) return null;
      const gzip = /\bgzip\b/.test(req.headers.get("accept-encoding") ?? "");
      return new Response(gzip ? file.gzipped : file.plain, {
        headers: {
          ...file.headers,
          ...gzip && { "content-encoding": "gzip" },
          vary: "accept-encoding",
          "x-content-type-options": "nosniff",
        },
      });
    },
  };
}
