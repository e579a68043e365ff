// `deno task fixture [COMMIT]` writes the upgrade test's fixture for the present format, or for that commit's.
// Write one again only until its format is released. After that it stands for the data that operators have.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ROOT, tempFolder } from "../support/process.ts";

const [commit] = Deno.args;
await using folder = await tempFolder();
if (commit) {
  execFileSync("git", ["archive", "--output", join(folder.path, "source.tar"), commit], { cwd: ROOT });
  execFileSync("tar", ["-xf", "source.tar"], { cwd: folder.path });
}
// The configuration decides which release `@/` means.
const config = join(commit ? folder.path : ROOT, "deno.json");
const recorder = fileURLToPath(import.meta.resolve("./record.ts"));
const { code } = await new Deno.Command(Deno.execPath(), {
  args: ["run", "-A", "--config", config, recorder],
})
  .spawn().status;
Deno.exitCode = code;
