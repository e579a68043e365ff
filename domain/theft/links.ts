// A link lets the police follow a stolen unit without a login. It shows what its maker may see just then.
import { z } from "zod";
import { actorOfUser } from "@/domain/accounts/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  commitInOrder,
  DAY_MS,
  digestOf,
  idInput,
  listValues,
  newSecret,
  numeric,
  operation,
  optionalText,
  type Outcome,
  put,
  refuse,
  remove,
  succeed,
  type UnitRef,
  type UserActor,
  type Write,
} from "@/domain/kernel/mod.ts";
import { findUnitById, type Unit } from "@/domain/units/mod.ts";
import { findStolen, keys, logged, type TheftDeps } from "./store.ts";

export const LINK_DAYS = { first: 7, max: 30 };
const MAX_LINKS = 10;

export interface PoliceLink extends UnitRef {
  /** The digest of its secret. */
  id: string;
  label: string | null;
  userId: string;
  byName: string;
  createdAtMs: number;
  expiresAtMs: number;
}

export const createPoliceLink = operation({
  access: "liveMap",
  input: z.object({
    imei: imeiInput,
    label: optionalText(60).describe("Whom it is for."),
    days: numeric(z.int().min(1).max(LINK_DAYS.max).default(LINK_DAYS.first)),
  }),
  async run(deps: TheftDeps, actor, { imei, label = null, days }) {
    const unit = await findStolen(deps, actor, imei);
    if (!unit.ok) return unit;
    if ((await liveLinks(deps, unit.value)).length >= MAX_LINKS) {
      return refuse("invalid", "ListFull", { max: MAX_LINKS });
    }
    const [code, atMs] = [newSecret(), deps.clock.nowMs()];
    const { accountId, unitId } = unit.value;
    const link: PoliceLink = {
      ...{ accountId, unitId, id: await digestOf(code), label, userId: actor.userId, byName: actor.name },
      ...{ createdAtMs: atMs, expiresAtMs: atMs + days * DAY_MS },
    };
    const { writes } = logged(link, { atMs, deed: "linkMade", byName: actor.name, note: label });
    writes.push(
      put([...keys.links(link), link.id], link),
      put(keys.linkByDigest(link.id), { accountId, unitId }),
    );
    await commitInOrder(deps.store, [{ writes }]);
    return succeed({ id: link.id, code, subsiteId: actor.subsiteId, expiresAtMs: link.expiresAtMs });
  },
});

export const revokePoliceLink = operation({
  access: "user",
  input: z.object({ imei: imeiInput, id: idInput }),
  async run(deps: TheftDeps, actor, { imei, id }) {
    const unit = await findStolen(deps, actor, imei);
    if (!unit.ok) return unit;
    const link = (await liveLinks(deps, unit.value)).find((one) => one.id === id);
    if (!link) return refuse("notFound", "ItemNotFound");
    const { writes } = logged(link, {
      atMs: deps.clock.nowMs(),
      deed: "linkRevoked",
      byName: actor.name,
      note: link.label,
    });
    await commitInOrder(deps.store, [{ writes: [...writes, ...linkRemoval(link)] }]);
    return succeed(null);
  },
});

/** Whom to act as for a visitor with this code, and about which unit. Use it for nothing else than that unit's theft. */
export async function openPoliceLink(
  deps: TheftDeps,
  code: string,
): Promise<Outcome<{ actor: UserActor; imei: string }>> {
  const { store, clock } = deps;
  const id = await digestOf(code);
  const { value: ref } = await store.get<UnitRef>(keys.linkByDigest(id));
  const link = ref && (await store.get<PoliceLink>([...keys.links(ref), id])).value;
  const maker = link && clock.nowMs() < link.expiresAtMs ? await actorOfUser(store, link) : null;
  const unit = link && maker?.kind === "user" ? await findUnitById(store, maker, link.unitId) : null;
  return unit?.theft && maker?.kind === "user"
    ? succeed({ actor: maker, imei: unit.tracker.imei })
    : refuse("notFound", "PoliceLinkDead");
}

export async function liveLinks(deps: TheftDeps, unit: Unit): Promise<PoliceLink[]> {
  const links = await allLinks(deps, unit);
  return links.filter(({ expiresAtMs }) => deps.clock.nowMs() < expiresAtMs).sort((a, b) =>
    a.createdAtMs - b.createdAtMs
  );
}

export function allLinks({ store }: TheftDeps, unit: UnitRef): Promise<PoliceLink[]> {
  return listValues<PoliceLink>(store, { prefix: keys.links(unit) });
}

export function linkRemoval(link: PoliceLink): Write[] {
  return [remove([...keys.links(link), link.id]), remove(keys.linkByDigest(link.id))];
}
