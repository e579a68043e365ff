import { z } from "zod";
import {
  commitInOrder,
  latInput,
  type Log,
  lonInput,
  operation,
  type Point,
  purge,
  put,
  type Store,
  succeed,
} from "@/domain/kernel/mod.ts";

export interface Address {
  text: string;
  precision: "street" | "town" | "coordinates";
}

export interface FoundAddress extends Address, Point {}

export const MAX_ADDRESS_LENGTH = 120;

/** Always there and always quick, but it knows towns only. */
export interface Gazetteer {
  describe(point: Point): Address;
  /** The best first. Those in `country`, a lower-case ISO code, count as better. */
  search(text: string, country: string): FoundAddress[];
}

export interface Geocoder {
  /** Null when it knows no address there. Throws when it cannot answer now. */
  reverse(point: Point): Promise<Address | null>;
  /** Like the gazetteer's. Throws when it cannot answer now. */
  search(text: string, country: string): Promise<FoundAddress[]>;
}

export interface AddressDeps {
  store: Store;
  log: Log;
  gazetteer: Gazetteer;
  geocoder: Geocoder | null;
}

/** About 11 m from north to south, so that one parking place is mostly one lookup. */
const CACHE_CELLS_PER_DEGREE = 10_000;

export const getAddress = operation({
  access: "user",
  input: z.object({ lat: latInput, lon: lonInput }),
  async run(deps: AddressDeps, actor, point) {
    const found = await streetAddress(deps, actor.accountId, point).catch((cause: unknown) => {
      deps.log.warn("geocoder.unavailable", { cause: String(cause) });
      return null;
    });
    return succeed(found ?? deps.gazetteer.describe(point));
  },
});

/** Asks the geocoder once for each spot. The cache is the account's own, since it shows where people went. */
export async function streetAddress(
  { store, geocoder }: AddressDeps,
  accountId: string,
  point: Point,
): Promise<Address | null> {
  if (!geocoder) return null;
  const cell = [point.lat, point.lon].map((degrees) => Math.round(degrees * CACHE_CELLS_PER_DEGREE) + 0);
  const cached = await store.get<Address | null>(["addressByCell", accountId, ...cell]);
  if (cached.versionstamp) return cached.value;
  const address = await geocoder.reverse(point);
  await commitInOrder(store, [{ writes: [put(cached.key, address)] }]);
  return address;
}

/** The cache has no dates, so it goes whole. Spots that are still visited come back. */
export async function forgetAddresses(store: Store, accountId: string): Promise<void> {
  await purge(store, { prefix: ["addressByCell", accountId] });
}
