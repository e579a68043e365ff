// The pages about one unit, which the query's `imei` names.
import type { Context, Handlers } from "@/adapters/web/mod.ts";
import { getUnit, type Unit } from "@/domain/units/mod.ts";
import { type Ask, asker } from "./answers.ts";
import { type Action, formHandlers, type FormPage } from "./form-page.ts";
import type { PortalState } from "./page-state.ts";

export type UnitPage<Data> = FormPage<Data & { unit: Unit }>;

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
