// What both the OpenAPI document and the API's pages say of a call.
import { z } from "zod";
import type { MessageKey } from "@/adapters/i18n/mod.ts";
import type { Access } from "@/domain/kernel/mod.ts";
import { type Endpoint, snakeCase } from "./endpoint.ts";

export type JsonSchema = z.core.JSONSchema.BaseSchema;

export interface WireField {
  name: string;
  required: boolean;
  schema: JsonSchema;
}

export const WHO_MAY_CALL: Record<Access, MessageKey> = {
  anyone: "CallForAnyone",
  signedIn: "CallForSignedIn",
  user: "CallForUsers",
  liveMap: "CallForLiveMap",
  carSchedule: "CallForCarSchedule",
  editUnits: "CallForUnitEditors",
  editZones: "CallForZoneEditors",
  seeReports: "CallForReportReaders",
  administrator: "CallForAdministrators",
  operator: "CallForOperators",
  support: "CallForSupport",
  reseller: "CallForResellers",
};

export function idOf({ path }: Endpoint): string {
  return path.replaceAll(/[{}]/g, "").replaceAll(/[/-]/g, "_");
}

export function isForStaff({ access }: Endpoint): boolean {
  return access === "operator" || access === "support" || access === "reseller";
}

/** Otherwise its fields are in the body. */
export function takesQuery({ method, upload }: Endpoint): boolean {
  return method === "GET" || upload !== undefined;
}

export function answersOnlyFiles({ data }: Endpoint): boolean {
  return data instanceof z.ZodNever;
}

export function inputsOf({ fields, wireName }: Endpoint): WireField[] {
  return Object.entries(fields).map(([field, schema]) => ({
    name: wireName(field),
    required: !schema.safeParse(undefined).success,
    schema: withWireNames(jsonSchemaOf(schema)),
  }));
}

/** Inputs are forgiving, so it is their cleaned form that is described. */
export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    // Answers gain fields over time, and a client must not be told otherwise.
    override: ({ jsonSchema }) =>
      jsonSchema.additionalProperties === false && delete jsonSchema.additionalProperties,
  });
  return rest;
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
