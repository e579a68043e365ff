import { z } from "zod";
import { addUnit } from "@/domain/units/mod.ts";
import { type Endpoint, endpoint } from "../endpoint.ts";

export const UNIT_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "POST",
    path: "terminal/add",
    summary: "Add a unit with a tracker from the stock",
    operation: addUnit,
    data: z.object({ id: z.string(), imei: z.string(), name: z.string() }),
    present: (unit) => ({ id: unit.unitId, imei: unit.tracker.imei, name: unit.name }),
  }),
];
