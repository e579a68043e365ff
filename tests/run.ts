// The test command: finds a browser, runs every test, and closes with the runner's own count.
import process from "node:process";
import { stripVTControlCharacters } from "node:util";
import { ensureChromium } from "./support/chromium.ts";

const chromium = await ensureChromium().catch((error) => {
  console.error(error.message);
  Deno.exit(1);
});

// One folder for all that the tests write, so that a failed test leaves nothing behind.
const scratch = await Deno.makeTempDir({ prefix: "milsten-" });
const runner = new Deno.Command(Deno.execPath(), {
  args: ["test", "-A", "--no-check", "--parallel", ...Deno.args],
  env: { CHROME_PATH: chromium, TMPDIR: scratch, TEMP: scratch, TMP: scratch },
  stdin: "null",
  stdout: "piped",
}).spawn();

let output = "";
for await (const text of runner.stdout.pipeThrough(new TextDecoderStream())) {
  process.stdout.write(text);
  output += text;
}
const { code } = await runner.status;
await Deno.remove(scratch, { recursive: true });

// The summary also counts a file that fails to load, which the JUnit report leaves out.
const summary = stripVTControlCharacters(output).match(/^(?:ok|FAILED) \| .*$/gm)?.at(-1) ?? "";
const [passed, failed, skipped] = ["passed", "failed", "ignored"].map((word) =>
  Number(summary.match(`(\\d+) ${word}`)?.[1] ?? 0)
);
console.log(`${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}`);
Deno.exit(code || (passed === 0 ? 1 : 0));
