#!/usr/bin/env node
// The npm package's command. Node runs only this file, which starts the source under Deno.
// package.json has `deno` as an optional dependency, since Deno would install an ordinary one in a checkout too.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import process from "node:process";
import { fileURLToPath } from "node:url";

const COMMANDS = ["demo", "start", "admin"];

const USAGE = `Usage: milsten COMMAND

  demo     Runs a simulated company, and prints its address and logins.
  start    Runs the server.
  admin …  Runs an operator's command; \`milsten admin --help\` lists them.

Settings are environment variables. Data is kept in DATA_DIR, which is ./data unless it is set.
The manual is in ${own("docs")}`;

const [command = "--help", ...args] = process.argv.slice(2);
if (["--help", "-h", "help"].includes(command)) console.log(USAGE);
else if (command === "--version") console.log(JSON.parse(readFileSync(own("package.json"), "utf8")).version);
else if (!COMMANDS.includes(command)) fail(`There is no command "${command}".\n\n${USAGE}`, 2);
else if (command !== "admin" && args.length > 0) fail(`"${command}" takes no arguments.\n\n${USAGE}`, 2);
else run(command, args);

/** As `deno task` would, but in the caller's folder. */
function run(task, args) {
  const [, ...words] = JSON.parse(readFileSync(own("deno.json"), "utf8")).tasks[task].split(" ");
  const entryPoint = words.pop();
  const child = spawn(
    denoBinary(),
    // With --frozen the lock file is never rewritten, so the install folder can be read-only.
    [...words, "--quiet", "--frozen", "--config", own("deno.json"), own(entryPoint), ...args],
    {
      stdio: "inherit",
      env: { ...process.env, MILSTEN_COMMAND: "milsten", INIT_CWD: process.cwd(), DENO_NO_UPDATE_CHECK: "1" },
    },
  );
  // On Windows the console tells the child itself, and `kill` would give it no time to stop.
  const forward = (signal) => process.platform !== "win32" && child.kill(signal);
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  for (const signal of signals) process.on(signal, forward);
  child.on("error", ({ message }) => fail(`Cannot start Deno: ${message}`, 1));
  child.on("exit", (code, signal) => {
    for (const signal of signals) process.off(signal, forward);
    process.exitCode = code ?? 128 + constants.signals[signal];
    if (signal) process.kill(process.pid, signal);
  });
}

/** The `deno` package's own command forwards no signals, and may write into its folder. */
function denoBinary() {
  const { platform, arch } = process;
  const target = `${platform}-${arch}${platform === "linux" ? "-glibc" : ""}`;
  try {
    const besideDeno = createRequire(createRequire(import.meta.url).resolve("deno/package.json"));
    return besideDeno.resolve(`@deno/${target}/deno${platform === "win32" ? ".exe" : ""}`);
  } catch {
    fail(`Deno for ${target} is not installed; install Milsten again, with its optional dependencies.`, 1);
  }
}

function own(path) {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

function fail(message, exitCode) {
  console.error(message);
  process.exit(exitCode);
}
