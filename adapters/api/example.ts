import { answersOnlyFiles, inputsOf, type JsonSchema, takesQuery } from "./description.ts";
import { API_PREFIX, type Endpoint } from "./endpoint.ts";

const MADE_UP_IMEI = "990000000000010";

/** A shell command with the call's required fields. A value in capitals is for the reader to fill in. */
export function curlExample(
  endpoint: Endpoint,
  { baseUrl, token, today }: { baseUrl: string; token: string; today: Temporal.PlainDate },
): string {
  const { method, path, access, upload } = endpoint;
  const fields = inputsOf(endpoint).filter(({ name, required }) => required && !path.includes(`{${name}}`))
    .map(({ name, schema }) => [name, sampleOf(name, schema, today)] as const);
  const inQuery = takesQuery(endpoint);
  const query = inQuery ? new URLSearchParams(fields.map(([name, value]) => [name, String(value)])) : "";
  const address = `${baseUrl}${API_PREFIX}/${path.replaceAll(/\{(\w+)\}/g, (_, name) => name.toUpperCase())}`;
  return [
    `curl ${method === "PUT" ? "-X PUT " : ""}"${address}${`${query}` && `?${query}`}"`,
    access !== "anyone" && `-H "Authorization: Bearer ${token}"`,
    upload && "--data-binary @FILE",
    !inQuery && `-H "Content-Type: application/json"`,
    !inQuery && `-d '${JSON.stringify(Object.fromEntries(fields))}'`,
    answersOnlyFiles(endpoint) && "--remote-name --remote-header-name",
  ].filter(Boolean).join(" \\\n  ");
}

function sampleOf(name: string, schema: JsonSchema, today: Temporal.PlainDate): unknown {
  const { type, format, items, properties = {}, required = [], minimum = 1 } = schema;
  const [choice] = schema.anyOf ?? schema.oneOf ?? [];
  if (choice) return sampleOf(name, choice, today);
  if (schema.enum || schema.const !== undefined) return schema.enum?.[0] ?? schema.const;
  if (type === "array") return [sampleOf(name.replace(/s$/, ""), items as JsonSchema, today)];
  if (type === "object") {
    return Object.fromEntries(
      required.map((part) => [part, sampleOf(part, properties[part] as JsonSchema, today)]),
    );
  }
  if (type === "boolean") return true;
  if (type === "integer" || type === "number") return Math.max(minimum, 1);
  if (format === "date") return `${name === "from" ? today.with({ day: 1 }) : today}`;
  if (name === "month") return `${today.toPlainYearMonth().subtract({ months: 1 })}`;
  return name.toLowerCase() === "imei" ? MADE_UP_IMEI : name.toUpperCase();
}
