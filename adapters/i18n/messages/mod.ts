import type { ProblemKey } from "@/domain/kernel/mod.ts";
import type { Message } from "../languages.ts";
import { ACCOUNTS } from "./accounts.ts";
import { ADMINISTRATION } from "./administration.ts";
import { GENERAL } from "./general.ts";
import { LAYOUT } from "./layout.ts";
import { LIVE_MAP } from "./live-map.ts";
import { LOGIN } from "./login.ts";
import { MAIL } from "./mail.ts";
import { REGISTRATION } from "./registration.ts";
import { STAFF } from "./staff.ts";
import { TRIPS } from "./trips.ts";
import { UNITS } from "./units.ts";

/** Each message holds its three languages side by side, so none can be missing. */
export const MESSAGES = {
  ...GENERAL,
  ...LAYOUT,
  ...ACCOUNTS,
  ...LOGIN,
  ...REGISTRATION,
  ...ADMINISTRATION,
  ...STAFF,
  ...MAIL,
  ...UNITS,
  ...LIVE_MAP,
  ...TRIPS,
} satisfies Record<ProblemKey, Message>;
