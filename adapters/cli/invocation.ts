import { resolve } from "node:path";

/** As the operator types it. The npm package's launcher gives its own name. */
export function adminCommand(): string {
  return `${Deno.env.get("MILSTEN_COMMAND") ?? "deno task"} admin`;
}

/** `deno task` runs in the project's folder, and notes where it was called from. */
export function typedPath(path: string): string {
  return resolve(Deno.env.get("INIT_CWD") ?? ".", path);
}
