import type { ComponentType } from "preact";
import type { Assets } from "./assets.ts";
import {
  type Context,
  type Handlers,
  HttpError,
  type LayoutProps,
  type Middleware,
  page,
  type PageProps,
} from "./define.ts";
import { registerIslands, renderDocument } from "./islands.tsx";
import { coveringFiles, createRouter } from "./router.ts";

/** What `fresh.gen.ts` exports. Keys are paths below `routes/` and `islands/`, without their endings. */
export interface Manifest {
  routes: Record<string, { default?: unknown; handler?: unknown }>;
  islands: Record<string, { default: unknown }>;
}

interface WebAppOptions {
  manifest: Manifest;
  assets: Assets;
  /** Hears of every thrown error but `HttpError`. */
  onError(error: unknown, url: URL): void;
}

export function createWebApp<State>(
  { manifest, assets, onError }: WebAppOptions,
): (req: Request, state: State) => Promise<Response> {
  const findRoute = createRouter(Object.keys(manifest.routes));
  registerIslands(manifest.islands);

  // `define` has checked each module's types where it is written.
  const defaultsOf = <T,>(files: string[]): T[] =>
    files.flatMap((file) => manifest.routes[file]?.default ?? []) as T[];
  const handlersOf = (file: string): Handlers<State> =>
    manifest.routes[file]?.handler ?? { GET: () => page(undefined) };

  async function runRoute(file: string, method: string, ctx: Context<State>): Promise<Response> {
    const handlers = handlersOf(file);
    const handler = method === "GET" || method === "POST" ? handlers[method] : undefined;
    if (!handler) {
      return new Response(null, { status: 405, headers: { allow: Object.keys(handlers).join(", ") } });
    }
    const result = await handler(ctx);
    return result instanceof Response ? result : render(file, { ...ctx, data: result.data }, result.init);
  }

  function render(file: string, props: PageProps<State, unknown>, init: ResponseInit): Response {
    const [Page] = defaultsOf<ComponentType<PageProps<State, unknown>>>([file]);
    if (!Page) throw new Error(`The route "${file}" has no component to render.`);
    const layouts = defaultsOf<ComponentType<LayoutProps<State>>>([
      "_app",
      ...coveringFiles(file, "_layout"),
    ]);
    const document = layouts.reduceRight(
      (inner, Layout) => <Layout {...props} Component={() => inner} />,
      <Page {...props} />,
    );
    const headers = new Headers(init.headers);
    headers.set("content-type", "text/html; charset=utf-8");
    return new Response(renderDocument(document, assets), { ...init, headers });
  }

  return async (req, state) => {
    const url = new URL(req.url);
    const asset = assets.serve(req, url);
    if (asset) return asset;
    const route = findRoute(url.pathname);
    const chain = defaultsOf<Middleware<State>>(coveringFiles(route?.file ?? "", "_middleware"));

    // Each link catches for itself, so that the middleware around it sees the error page as any other response.
    async function run(index: number): Promise<Response> {
      const ctx: Context<State> = {
        req,
        url,
        state,
        params: route?.params ?? {},
        error: null,
        next: () => run(index + 1),
      };
      try {
        const middleware = chain[index];
        if (middleware) return await middleware(ctx);
        if (!route) throw new HttpError(404);
        return await runRoute(route.file, req.method === "HEAD" ? "GET" : req.method, ctx);
      } catch (error) {
        if (!(error instanceof HttpError)) onError(error, url);
        return await runRoute("_error", "GET", { ...ctx, error });
      }
    }
    return await run(0);
  };
}
