import { readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";

/** Every file below a folder, as sorted paths with forward slashes. */
export function filesBelow(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .sort();
}

/** Islands are the files directly in `islands/`. Its subfolders hold their parts. */
export function islandFiles(root: string): string[] {
  return filesBelow(join(root, "islands")).filter((file) => /^[^/]+\.tsx$/.test(file));
}
