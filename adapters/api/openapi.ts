import { z } from "zod";
import { translator } from "@/adapters/i18n/mod.ts";
import { type SiteDefaults, type Subsite, subsiteUrl } from "@/domain/sites/mod.ts";
import { answersOnlyFiles, idOf, inputsOf, jsonSchemaOf, takesQuery, WHO_MAY_CALL } from "./description.ts";
import { API_PREFIX, type Endpoint } from "./endpoint.ts";

const refusal = z.object({
  success: z.literal(false),
  errors: z.record(z.string(), z.unknown()).describe("Lists of messages by input field."),
  message: z.string().describe("All the messages, in the language of `lang` or `Accept-Language`."),
});

const TIME_ZONE_PARAMETER = {
  name: "TimeZone",
  in: "header",
  description: "The IANA zone of days and instants. The default is the account's.",
  schema: { type: "string" },
};

/** Describing every call takes long enough to hold up other requests, and anyone may ask for it. */
const described = new WeakMap<Endpoint, object>();

/** In the subsite's brand, and with its address. */
export function openApiDocument(
  endpoints: readonly Endpoint[],
  defaults: SiteDefaults,
  subsite: Subsite,
): object {
  const byPath = Map.groupBy(endpoints, ({ path }) => `/${path}`);
  return {
    openapi: "3.1.0",
    info: { title: subsite.brand, version: "1" },
    servers: [{ url: subsiteUrl(defaults, subsite) + API_PREFIX }],
    paths: Object.fromEntries([...byPath].map(([path, calls]) => [
      path,
      Object.fromEntries(
        calls.map((call) => [call.method.toLowerCase(), described.getOrInsertComputed(call, describe)]),
      ),
    ])),
    components: {
      securitySchemes: { bearer: { type: "http", scheme: "bearer", bearerFormat: "JWT" } },
      schemas: { Refusal: jsonSchemaOf(refusal) },
    },
  };
}

function describe(endpoint: Endpoint): object {
  const fields = inputsOf(endpoint);
  const body = {
    type: "object",
    properties: Object.fromEntries(fields.map(({ name, schema }) => [name, schema])),
    required: fields.filter(({ required }) => required).map(({ name }) => name),
  };
  const signedIn = endpoint.access !== "anyone";
  return {
    operationId: idOf(endpoint),
    summary: endpoint.summary,
    description: translator("en")(WHO_MAY_CALL[endpoint.access]),
    tags: [endpoint.path.split("/")[0]],
    security: signedIn ? [{ bearer: [] }] : [],
    parameters: [
      ...takesQuery(endpoint)
        ? fields.map((field) =>
          endpoint.path.includes(`{${field.name}}`)
            ? { ...field, in: "path", required: true }
            : { ...field, in: "query" }
        )
        : [],
      ...signedIn ? [TIME_ZONE_PARAMETER] : [],
    ],
    ...endpoint.upload
      ? { requestBody: { required: true, content: { "application/octet-stream": {} } } }
      : endpoint.method !== "GET" && fields.length > 0 &&
        { requestBody: { required: true, content: json(body) } },
    responses: {
      200: {
        description: "Done.",
        content: {
          ...!answersOnlyFiles(endpoint) &&
            json(jsonSchemaOf(z.object({ success: z.literal(true), data: endpoint.data }))),
          ...Object.fromEntries((endpoint.files ?? []).map((mediaType) => [mediaType, {}])),
        },
      },
      "4XX": { description: "Refused.", content: json({ $ref: "#/components/schemas/Refusal" }) },
    },
  };
}

function json(schema: object): object {
  return { "application/json": { schema } };
}
