import { z } from "zod";
import type { Access } from "@/domain/kernel/mod.ts";
import { type Endpoint, snakeCase } from "./endpoint.ts";

type JsonSchema = z.core.JSONSchema.BaseSchema;

const refusal = z.object({
  success: z.literal(false),
  errors: z.record(z.string(), z.unknown()).describe("Lists of messages by input field."),
  message: z.string().describe("All the messages, in the language of `lang` or `Accept-Language`."),
});

const WHO_MAY_CALL: Record<Access, string> = {
  anyone: "Needs no login.",
  signedIn: "For users and staff.",
  user: "For an account's users.",
  liveMap: "For users who have the live map.",
  carSchedule: "For the users of an account that has the car schedule.",
  editUnits: "For administrators, and users with the right to edit units.",
  editZones: "For administrators, and users with the right to edit zones.",
  seeReports: "For administrators, and users with the right to see reports.",
  administrator: "For an account's administrators.",
  operator: "For operators.",
  support: "For support and operators.",
  reseller: "For resellers and operators.",
};

const TIME_ZONE_PARAMETER = {
  name: "TimeZone",
  in: "header",
  description: "The IANA zone of days and instants. The default is the account's.",
  schema: { type: "string" },
};

export function openApiDocument(endpoints: readonly Endpoint[], publicUrl: string): object {
  const byPath = Map.groupBy(endpoints, ({ path }) => `/${path}`);
  return {
    openapi: "3.1.0",
    info: { title: "Milsten", version: "1" },
    servers: [{ url: `${publicUrl}/api/v1` }],
    paths: Object.fromEntries([...byPath].map(([path, calls]) => [
      path,
      Object.fromEntries(calls.map((call) => [call.method.toLowerCase(), describe(call)])),
    ])),
    components: {
      securitySchemes: { bearer: { type: "http", scheme: "bearer", bearerFormat: "JWT" } },
      schemas: { Refusal: jsonSchemaOf(refusal) },
    },
  };
}

function describe(endpoint: Endpoint): object {
  const fields = Object.entries(endpoint.fields).map(([field, schema]) => ({
    name: endpoint.wireName(field),
    required: !schema.safeParse(undefined).success,
    schema: withWireNames(jsonSchemaOf(schema)),
  }));
  const body = {
    type: "object",
    properties: Object.fromEntries(fields.map(({ name, schema }) => [name, schema])),
    required: fields.filter(({ required }) => required).map(({ name }) => name),
  };
  const signedIn = endpoint.access !== "anyone";
  return {
    operationId: endpoint.path.replaceAll(/[{}]/g, "").replaceAll(/[/-]/g, "_"),
    summary: endpoint.summary,
    description: WHO_MAY_CALL[endpoint.access],
    tags: [endpoint.path.split("/")[0]],
    security: signedIn ? [{ bearer: [] }] : [],
    parameters: [
      ...endpoint.method === "GET" || endpoint.upload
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
          ...!(endpoint.data instanceof z.ZodNever) &&
            json(jsonSchemaOf(z.object({ success: z.literal(true), data: endpoint.data }))),
          ...Object.fromEntries((endpoint.files ?? []).map((mediaType) => [mediaType, {}])),
        },
      },
      "4XX": { description: "Refused.", content: json({ $ref: "#/components/schemas/Refusal" }) },
    },
  };
}

/** For a field that is a list of objects. */
function withWireNames(schema: JsonSchema): JsonSchema {
  const { items } = schema;
  if (typeof items !== "object" || Array.isArray(items) || !items.properties) return schema;
  const properties = Object.fromEntries(
    Object.entries(items.properties).map(([name, part]) => [snakeCase(name), part]),
  );
  return { ...schema, items: { ...items, properties, required: items.required?.map(snakeCase) } };
}

function json(schema: object): object {
  return { "application/json": { schema } };
}

/** Inputs are forgiving, so it is their cleaned form that is described. */
function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    // Answers gain fields over time, and a client must not be told otherwise.
    override: ({ jsonSchema }) =>
      jsonSchema.additionalProperties === false && delete jsonSchema.additionalProperties,
  });
  return rest;
}
