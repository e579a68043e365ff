import type { Services } from "@/adapters/http/services.ts";
import { subsiteOfHost } from "@/domain/sites/mod.ts";
import { answerCall, answerUnknownCall } from "./call.ts";
import { isForStaff } from "./description.ts";
import { API_PREFIX, type Endpoint } from "./endpoint.ts";
import { ENDPOINTS } from "./endpoints/mod.ts";
import { type Answer, createOakHandler } from "./oak.ts";
import { openApiDocument } from "./openapi.ts";

export function createApi(services: Services): (req: Request, clientAddress: string) => Promise<Response> {
  const routes = ENDPOINTS.flatMap((endpoint) =>
    pathsOf(endpoint).map((path) => ({
      method: endpoint.method,
      path,
      answer: (req: Request, clientAddress: string) => answerCall(endpoint, services, req, clientAddress),
    }))
  );
  return createOakHandler({
    prefix: API_PREFIX,
    routes: [...routes, { method: "GET", path: "openapi.json", answer: (req) => describeApi(services, req) }],
    otherwise: answerUnknownCall,
  });
}

/** What an administrator does in an account also answers under `administration/`. */
function pathsOf(endpoint: Endpoint): string[] {
  const path = endpoint.path.replaceAll(/\{(\w+)\}/g, ":$1");
  const isOfAccount = !isForStaff(endpoint) && endpoint.access !== "anyone" && endpoint.access !== "signedIn";
  return isOfAccount ? [path, `administration/${path}`] : [path];
}

async function describeApi({ deps }: Services, req: Request): Promise<Answer> {
  const subsite = await subsiteOfHost(deps, new URL(req.url).hostname);
  return { status: 200, body: openApiDocument(ENDPOINTS, deps.siteDefaults, subsite) };
}
