import { setTimeout } from "node:timers/promises";
import type { Settings } from "./settings.ts";
import { StartupError } from "./startup-error.ts";

/** The system's default of 128 drops connections when a whole fleet reconnects at once. */
const TCP_BACKLOG = 4096;

/** How long requests in progress may take to finish at shutdown. */
const SHUTDOWN_GRACE_MS = 3000;

type WebHandler = (req: Request, peer: string) => Promise<Response>;

export interface Ports extends AsyncDisposable {
  webPort: number;
  teltonika: Deno.TcpListener;
  teltonikaUdp: Deno.DatagramConn;
  gt06: Deno.TcpListener;
  /** Requests that came before this call have been waiting for it. */
  serveWeb(handler: WebHandler): AsyncDisposable;
}

/** Binds before the slow part of start-up, so that a port in use is reported at once. */
export async function bindPorts(settings: Settings): Promise<Ports> {
  await using bound = new AsyncDisposableStack();
  const handler = Promise.withResolvers<WebHandler>();

  const web = explained(
    { hostname: settings.host, port: settings.port },
    ["HOST", "PORT"],
    (address) =>
      Deno.serve(
        { ...address, tcpBacklog: TCP_BACKLOG, automaticCompression: true, onListen() {} },
        async (req, { remoteAddr }) => (await handler.promise)(req, remoteAddr.hostname),
      ),
  );
  let stopped: Promise<void> | undefined;
  async function stopWeb(): Promise<void> {
    handler.resolve(() => Promise.resolve(new Response(null, { status: 503 })));
    await Promise.race([web.shutdown(), setTimeout(SHUTDOWN_GRACE_MS, null, { ref: false })]);
  }
  const webStopper: AsyncDisposable = { [Symbol.asyncDispose]: () => stopped ??= stopWeb() };
  bound.use(webStopper);

  const { trackerHost: hostname } = settings;
  const teltonika = explained(
    { hostname, port: settings.teltonikaPort },
    ["TRACKER_HOST", "TELTONIKA_PORT"],
    listenOnBoth,
  );
  bound.use(teltonika.tcp);
  bound.defer(() => closeQuietly(teltonika.udp));
  const gt06 = bound.use(
    explained({ hostname, port: settings.gt06Port }, ["TRACKER_HOST", "GT06_PORT"], listenTcp),
  );

  const held = bound.move();
  return {
    webPort: web.addr.port,
    teltonika: teltonika.tcp,
    teltonikaUdp: teltonika.udp,
    gt06,
    serveWeb(handle) {
      handler.resolve(handle);
      return webStopper;
    },
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}

interface Address {
  hostname: string;
  port: number;
}

function listenTcp(address: Address): Deno.TcpListener {
  return Deno.listen({ ...address, tcpBacklog: TCP_BACKLOG });
}

/** With port 0 the system chooses the TCP port, whose UDP twin may be taken. Then it chooses again. */
function listenOnBoth(address: Address): { tcp: Deno.TcpListener; udp: Deno.DatagramConn } {
  const tcp = listenTcp(address);
  try {
    return { tcp, udp: Deno.listenDatagram({ ...address, port: tcp.addr.port, transport: "udp" }) };
  } catch (cause) {
    tcp.close();
    if (address.port === 0 && cause instanceof Deno.errors.AddrInUse) return listenOnBoth(address);
    throw cause;
  }
}

/** Whoever served it has mostly closed it already. */
function closeQuietly(socket: Deno.DatagramConn): void {
  try {
    socket.close();
  } catch (cause) {
    if (!(cause instanceof Deno.errors.BadResource)) throw cause;
  }
}

function explained<T>(
  address: Address,
  [hostSetting, portSetting]: [string, string],
  listen: (address: Address) => T,
): T {
  const { hostname, port } = address;
  try {
    return listen(address);
  } catch (cause) {
    if (cause instanceof Deno.errors.AddrInUse) {
      throw new StartupError(
        `Port ${port} on ${hostname} is in use; free it or set ${portSetting} to another port.`,
      );
    }
    if (cause instanceof Deno.errors.PermissionDenied) {
      throw new StartupError(`This user may not listen on port ${port}; set ${portSetting} to 1024 or more.`);
    }
    throw new StartupError(
      `Cannot listen on "${hostname}"; set ${hostSetting} to an address of this machine.`,
      { cause },
    );
  }
}
