import { z } from "zod";
import { type Point, SECOND_MS } from "@/domain/kernel/mod.ts";
import type { Address, Geocoder } from "@/domain/places/mod.ts";

type Kind = "photon" | "nominatim";

const TIMEOUT_MS = 5 * SECOND_MS;
const MAX_ADDRESS_LENGTH = 120;

/** Where the house number comes before the street. */
const NUMBER_FIRST = new Set(["gb", "ie", "us", "ca", "fr", "au", "nz"]);

interface AddressParts {
  street?: string;
  number?: string;
  postcode?: string;
  town?: string;
  country?: string;
}

const part = z.string().optional().catch(undefined);

const photonAnswer = z.object({
  features: z.array(z.object({
    properties: z.object({
      name: part,
      street: part,
      housenumber: part,
      postcode: part,
      city: part,
      countrycode: part,
    }),
  })),
}).transform(({ features: [nearest] }): AddressParts => {
  const { street, name, housenumber, postcode, city, countrycode } = nearest?.properties ?? {};
  return { street: street ?? name, number: housenumber, postcode, town: city, country: countrycode };
});

const nominatimAnswer = z.union([
  z.object({ error: z.string() }).transform((): AddressParts => ({})),
  z.object({ address: z.record(z.string(), part) }).transform(({ address }): AddressParts => ({
    street: address.road ?? address.pedestrian,
    number: address.house_number,
    postcode: address.postcode,
    town: address.city ?? address.town ?? address.village ?? address.hamlet ?? address.municipality,
    country: address.country_code,
  })),
]);

const answer = z.union([photonAnswer, nominatimAnswer]);

/**
 * Both servers answer at `/reverse`, and their answers tell them apart. Nominatim needs `format`, which
 * Photon can refuse as an unknown parameter; with `auto`, that refusal switches to asking Photon's way.
 */
export function httpGeocoder(baseUrl: string, kind: Kind | "auto"): Geocoder {
  let asking: Kind = kind === "auto" ? "nominatim" : kind;
  return {
    async reverse(point) {
      let response = await ask(baseUrl, asking, point);
      if (response.status === 400 && kind === "auto") {
        await response.body?.cancel();
        asking = asking === "photon" ? "nominatim" : "photon";
        response = await ask(baseUrl, asking, point);
      }
      const text = await response.text();
      if (!response.ok) throw new Error(`The geocoder answered with status ${response.status}.`);
      const parts = answer.safeParse(parseJson(text));
      if (!parts.success) throw new Error("The geocoder's answer is neither Photon's nor Nominatim's.");
      return toAddress(parts.data);
    },
  };
}

async function ask(baseUrl: string, kind: Kind, { lat, lon }: Point): Promise<Response> {
  const url = new URL(baseUrl);
  url.pathname = url.pathname.replace(/(\/reverse)?\/?$/, "/reverse");
  const query = {
    lat: String(lat),
    lon: String(lon),
    ...kind === "nominatim" && { format: "jsonv2", zoom: "18" },
  };
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  try {
    const headers = { "user-agent": "Milsten", accept: "application/json" };
    return await fetch(url, { headers, redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS) });
  } catch (error) {
    // The original message quotes the URL, and so the position, which must stay out of the logs.
    const timedOut = error instanceof DOMException && error.name === "TimeoutError";
    throw new Error(timedOut ? "The geocoder did not answer in time." : "The geocoder could not be reached.");
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function toAddress({ street, number, postcode, town, country = "" }: AddressParts): Address | null {
  if (!street) return town ? { text: town, precision: "town" } : null;
  const lines = NUMBER_FIRST.has(country.toLowerCase())
    ? [[number, street], [town, postcode]]
    : [[street, number], [postcode, town]];
  const text = lines.map((words) => words.filter(Boolean).join(" ")).filter(Boolean).join(", ");
  return { text: text.slice(0, MAX_ADDRESS_LENGTH), precision: "street" };
}
