import { z } from "zod";
import { says, typed } from "@/domain/kernel/mod.ts";
import type { Account, Country } from "./store.ts";

export const COUNTRY_DEFAULTS: Record<Country, Pick<Account, "timeZone" | "distanceUnit" | "currency">> = {
  se: { timeZone: "Europe/Stockholm", distanceUnit: "km", currency: "SEK" },
  no: { timeZone: "Europe/Oslo", distanceUnit: "km", currency: "NOK" },
  gb: { timeZone: "Europe/London", distanceUnit: "mi", currency: "GBP" },
};

const NAMES: Record<Country, string[]> = {
  se: ["sweden", "sverige"],
  no: ["norway", "norge", "noreg"],
  gb: ["united kingdom", "uk", "great britain", "storbritannien", "storbritannia"],
};

export const countryInput: z.ZodType<Country> = typed(
  z.enum(["se", "no", "gb"], says("SpecifyCountry")),
  (text) => {
    const name = text.toLowerCase();
    return Object.entries(NAMES).find(([, names]) => names.includes(name))?.[0] ?? name;
  },
);
