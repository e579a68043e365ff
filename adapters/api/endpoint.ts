import { z } from "zod";
import { type Fields, readUpload } from "@/adapters/http/body.ts";
import type { Download } from "@/adapters/http/download.ts";
import type { RateLimits } from "@/adapters/http/rate-limits.ts";
import type { Services } from "@/adapters/http/services.ts";
import type { Translate } from "@/adapters/i18n/mod.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import {
  type Access,
  type Actor,
  hasAccess,
  type Language,
  type Operation,
  type Outcome,
  type Refusal,
  refuseField,
  type SignedInActor,
  succeed,
} from "@/domain/kernel/mod.ts";
import type { Method } from "./oak.ts";

export const API_PREFIX = "/api/v1";

export interface RequestFacts {
  subsiteId: number;
  language: Language;
  userAgent: string;
}

export interface Presenting {
  services: Services;
  actor: Actor;
  language: Language;
  t: Translate;
  /** ISO 8601 with the offset of the caller's zone. */
  instant(atMs: number): string;
}

interface UploadRule {
  maxKb: number;
  read(bytes: Uint8Array, actor: SignedInActor): Outcome<Fields> | Promise<Outcome<Fields>>;
}

type Presented<Data extends z.ZodType> = z.output<Data> | Download;

interface EndpointDefinition<Value, Schema extends z.ZodObject, Data extends z.ZodType> {
  method: Method;
  /** A part in braces is the input field of that name. */
  path: string;
  summary: string;
  operation: Operation<Deps, Value, Schema>;
  /** The input fields whose name on the wire is not the domain's name in snake_case. */
  wireNames?: { [Field in keyof Schema["shape"]]?: string };
  /** Input that the path decides, and that is therefore not on the wire. */
  fixed?: { [Field in keyof Schema["shape"]]?: unknown };
  /** Input that is taken from the request's host and headers when it is left out. */
  fromRequest?: (keyof RequestFacts)[];
  /** For a call whose body is a file. What `read` makes of it is added to the input. */
  upload?: UploadRule;
  /** Describes `data` in the OpenAPI document, and is the type that `present` must give. */
  data: Data;
  /** The media types of the files that `present` may give in place of `data`. */
  files?: readonly string[];
  present(value: Value, context: Presenting): Presented<Data> | Promise<Presented<Data>>;
  /** A limit for each address, for calls that need no login. */
  limit?: keyof RateLimits;
  /** For the few calls whose `errors` is not a map of fields. */
  errors?(refusal: Refusal, message: string): object | undefined;
}

/** One row of the API's table. Routing, name mapping and the OpenAPI document all come from it. */
export interface Endpoint extends
  Pick<
    EndpointDefinition<unknown, z.ZodObject, z.ZodType>,
    "method" | "path" | "summary" | "data" | "files" | "limit" | "errors" | "fromRequest" | "upload"
  > {
  access: Access;
  /** The fields on the wire, by the domain's names. */
  fields: Record<string, z.ZodType>;
  wireName(field: string): string;
  call(actor: Actor, given: { fields: Fields; req: Request }, context: Presenting): Promise<Outcome<unknown>>;
}

export function endpoint<Value, Schema extends z.ZodObject, Data extends z.ZodType>(
  { operation, wireNames, fixed = {}, present, ...rest }: EndpointDefinition<Value, Schema, Data>,
): Endpoint {
  const wireName = (field: string): string =>
    wireNames?.[field] ?? (field === "language" ? "lang" : snakeCase(field));
  const fields = Object.fromEntries(
    Object.entries(operation.input.shape).filter(([name]) => !(name in fixed)),
  );
  return {
    ...rest,
    access: operation.access,
    fields,
    wireName,
    async call(actor, { fields: given, req }, context) {
      // The file of a caller who will be refused is not read.
      const uploaded = rest.upload && actor.kind !== "visitor" && hasAccess(actor, operation.access)
        ? await uploadedInput(req, rest.upload, actor, context.services)
        : undefined;
      if (uploaded?.ok === false) return uploaded;
      const input = {
        ...Object.fromEntries(
          Object.keys(fields).map((name) => [name, withCamelCaseParts(given[wireName(name)])]),
        ),
        ...fixed,
        ...uploaded?.value,
      };
      const outcome = await operation(context.services.deps, actor, input as Parameters<typeof operation>[2]);
      return outcome.ok ? succeed(await present(outcome.value, context)) : outcome;
    },
  };
}

async function uploadedInput(
  req: Request,
  upload: UploadRule,
  actor: SignedInActor,
  { limits }: Services,
): Promise<Outcome<Fields>> {
  const body = await readUpload(req, upload.maxKb, limits.uploadRoom);
  if (!body.ok) return body;
  const { file } = body.value;
  return file.length === 0 ? refuseField("file", "NoFileGiven") : await upload.read(file, actor);
}

export const instant = z.iso.datetime({ offset: true });

export const NO_DATA = { data: z.null(), present: (): null => null };

/** For a call that always answers with a file. */
export function asFile<Value>(
  mediaType: string,
  present: (value: Value, context: Presenting) => Download | Promise<Download>,
): { data: z.ZodNever; files: string[]; present: typeof present } {
  return { data: z.never(), files: [mediaType], present };
}

/** For a value that already has the wire's names. */
export function asIs<Data extends z.ZodType>(
  data: Data,
): { data: Data; present(value: z.output<Data>): z.output<Data> } {
  return { data, present: (value) => value };
}

/** For a value whose names need only change case: `addedAtMs` becomes the instant `added_at`, unless there is an `addedAt` too. What `data` lacks is dropped. */
export function inSnakeCase<Data extends z.ZodType>(
  data: Data,
): { data: Data; present(value: unknown, context: Presenting): z.output<Data> } {
  function convert(value: unknown, context: Presenting): unknown {
    if (Array.isArray(value)) return value.map((item) => convert(item, context));
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).filter(([name]) => !(name.endsWith("Ms") && name.slice(0, -2) in value)).map((
        [name, item],
      ) => [
        snakeCase(name.replace(/Ms$/, "")),
        name.endsWith("Ms") && typeof item === "number" ? context.instant(item) : convert(item, context),
      ]),
    );
  }
  return { data, present: (value, context) => data.parse(convert(value, context)) };
}

export function snakeCase(name: string): string {
  return name.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** The objects in a list, such as zones, have their names in snake_case on the wire too. */
function withCamelCaseParts(value: unknown): unknown {
  const camelCase = (name: string): string =>
    name.replaceAll(/_([a-z])/g, (_, letter) => letter.toUpperCase());
  if (!Array.isArray(value)) return value;
  return value.map((item) =>
    item?.constructor === Object
      ? Object.fromEntries(Object.entries(item).map(([name, part]) => [camelCase(name), part]))
      : item
  );
}
