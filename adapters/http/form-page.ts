// The shape that most pages have: load something, show it with some forms, and handle those forms.
import type { MessageKey } from "@/adapters/i18n/mod.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import {
  type Context,
  type Handlers,
  HttpError,
  page,
  type PageResult,
  seeOther,
} from "@/adapters/web/mod.ts";
import { type Form, formOf } from "@/components/forms/form.ts";
import { pageBehindDialog, PATHS, withQuery } from "@/components/links.ts";
import type { NoticeKey } from "@/components/notices.ts";
import { type Actor, type Outcome, succeed } from "@/domain/kernel/mod.ts";
import { valueOrErrorPage } from "./answers.ts";
import { type Fields, readFields } from "./body.ts";
import type { PageState } from "./page-state.ts";
import type { RateLimits } from "./rate-limits.ts";
import { STATUS_OF } from "./status.ts";

/** Gives a response, or something to show this once, such as a new token. */
export type Action<State, Shown = never> = (
  ctx: Context<State>,
  fields: Fields,
) => Promise<Outcome<Response | Shown>>;

/** Turns what a form has posted into an operation's input. */
export type Adapt<State> = (fields: Fields, ctx: Context<State>) => Fields | Promise<Fields>;

export interface FormPage<Data, Shown = never> {
  loaded: Data;
  shown: Shown | null;
  /** The form of that action: as it was typed if it has just been refused, and else with these values. */
  form(action: string, values?: object): Form;
}

interface FormPageDefinition<State, Data, Shown> {
  title: MessageKey;
  load(ctx: Context<State>): Promise<Data> | Data;
  /** By the form's `action` field. The first also takes a form that has none. */
  actions: Record<string, Action<State, Shown>>;
  /** For a page that takes a file. */
  maxBodyKb?: number;
}

export function formHandlers<State extends PageState, Data, Shown = never>(
  { title, load, actions, maxBodyKb }: FormPageDefinition<State, Data, Shown>,
): Handlers<State, FormPage<Data, Shown>> {
  async function render(
    ctx: Context<State>,
    posted?: { action: string; fields: Fields; outcome: Outcome<Shown> },
  ): Promise<PageResult<FormPage<Data, Shown>>> {
    const { t } = ctx.state;
    ctx.state.title = t(title);
    const loaded = await load(ctx);
    const refusal = posted?.outcome.ok === false ? posted.outcome : undefined;
    const form = (action: string, values: object = {}): Form =>
      refusal && posted?.action === action
        ? formOf(t, posted.fields, refusal, action)
        : formOf(t, { ...values }, undefined, action);
    return page({ loaded, form, shown: posted?.outcome.ok ? posted.outcome.value : null }, {
      status: refusal && STATUS_OF[refusal.reason],
    });
  }

  return {
    GET: (ctx) => render(ctx),
    async POST(ctx) {
      const body = await readFields(ctx.req, maxBodyKb);
      if (!body.ok && body.reason === "tooLarge" && maxBodyKb) {
        return await render(ctx, { action: Object.keys(actions)[0] ?? "", fields: {}, outcome: body });
      }
      const fields = valueOrErrorPage(body);
      const action = String(fields.action ?? Object.keys(actions)[0]);
      const run = Object.hasOwn(actions, action) ? actions[action] : undefined;
      if (!run) throw new HttpError(422);
      const outcome = await run(ctx, fields);
      if (!outcome.ok && (outcome.reason === "forbidden" || outcome.reason === "notFound")) {
        valueOrErrorPage(outcome);
      }
      if (!outcome.ok) return await render(ctx, { action, fields, outcome });
      const { value } = outcome;
      return value instanceof Response
        ? value
        : await render(ctx, { action, fields, outcome: succeed(value) });
    },
  };
}

/** Calls the operation with the form's fields, and comes back to the page with its dialog closed and a notice. */
export function submit<State extends PageState>(
  operation: (deps: Deps, actor: Actor, input: Fields) => Promise<Outcome<unknown>>,
  notice: NoticeKey | null,
  adapt?: Adapt<State>,
): Action<State> {
  return submitThen(
    operation,
    (_, { url }) => withQuery(pageBehindDialog(url), { dialog: null, id: null, notice }),
    adapt,
  );
}

/** Calls the operation with the form's fields, and goes on to another page. */
export function submitThen<State extends PageState, Value>(
  operation: (deps: Deps, actor: Actor, input: Fields) => Promise<Outcome<Value>>,
  next: (value: Value, ctx: Context<State>) => string,
  adapt: Adapt<State> = (fields) => fields,
): Action<State> {
  return async (ctx, fields) => {
    const outcome = await operation(ctx.state.deps, ctx.state.actor, await adapt(fields, ctx));
    return outcome.ok ? succeed(seeOther(next(outcome.value, ctx))) : outcome;
  };
}

/** For a visitor's form: it counts towards a limit for the address, and ends at the login page with a notice. */
export function submitThenLogIn(
  operation: (deps: Deps, actor: Actor, input: Fields) => Promise<Outcome<unknown>>,
  limit: keyof RateLimits,
  notice: NoticeKey,
): Action<PageState> {
  return async ({ url, state: { deps, actor, limits, clientAddress, language } }, fields) => {
    const input = { ...fields, language, code: url.searchParams.get("_c") };
    const outcome = limits[limit](clientAddress) ?? await operation(deps, actor, input);
    return outcome.ok ? succeed(seeOther(withQuery(PATHS.login, { notice }))) : outcome;
  };
}
