// A call's input and answer as flat lists, for people to read.
import { answersOnlyFiles, inputsOf, type JsonSchema, jsonSchemaOf } from "./description.ts";
import type { Endpoint } from "./endpoint.ts";

export interface FieldRow {
  name: string;
  /** How many objects it lies within. */
  depth: number;
  /** In JSON Schema's words, with its limits. */
  type: string;
  required: boolean;
  description: string;
}

/** For the fields that mean the same in every call. */
const USUAL_MEANINGS: Record<string, string> = {
  imei: "The IMEI of the unit's tracker.",
  lang: "The language of messages.",
};

export function inputRows(endpoint: Endpoint): FieldRow[] {
  return inputsOf(endpoint).flatMap(({ name, required, schema }) => rowsOf(name, schema, 0, required));
}

export function answerRows(endpoint: Endpoint): FieldRow[] {
  if (answersOnlyFiles(endpoint)) return [];
  return rowsOf("data", jsonSchemaOf(endpoint.data), 0, false).map((row) => ({ ...row, required: false }));
}

function rowsOf(name: string, schema: JsonSchema, depth: number, required: boolean): FieldRow[] {
  const description = [schema, ...choicesOf(schema)].find((one) => one.description)?.description ??
    USUAL_MEANINGS[name] ?? "";
  const hasDefault = schema.default !== undefined && String(schema.default) !== "";
  const type = typeOf(schema) + (hasDefault ? `, by default ${JSON.stringify(schema.default)}` : "");
  const parts = objectsIn(schema).flatMap((object) =>
    Object.entries(object.properties ?? {}).flatMap(([part, inner]) =>
      rowsOf(part, asSchema(inner), depth + 1, object.required?.includes(part) ?? false)
    )
  );
  return [{ name, depth, type, required, description }, ...parts];
}

function typeOf(schema: JsonSchema): string {
  const choices = choicesOf(schema);
  if (choices.length > 0) return [...new Set(choices.map(typeOf))].join(" | ");
  const values = schema.enum ?? (schema.const === undefined ? null : [schema.const]);
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.type === "array") return `list of ${typeOf(asSchema(schema.items))}`;
  return `${schema.format ?? [schema.type ?? "any"].flat().join(" | ")}${limitsOf(schema)}`;
}

/** zod gives every integer the bounds of JavaScript's, which tell nothing. */
function limitsOf({ minimum, maximum, maxLength }: JsonSchema): string {
  const [min, max] = [minimum, maximum].map((bound) =>
    Math.abs(bound ?? Infinity) < Number.MAX_SAFE_INTEGER ? bound : undefined
  );
  if (maxLength !== undefined) return ` (≤ ${maxLength})`;
  if (min === undefined) return max === undefined ? "" : ` (≤ ${max})`;
  return max === undefined ? ` (≥ ${min})` : ` (${min} to ${max})`;
}

/** The objects that a value can be, or be a list of. */
function objectsIn(schema: JsonSchema): JsonSchema[] {
  if (schema.properties) return [schema];
  const held = schema.items ?? schema.additionalProperties;
  return [...choicesOf(schema), ...held ? [asSchema(held)] : []].flatMap(objectsIn);
}

function choicesOf({ anyOf, oneOf }: JsonSchema): JsonSchema[] {
  return anyOf ?? oneOf ?? [];
}

function asSchema(value: JsonSchema["items"]): JsonSchema {
  return typeof value === "object" && !Array.isArray(value) ? value : {};
}
