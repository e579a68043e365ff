// The only file that touches oak. Its npm build is made for Node, and so answers with undici's Response.
// Never use its `send()` or `proxy: true`, which have known vulnerabilities.
import type { Context } from "@oak/oak";

// That build warns about `send()` as it loads, which would put a line of prose in the JSON log.
const { warn } = console;
console.warn = () => {};
const { Application, Router } = await import("@oak/oak").finally(() => console.warn = warn);

export interface Answer {
  status: number;
  /** Bytes and streams are sent as they are, and anything else as JSON. */
  body: object;
  headers?: Record<string, string>;
}

export type Method = "GET" | "POST" | "PUT";

type Responder = (req: Request, clientAddress: string) => Answer | Promise<Answer>;

interface OakOptions {
  prefix: string;
  routes: { method: Method; path: string; answer: Responder }[];
  otherwise: Responder;
}

export function createOakHandler(
  { prefix, routes, otherwise }: OakOptions,
): (req: Request, clientAddress: string) => Promise<Response> {
  // oak would read a stream to its end, so it is passed around it.
  const streams = new WeakMap<object, ReadableStream>();
  const respondWith = (responder: Responder) => async ({ request, response }: Context): Promise<void> => {
    const { status, body, headers = {} } = await responder(request.source as unknown as Request, request.ip);
    response.status = status;
    if (body instanceof ReadableStream) streams.set(request.source as object, body);
    else response.body = body;
    for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
  };

  const router = new Router({ prefix });
  for (const { method, path, answer } of routes) router.add(method, `/${path}`, respondWith(answer));
  const app = new Application();
  app.use(router.routes(), respondWith(otherwise));

  return async (req, clientAddress) => {
    const peer = { transport: "tcp", hostname: clientAddress, port: 0 } as const;
    const answer = await app.handle(req as unknown as Parameters<typeof app.handle>[0], peer);
    if (!answer) throw new Error("oak gave no response.");
    const headers = new Headers([...answer.headers, ["cache-control", "no-store"], [
      "x-content-type-options",
      "nosniff",
    ]]);
    if (streams.has(req)) headers.delete("content-length");
    return new Response(streams.get(req) ?? await answer.arrayBuffer(), { status: answer.status, headers });
  };
}
