// `admin` may not write to a store that the server has open, so it asks the server. The socket is on
// loopback, which works on every system and for any length of path; the secret is in a file that only
// the data folder's owner can read.
import { join } from "node:path";
import { bearsSecret } from "@/adapters/auth/secret.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import { pause } from "@/adapters/server/pause.ts";
import { DISK_FULL } from "@/adapters/server/startup-error.ts";
import { randomCode, SECOND_MS, StoreFault } from "@/domain/kernel/mod.ts";
import { type CommandResult, fileResult } from "./command.ts";
import { runCommand } from "./commands.ts";

/** An answer that has it is a file's content, and any other is a result as JSON. */
const PATH_HEADER = "file-path";

interface ControlFile {
  port: number;
  secret: string;
}

function controlPath(dataDir: string): string {
  return join(dataDir, "control.json");
}

export async function serveControl(deps: Deps, dataDir: string): Promise<AsyncDisposable> {
  const secret = randomCode(52);
  const stopper = new AbortController();
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (req) => {
    if (!bearsSecret(req, secret)) return new Response(null, { status: 403 });
    const args: string[] = await req.json();
    deps.log.info("admin.command", { command: args.slice(0, 2).join(" ") });
    const result = await runCommand(deps, args, stopper.signal).catch((cause: unknown): CommandResult => {
      deps.log.error("admin.failed", cause);
      const error = cause instanceof StoreFault
        ? DISK_FULL
        : `The server could not carry out the command: ${cause}`;
      return { exitCode: 1, output: [], errors: [error] };
    });
    const { file } = result;
    return file
      ? new Response(file.content, { headers: { [PATH_HEADER]: encodeURIComponent(file.path) } })
      : Response.json(result);
  });
  const file: ControlFile = { port: server.addr.port, secret };
  const write = (): Promise<boolean> =>
    Deno.writeTextFile(controlPath(dataDir), JSON.stringify(file), { mode: 0o600 }).then(
      () => true,
      () => false,
    );
  // A full disk must not keep the server from starting, since it is the server that tells of it.
  async function writeLater(): Promise<void> {
    deps.log.warn("admin.unreachable", { reason: DISK_FULL });
    do await pause(SECOND_MS, stopper.signal); while (!stopper.signal.aborted && !await write());
  }
  const writing = await write() ? null : writeLater();
  return {
    async [Symbol.asyncDispose]() {
      stopper.abort();
      await writing;
      await server.shutdown();
      await forgetControl(dataDir);
    },
  };
}

/** A crashed server leaves its file behind, and its port may be another program's by now. */
export async function forgetControl(dataDir: string): Promise<void> {
  await Deno.remove(controlPath(dataDir)).catch((error: unknown) => {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  });
}

/** Null when no server answers, as while one starts or stops. */
export async function askServer(dataDir: string, args: string[]): Promise<CommandResult | null> {
  try {
    const { port, secret }: ControlFile = JSON.parse(await Deno.readTextFile(controlPath(dataDir)));
    // A client of its own, since the default one would follow HTTP_PROXY.
    using client = Deno.createHttpClient({ proxy: { transport: "tcp", hostname: "127.0.0.1", port } });
    const request = {
      method: "POST",
      headers: { authorization: secret },
      body: JSON.stringify(args),
      client,
    };
    const response = await fetch(`http://127.0.0.1:${port}/`, request);
    const path = response.headers.get(PATH_HEADER);
    return path && response.body
      ? fileResult(decodeURIComponent(path), response.body)
      : await response.json();
  } catch {
    return null;
  }
}
