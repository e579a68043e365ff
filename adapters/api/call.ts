import { refusalText } from "@/adapters/http/answers.ts";
import { type Fields, fieldsOf, readFields } from "@/adapters/http/body.ts";
import { Download } from "@/adapters/http/download.ts";
import type { Services } from "@/adapters/http/services.ts";
import { STATUS_OF } from "@/adapters/http/status.ts";
import { languageOf, problemText, type Translate, translator } from "@/adapters/i18n/mod.ts";
import {
  isTimeZone,
  type Outcome,
  type Refusal,
  refuse,
  refuseField,
  StoreFault,
  succeed,
} from "@/domain/kernel/mod.ts";
import { subsiteOfHost } from "@/domain/sites/mod.ts";
import type { Endpoint, Presenting, RequestFacts } from "./endpoint.ts";
import type { Answer } from "./oak.ts";

const TIME_ZONE_HEADER = "TimeZone";

export async function answerCall(
  endpoint: Endpoint,
  services: Services,
  req: Request,
  clientAddress: string,
): Promise<Answer> {
  const query = fieldsOf(new URL(req.url).searchParams);
  let t = translator(languageOf(req, query.lang));
  try {
    const body = endpoint.method === "GET" || endpoint.upload ? succeed({}) : await readFields(req);
    if (!body.ok) return refusalAnswer(body, t);
    const fields: Fields = { ...query, ...body.value, ...pathFields(endpoint, req) };
    const language = languageOf(req, fields.lang);
    t = translator(language);
    const outcome = (endpoint.limit && services.limits[endpoint.limit](clientAddress)) ??
      await callAsBearer(
        endpoint,
        { services, t, language },
        req,
        await withRequestFacts(endpoint, services, req, fields),
      );
    if (!outcome.ok) return refusalAnswer(outcome, t, endpoint);
    const { value } = outcome;
    return value instanceof Download
      ? { status: 200, body: value.bytes, headers: value.headers }
      : { status: 200, body: { success: true, data: value } };
  } catch (cause) {
    services.deps.log.error("call.failed", cause, { path: endpoint.path });
    const [key, status] = cause instanceof StoreFault
      ? ["NothingCanBeSaved", 503] as const
      : ["SomethingWentWrong", 500] as const;
    return { ...refusalAnswer(refuse("invalid", key), t), status };
  }
}

export function answerUnknownCall(req: Request): Answer {
  const url = new URL(req.url);
  const refusal = refuse("notFound", "CallNotFound", { call: `${req.method} ${url.pathname}` });
  return refusalAnswer(refusal, translator(languageOf(req, url.searchParams.get("lang"))));
}

function pathFields({ path }: Endpoint, req: Request): Fields {
  if (!path.includes("{")) return {};
  const given = new URL(req.url).pathname.replace(/\/$/, "").split("/").reverse();
  return Object.fromEntries(
    path.split("/").reverse().flatMap((part, index) =>
      part.startsWith("{") ? [[part.slice(1, -1), given[index]]] : []
    ),
  );
}

async function withRequestFacts(
  { fromRequest, wireName }: Endpoint,
  { deps }: Services,
  req: Request,
  fields: Fields,
): Promise<Fields> {
  if (!fromRequest) return fields;
  const facts: RequestFacts = {
    subsiteId: (await subsiteOfHost(deps, new URL(req.url).hostname)).id,
    language: languageOf(req),
    userAgent: req.headers.get("user-agent") ?? "",
  };
  return { ...Object.fromEntries(fromRequest.map((fact) => [wireName(fact), facts[fact]])), ...fields };
}

async function callAsBearer(
  endpoint: Endpoint,
  context: Pick<Presenting, "services" | "t" | "language">,
  req: Request,
  fields: Fields,
): Promise<Outcome<unknown>> {
  const { services } = context;
  const token = req.headers.get("authorization")?.match(/^Bearer +(\S+)$/i)?.[1];
  const bearer = await services.tokens.actorOf(token, "api");
  if (bearer.kind === "visitor") {
    return await endpoint.call(bearer, { fields, req }, {
      ...context,
      actor: bearer,
      instant: instantsIn("UTC"),
    });
  }

  const tooMany = services.limits.signedIn(bearer.sessionId);
  if (tooMany) return tooMany;
  const timeZone = req.headers.get(TIME_ZONE_HEADER)?.trim() || bearer.timeZone;
  if (timeZone !== bearer.timeZone && !isTimeZone(timeZone)) {
    return refuseField(TIME_ZONE_HEADER, "InvalidTimeZone", { name: timeZone });
  }
  const actor = { ...bearer, timeZone };
  return await endpoint.call(actor, { fields, req }, { ...context, actor, instant: instantsIn(timeZone) });
}

export function instantsIn(timeZone: string): (atMs: number) => string {
  return (atMs) => Temporal.Instant.fromEpochMilliseconds(atMs).toString({ timeZone });
}

function refusalAnswer(refusal: Refusal, t: Translate, endpoint?: Endpoint): Answer {
  // Clients match on this exact text to know that they must log in again.
  const loggedOut = refusal.problems[0]?.key === "Unauthenticated";
  const message = loggedOut ? "Unauthenticated." : refusalText(refusal, t);
  const byField: Record<string, string[]> = {};
  for (const problem of refusal.problems) {
    if (!problem.field) continue;
    const name = endpoint && problem.field in endpoint.fields
      ? endpoint.wireName(problem.field)
      : problem.field;
    (byField[name] ??= []).push(problemText(t, problem));
  }
  return {
    status: STATUS_OF[refusal.reason],
    body: { success: false, errors: endpoint?.errors?.(refusal, message) ?? byField, message },
    headers: {
      ...loggedOut && { "www-authenticate": "Bearer" },
      ...refusal.problems[0]?.key === "TooManyRequests" && { "retry-after": "1" },
    },
  };
}
