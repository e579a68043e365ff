// The pages about one unit, which the query's `imei` names.
import type { Context, Handlers } from "@/adapters/web/mod.ts";
import { getUnit, type Unit } from "@/domain/units/mod.ts";
import { type Ask, asker } from "./answers.ts";
import { type Action, formHandlers, type FormPage } from "./form-page.ts";
import type { PortalState } from "./page-state.ts";

export type UnitPage<Data, Shown = never> = FormPage<Data & { unit: Unit }, Shown>;

interface UnitPageDefinition<Data, Shown> {
  load(ask: Ask, unit: Unit, ctx: Context<PortalState>): Promise<Data>;
  /** Each gets the unit's `imei` among its fields. */
  actions: Record<string, Action<PortalState, Shown>>;
  maxBodyKb?: number;
}

export function unitHandlers<Data, Shown = never>(
  { load, actions, maxBodyKb }: UnitPageDefinition<Data, Shown>,
): Handlers<PortalState, UnitPage<Data, Shown>> {
  const imeiOf = ({ url }: Context<PortalState>): string | null => url.searchParams.get("imei");
  return formHandlers<PortalState, Data & { unit: Unit }, Shown>({
    title: "Unit",
    maxBodyKb,
    async load(ctx) {
      const ask = asker(ctx.state, { imei: imeiOf(ctx) });
      const unit = await ask(getUnit);
      ctx.state.title = unit.name;
      return { ...await load(ask, unit, ctx), unit };
    },
    actions: Object.fromEntries(
      Object.entries(actions).map(([name, action]): [string, Action<PortalState, Shown>] => [
        name,
        (ctx, fields) => action(ctx, { ...fields, imei: imeiOf(ctx) }),
      ]),
    ),
  });
}
