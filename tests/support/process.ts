import { fileURLToPath } from "node:url";
import { Client, eventually, LOCAL_ONLY } from "./server.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Without this, a process dies when it passes a limit on the size of its files. */
const SURVIVING_LIMITS = ["sh", "-c", 'trap "" XFSZ; exec "$0" "$@"'];

function command(args, env, { limitable = false, ...stdio } = {}) {
  const [program, ...rest] = [...limitable ? SURVIVING_LIMITS : [], Deno.execPath(), ...args];
  return new Deno.Command(program, {
    args: rest,
    cwd: ROOT,
    env: { ...LOCAL_ONLY, NO_COLOR: "1", ...env },
    ...stdio,
  });
}

/** Runs `deno task …` to its end. */
export async function runTask(args, env = {}) {
  const { code, stdout, stderr } = await command(["task", "--quiet", ...args], env).output();
  return { code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
}

/** Starts Deno with these arguments, and returns when its output matches `ready`. */
export async function startProcess(args, env, ready, options) {
  const child = command(args, env, { stdout: "piped", stderr: "piped", stdin: "null", ...options }).spawn();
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
export async function startServerProcess(env, { direct = false, ...options } = {}) {
  const args = direct
    ? ["run", "-A", ...Deno.env.get("PROF") ? ["--cpu-prof", "--cpu-prof-dir=/tmp/prof"] : [], "main.ts"]
    : ["task", "--quiet", "start"];
  const running = await startProcess(args, env, /^.*"server\.started".*\n/m, options);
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
