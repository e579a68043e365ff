import { z } from "zod";
import {
  type Change,
  newSecret,
  operation,
  optionalText,
  type Outcome,
  type Prepared,
  put,
  refuseField,
  remove,
  type Store,
  succeed,
  type UnitRef,
} from "@/domain/kernel/mod.ts";
import { imeiInput } from "./imei.ts";
import { type Protocol, protocolOfModel } from "./protocol.ts";
import { type FormerInstallation, type Installation, keys, type StockEntry } from "./store.ts";

/** No maker has a type code that begins so. */
const MADE_UP_PREFIX = "000";

export async function findInstallation(store: Store, imei: string): Promise<Installation | null> {
  return (await store.get<Installation>(keys.installationByImei(imei))).value;
}

export async function findPhone(store: Store, secret: string): Promise<Installation | null> {
  const { value: imei } = await store.get<string>(keys.phoneBySecret(secret));
  return imei === null ? null : await findInstallation(store, imei);
}

/** Oldest first. */
export async function formerInstallations(store: Store, imei: string): Promise<FormerInstallation[]> {
  return (await store.get<FormerInstallation[]>(keys.formerInstallations(imei))).value ?? [];
}

/** Whether the tracker can be registered. The claim code is checked if one is given. */
export const validateImei = operation({
  access: "anyone",
  input: z.object({ imei: imeiInput, claimCode: optionalText(20) }),
  async run({ store }: { store: Store }, _actor, { imei, claimCode }) {
    const free = await findFreeTracker(store, imei, null);
    if (!free.ok) return free;
    if (claimCode && !isClaimed(free.value.entry, claimCode)) {
      return refuseField("claimCode", "WrongClaimCode");
    }
    return succeed({ needsClaimCode: free.value.entry.claimCode !== null });
  },
});

interface Wanted {
  imei: string;
  claimCode?: string;
  protocol?: Protocol;
  /** For a unit that has had another tracker until then. */
  fromMs?: number;
}

/** Takes a tracker from the stock, or from the account's spares. */
export async function prepareInstallation(
  store: Store,
  { accountId, unitId }: UnitRef,
  { imei, claimCode, protocol, fromMs }: Wanted,
): Promise<Outcome<Prepared<Installation>>> {
  const free = await findFreeTracker(store, imei, accountId);
  if (!free.ok) return free;
  const { entry, checks } = free.value;
  const isSpare = entry.keptByAccountId !== null;
  if (!isSpare && !isClaimed(entry, claimCode)) return refuseField("claimCode", "WrongClaimCode");
  const freedAtMs = (await formerInstallations(store, imei)).at(-1)?.untilMs;
  const installation: Installation = {
    ...{ accountId, unitId, imei },
    model: entry.model,
    protocol: protocol ?? protocolOfModel(entry.model),
    fromMs: Math.max(fromMs ?? 0, freedAtMs ?? 0) || null,
    secret: null,
  };
  const writes = [put(keys.installationByImei(imei), installation)];
  if (isSpare) {
    writes.push(put(keys.stockEntry(imei), { ...entry, keptByAccountId: null }));
    writes.push(remove(keys.spare(accountId, imei)));
  }
  return succeed({ result: installation, changes: [{ checks, writes }] });
}

/** Every call finds a unit by its tracker's number, so one without an IMEI is given a number too. */
export function prepareWithoutImei(
  { accountId, unitId }: UnitRef,
  { protocol, fromMs = null }: { protocol: "phone" | "none"; fromMs?: number | null },
): Prepared<Installation> {
  const imei = MADE_UP_PREFIX +
    Array.from(crypto.getRandomValues(new Uint32Array(12)), (n) => n % 10).join("");
  const secret = protocol === "phone" ? newSecret() : null;
  const installation: Installation = { accountId, unitId, imei, model: null, protocol, fromMs, secret };
  const key = keys.installationByImei(imei);
  const writes = [put(key, installation), ...secret ? [put(keys.phoneBySecret(secret), imei)] : []];
  return { result: installation, changes: [{ checks: [{ key, versionstamp: null }], writes }] };
}

/** For a tracker that has connected in another way than expected, or a phone whose address has leaked. */
export function prepareInstallationChange(before: Installation, after: Installation): Change {
  const writes = [put(keys.installationByImei(after.imei), after)];
  if (before.secret) writes.push(remove(keys.phoneBySecret(before.secret)));
  if (after.secret) writes.push(put(keys.phoneBySecret(after.secret), after.imei));
  return { writes };
}

async function findFreeTracker(
  store: Store,
  imei: string,
  accountId: string | null,
): Promise<Outcome<{ entry: StockEntry; checks: Deno.AtomicCheck[] }>> {
  const [stock, installed] = await store.getMany<[StockEntry, Installation]>([
    keys.stockEntry(imei),
    keys.installationByImei(imei),
  ]);
  if (!stock.value) return refuseField("imei", "ImeiDoesNotExist");
  return installed.value || (stock.value.keptByAccountId ?? accountId) !== accountId
    ? refuseField("imei", "ImeiInUse")
    : succeed({ entry: stock.value, checks: [stock, installed] });
}

function isClaimed({ claimCode }: StockEntry, typed = ""): boolean {
  return claimCode === null || claimCode === typed.replaceAll(/[\s-]/g, "").toUpperCase();
}
