import { HOUR_MS, MINUTE_MS, SECOND_MS } from "@/domain/kernel/mod.ts";

/** A parked unit's fix wanders within this, so a run that stays inside is no trip. */
export const DRIFT_RADIUS_M = 50;

/** A parked receiver reports speeds up to about 6 km/h. */
export const MOVING_KMH = 7;

/** Nothing that carries a tracker goes faster than 300 km/h. */
export const MAX_POSSIBLE_M_PER_MS = 300_000 / HOUR_MS;

/** Ignition off for less than this is a stall or a start-stop system. */
export const IGNITION_PAUSE_MS = 60 * SECOND_MS;

/** Without an ignition signal, a stop this long ends the trip. */
export const STOP_MS = 5 * MINUTE_MS;

/** Longer silence in mid-drive ends the trip at its last fix. */
export const MAX_SILENCE_MS = 15 * MINUTE_MS;

/** A receiver needs a while to find itself, so a first fix this near the last stop starts from that stop. */
export const MAX_LEAD_IN_M = 2000;

/** A stretch this long without a fix is marked, since the road taken is unknown. */
export const BRIDGED_AFTER_MS = 2 * MINUTE_MS;

/** A machine that works on one spot reports once an hour. After longer silence nobody knows if it ran. */
export const MAX_RUNNING_SILENCE_MS = 65 * MINUTE_MS;
