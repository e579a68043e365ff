import type { Endpoint } from "../endpoint.ts";
import { ACCOUNT_ENDPOINTS } from "./accounts.ts";
import { TRACKING_ENDPOINTS } from "./tracking.ts";
import { TRIP_ENDPOINTS } from "./trips.ts";
import { UNIT_ENDPOINTS } from "./units.ts";

export const ENDPOINTS: readonly Endpoint[] = [
  ...ACCOUNT_ENDPOINTS,
  ...UNIT_ENDPOINTS,
  ...TRACKING_ENDPOINTS,
  ...TRIP_ENDPOINTS,
];
