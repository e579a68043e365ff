import type { Services } from "@/adapters/http/services.ts";
import { answerCall, answerUnknownCall } from "./call.ts";
import { ENDPOINTS } from "./endpoints/mod.ts";
import { createOakHandler } from "./oak.ts";
import { openApiDocument } from "./openapi.ts";

export function createApi(services: Services): (req: Request, clientAddress: string) => Promise<Response> {
  const document = openApiDocument(ENDPOINTS, services.site.publicUrl);
  const routes = ENDPOINTS.flatMap((endpoint) =>
    [
      "",
      ...["administrator", "editUnits", "seeReports", "user"].includes(endpoint.access)
        ? ["administration/"]
        : [],
    ].map((
      group,
    ) => ({
      method: endpoint.method,
      path: `${group}${endpoint.path.replaceAll(/\{(\w+)\}/g, ":$1")}`,
      answer: (req: Request, clientAddress: string) => answerCall(endpoint, services, req, clientAddress),
    }))
  );
  return createOakHandler({
    prefix: "/api/v1",
    routes: [...routes, {
      method: "GET",
      path: "openapi.json",
      answer: () => ({ status: 200, body: document }),
    }],
    otherwise: answerUnknownCall,
  });
}
