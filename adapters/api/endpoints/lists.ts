import { z } from "zod";
import {
  addItem,
  FUELS,
  LIST_KINDS,
  listFuelPrices,
  listItems,
  removeFuelPrice,
  removeItem,
  renameItem,
  saveFuelPrice,
} from "@/domain/lists/mod.ts";
import { asIs, type Endpoint, endpoint, NO_DATA } from "../endpoint.ts";

const PREFIXES = { tags: "tags", departments: "department", projects: "project", purposes: "purpose" };

const item = z.object({ id: z.string(), name: z.string() });
const fuelPrice = z.object({ id: z.string(), fuel: z.enum(FUELS), from: z.iso.date(), price: z.number() });

export const LIST_ENDPOINTS: Endpoint[] = [
  ...LIST_KINDS.flatMap((kind) => {
    const prefix = PREFIXES[kind];
    const fixed = { kind };
    return [
      endpoint({
        method: "GET",
        path: `${prefix}/list`,
        summary: `The account's ${kind}`,
        operation: listItems,
        fixed,
        ...asIs(z.array(item)),
      }),
      endpoint({
        method: "POST",
        path: `${prefix}/create`,
        summary: `Add to the ${kind}. Names are unique`,
        operation: addItem,
        fixed,
        ...asIs(item),
      }),
      endpoint({
        method: "POST",
        path: `${prefix}/update`,
        summary: `Rename one of the ${kind}`,
        operation: renameItem,
        fixed,
        ...NO_DATA,
      }),
      endpoint({
        method: "POST",
        path: `${prefix}/delete`,
        summary: `Remove one of the ${kind}`,
        operation: removeItem,
        fixed,
        ...NO_DATA,
      }),
    ];
  }),
  endpoint({
    method: "GET",
    path: "fuelsettings/list",
    summary: "Fuel prices, each from its day on",
    operation: listFuelPrices,
    ...asIs(z.array(fuelPrice)),
  }),
  endpoint({
    method: "POST",
    path: "fuelsettings/save",
    summary: "Set a fuel's price from a day on, by default today",
    operation: saveFuelPrice,
    ...asIs(fuelPrice),
  }),
  endpoint({
    method: "POST",
    path: "fuelsettings/delete",
    summary: "Remove a fuel price",
    operation: removeFuelPrice,
    ...NO_DATA,
  }),
];
