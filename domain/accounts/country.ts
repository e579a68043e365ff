import { z } from "zod";
import { type DistanceUnit, says, typed } from "@/domain/kernel/mod.ts";
import type { Country } from "./store.ts";

export const COUNTRIES: Record<Country, { timeZone: string; distanceUnit: DistanceUnit; names: string[] }> = {
  se: { timeZone: "Europe/Stockholm", distanceUnit: "km", names: ["sweden", "sverige"] },
  no: { timeZone: "Europe/Oslo", distanceUnit: "km", names: ["norway", "norge", "noreg"] },
  gb: {
    timeZone: "Europe/London",
    distanceUnit: "mi",
    names: ["united kingdom", "uk", "great britain", "storbritannien", "storbritannia"],
  },
};

export const countryInput: z.ZodType<Country> = typed(
  z.enum(["se", "no", "gb"], says("SpecifyCountry")),
  (text) => {
    const name = text.toLowerCase();
    return Object.entries(COUNTRIES).find(([, country]) => country.names.includes(name))?.[0] ?? name;
  },
);
