// The pages about one unit, which the query's `imei` names.
import type { Deps } from "@/adapters/server/deps.ts";
import type { Context, Handlers } from "@/adapters/web/mod.ts";
import type { Actor, Outcome } from "@/domain/kernel/mod.ts";
import { getUnit, type Unit } from "@/domain/units/mod.ts";
import { valueOrErrorPage } from "./answers.ts";
import type { Fields } from "./body.ts";
import { type Action, formHandlers, type FormPage } from "./form-page.ts";
import type { PortalState } from "./page-state.ts";

export type UnitPage<Data> = FormPage<Data & { unit: Unit }>;

/** Calls a reading operation for the page's unit. A refusal becomes the error page. */
export type Ask = <Value>(
  operation: (deps: Deps, actor: Actor, input: Fields) => Promise<Outcome<Value>>,
  input?: Fields,
) => Promise<Value>;

interface UnitPageDefinition<Data> {
  load(ask: Ask, unit: Unit, ctx: Context<PortalState>): Promise<Data>;
  /** Each gets the unit's `imei` among its fields. */
  actions: Record<string, Action<PortalState>>;
}

export function unitHandlers<Data>(
  { load, actions }: UnitPageDefinition<Data>,
): Handlers<PortalState, UnitPage<Data>> {
  const imeiOf = ({ url }: Context<PortalState>): string | null => url.searchParams.get("imei");
  return formHandlers<PortalState, Data & { unit: Unit }>({
    title: "Unit",
    async load(ctx) {
      const ask = asker(ctx.state, { imei: imeiOf(ctx) });
      const unit = await ask(getUnit);
      ctx.state.title = unit.name;
      return { ...await load(ask, unit, ctx), unit };
    },
    actions: Object.fromEntries(
      Object.entries(actions).map(([name, action]): [string, Action<PortalState>] => [
        name,
        (ctx, fields) => action(ctx, { ...fields, imei: imeiOf(ctx) }),
      ]),
    ),
  });
}

/** Lists come whole, unless the input says otherwise. */
export function asker({ deps, actor }: PortalState, shared: Fields = {}): Ask {
  return async (operation, input) =>
    valueOrErrorPage(await operation(deps, actor, { limit: -1, ...shared, ...input }));
}
