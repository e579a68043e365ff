import { createApi } from "@/adapters/api/mod.ts";
import { type Assets, createWebApp, type Manifest } from "@/adapters/web/mod.ts";
import { clientAddress } from "./client-address.ts";
import { newPageState, type PageState } from "./page-state.ts";
import type { Services } from "./services.ts";

/** Sends `/api` to the API and everything else to the pages. */
export function createHandler(
  services: Services,
  { manifest, assets }: { manifest: Manifest; assets: Assets },
): (req: Request, peer: string) => Promise<Response> {
  const { log } = services.deps;
  const api = createApi(services);
  const pages = createWebApp<PageState>({
    manifest,
    assets,
    onError: (error, url) => log.error("page.failed", error, { path: url.pathname }),
  });
  return async (req, peer) => {
    const started = performance.now();
    const address = clientAddress(req, peer, services.site.trustedProxies);
    const { pathname } = new URL(req.url);
    const response = pathname.startsWith("/api/")
      ? await api(req, address)
      : await pages(req, newPageState(req, services, address));
    // A tile's path tells where the map is looking, and a query can hold a position.
    const path = pathname.replace(/^\/basemap\/.*/, "/basemap");
    log.debug("request", {
      method: req.method,
      path,
      status: response.status,
      ms: Math.round(performance.now() - started),
    });
    return response;
  };
}
