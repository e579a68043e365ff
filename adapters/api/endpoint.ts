import { z } from "zod";
import type { Fields } from "@/adapters/http/body.ts";
import type { RateLimits } from "@/adapters/http/rate-limits.ts";
import type { Services } from "@/adapters/http/services.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import {
  type Access,
  type Actor,
  type Operation,
  type Outcome,
  type Refusal,
  succeed,
} from "@/domain/kernel/mod.ts";
import type { Method } from "./oak.ts";

export interface Presenting {
  services: Services;
  /** ISO 8601 with the offset of the caller's zone. */
  instant(atMs: number): string;
}

interface EndpointDefinition<Value, Schema extends z.ZodObject, Data extends z.ZodType> {
  method: Method;
  path: string;
  summary: string;
  operation: Operation<Deps, Value, Schema>;
  /** The input fields whose name on the wire is not the domain's name in snake_case. */
  wireNames?: { [Field in keyof Schema["shape"]]?: string };
  /** Describes `data` in the OpenAPI document, and is the type that `present` must give. */
  data: Data;
  present(value: Value, context: Presenting): z.output<Data> | Promise<z.output<Data>>;
  /** A limit for each address, for calls that need no login. */
  limit?: keyof RateLimits;
  /** For the few calls whose `errors` is not a map of fields. */
  errors?(refusal: Refusal, message: string): object | undefined;
}

/** One row of the API's table. Routing, name mapping and the OpenAPI document all come from it. */
export interface Endpoint extends
  Pick<
    EndpointDefinition<unknown, z.ZodObject, z.ZodType>,
    "method" | "path" | "summary" | "data" | "limit" | "errors"
  > {
  access: Access;
  input: z.ZodObject;
  wireName(field: string): string;
  call(actor: Actor, fields: Fields, context: Presenting): Promise<Outcome<unknown>>;
}

export function endpoint<Value, Schema extends z.ZodObject, Data extends z.ZodType>(
  { operation, wireNames, present, ...rest }: EndpointDefinition<Value, Schema, Data>,
): Endpoint {
  const wireName = (field: string): string =>
    wireNames?.[field] ?? field.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return {
    ...rest,
    access: operation.access,
    input: operation.input,
    wireName,
    async call(actor, fields, context) {
      const input = Object.fromEntries(
        Object.keys(operation.input.shape).map((name) => [name, fields[wireName(name)]]),
      );
      const outcome = await operation(context.services.deps, actor, input as Parameters<typeof operation>[2]);
      return outcome.ok ? succeed(await present(outcome.value, context)) : outcome;
    },
  };
}

export const instant = z.iso.datetime({ offset: true });
