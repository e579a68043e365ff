import { fileURLToPath } from "node:url";
import { Client, eventually, LOCAL_ONLY } from "./server.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const START_ARGS = JSON.parse(Deno.readTextFileSync(`${ROOT}/deno.json`)).tasks.start.split(" ").slice(1);

/** Without this, a process dies when it passes a limit on the size of its files. */
const SURVIVING_LIMITS = ["sh", "-c", 'trap "" XFSZ; exec "$0" "$@"'];

/** `program` and `cwd` are for what is not Deno in the checkout. */
function command(args, env, { program = Deno.execPath(), cwd = ROOT, limitable = false, ...stdio } = {}) {
  const [first, ...rest] = [...limitable ? SURVIVING_LIMITS : [], program, ...args];
  return new Deno.Command(first, {
    args: rest,
    cwd,
    env: { ...LOCAL_ONLY, NO_COLOR: "1", ...env },
    ...stdio,
  });
}

/** Runs `deno task …` to its end. */
export function runTask(args, env = {}) {
  return runProcess(["task", "--quiet", ...args], env);
}

export async function runProcess(args, env = {}, where = {}) {
  const { code, stdout, stderr } = await command(args, env, where).output();
  return { code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
}

/** Starts Deno with these arguments, and returns when its output matches `ready`. */
export async function startProcess(args, env, ready, where) {
  const child = command(args, env, { ...where, stdout: "piped", stderr: "piped", stdin: "null" }).spawn();
  let output = "";
  let errors = "";
  let ended = false;
  const errorsRead = (async () => {
    for await (const text of child.stderr.pipeThrough(new TextDecoderStream())) errors += text;
  })();
  const exited = (async () => {
    for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) output += text;
    await errorsRead;
    const status = await child.status;
    ended = true;
    return status;
  })();
  const stop = (signal = "SIGTERM") => {
    if (!ended) child.kill(signal);
    return exited;
  };
  await eventually(() => ended || ready.test(output)).catch(() => stop());
  if (ended) throw new Error(`The process ended before it was ready:\n${output}${errors}`);
  return {
    match: output.match(ready),
    output: () => output,
    errors: () => errors,
    pid: child.pid,
    stop,
    [Symbol.asyncDispose]: () => stop(),
  };
}

/** The server as an operator runs it. With `direct` it is not behind `deno task`, so SIGKILL reaches it. */
export async function startServerProcess(env, { direct = false, ...where } = {}) {
  const args = direct ? START_ARGS : where.program ? ["start"] : ["task", "--quiet", "start"];
  const running = await startProcess(args, env, /^.*"server\.started".*\n/m, where);
  const { url, teltonikaPort } = JSON.parse(running.match[0]);
  return Object.assign(new Client(url, teltonikaPort), running);
}

export async function startDemoProcess(env) {
  const running = await startProcess(["task", "--quiet", "demo"], env, /running at (\S+)[^]*to port (\d+)/);
  return Object.assign(new Client(running.match[1], Number(running.match[2])), running);
}

export async function tempFolder() {
  const path = await Deno.makeTempDir();
  return { path, [Symbol.asyncDispose]: () => Deno.remove(path, { recursive: true }) };
}
