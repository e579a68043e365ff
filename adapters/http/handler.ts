import { createApi } from "@/adapters/api/mod.ts";
import { type Metrics, METRICS_PATH } from "@/adapters/server/metrics.ts";
import type { IntakeDeps } from "@/adapters/trackers/intake.ts";
import type { LinkRoom } from "@/adapters/trackers/link-room.ts";
import { answerPhone, PHONE_PATH } from "@/adapters/trackers/phone/mod.ts";
import { type Assets, createWebApp, type Manifest } from "@/adapters/web/mod.ts";
import { clientAddress } from "./client-address.ts";
import { newPageState, type PageState } from "./page-state.ts";
import type { Services } from "./services.ts";

interface HandlerParts {
  manifest: Manifest;
  assets: Assets;
  intake: IntakeDeps;
  metrics: Metrics | null;
  links: LinkRoom;
}

/** Sends `/api` to the API, phones' reports to the intake, and everything else to the pages. */
export function createHandler(
  services: Services,
  { manifest, assets, intake, metrics, links }: HandlerParts,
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
    if (metrics && pathname === METRICS_PATH) {
      return await metrics.answer(req, services.deps, {
        ...{ links: links.size, streams: services.streams.size },
        ...{ backlog: services.backlog(), isFailing: services.failingFile() !== null },
      });
    }
    const kind = pathname.startsWith("/api/") ? "api" : pathname.startsWith(PHONE_PATH) ? "phone" : "page";
    const response = kind === "api"
      ? await api(req, address)
      : kind === "phone"
      ? await answerPhone(intake, services.limits, req)
      : await pages(req, newPageState(req, services, address));
    metrics?.answered(kind, response.status, performance.now() - started);
    // A tile's path tells where the map is looking, a phone's holds its secret, and a query can hold a position.
    const path = pathname.replace(/^(\/basemap|\/track)\/.*/, "$1");
    log.debug("request", {
      method: req.method,
      path,
      status: response.status,
      ms: Math.round(performance.now() - started),
    });
    return response;
  };
}
