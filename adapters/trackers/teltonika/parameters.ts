// Orders as Teltonika's numbered parameters.
import type { Geozone, Order } from "@/domain/commands/mod.ts";

export type Parameter = [id: number, value: number | string];

/** At home, roaming, and on a network that the SIM does not know. */
const NETWORKS = [0, 100, 200];
const MOVING_RECORD_PERIOD = 10_050;
const MOVING_SEND_PERIOD = 10_055;
const STOPPED_RECORD_PERIOD = 10_000;
const STOPPED_SEND_PERIOD = 10_005;

const OFF = 0;
const LOW_PRIORITY = 1;
const HIGH_PRIORITY = 2;

const [UNPLUG, TOWING] = [11_500, 11_600];

const GUARD_ZONE_BASE = 20_180;
const ZONE_BASES = [20_100, 20_120, 20_140, 20_160, GUARD_ZONE_BASE];
const ZONE_EVENT = { exit: 1, entry: 2, both: 3 };

const SENSOR_SLOT_BASE = 1200;
const SENSOR_SLOT_STEP = 50;
const SENSOR_BY_MAC = 2;

/** The longest that each period may be. */
export function reportingBounds(
  { movingS, stationaryS }: { movingS: number; stationaryS: number },
): Parameter[] {
  return [
    ...[MOVING_RECORD_PERIOD, MOVING_SEND_PERIOD].flatMap((id) => onEveryNetwork(id, movingS)),
    ...[STOPPED_RECORD_PERIOD, STOPPED_SEND_PERIOD].flatMap((id) => onEveryNetwork(id, stationaryS)),
  ];
}

export function parametersOf(order: Exclude<Order, { kind: "output" | "reportingLimit" }>): Parameter[] {
  switch (order.kind) {
    case "guard":
      return [
        ...order.on ? [UNPLUG, TOWING].map((id): Parameter => [id, HIGH_PRIORITY]) : [],
        ...order.zone ? zoneParameters(GUARD_ZONE_BASE, order.on ? order.zone : undefined) : [],
      ];
    case "sendInterval":
      return [
        ...onEveryNetwork(MOVING_RECORD_PERIOD, order.seconds),
        ...onEveryNetwork(MOVING_SEND_PERIOD, order.seconds),
      ];
    case "recommended":
      return [
        // Codec 8 Extended, since ids above 255 need it; and the oldest record first.
        [113, 1],
        [1002, 1],
        // Online deep sleep, the longest idle time and a keep-alive, so that commands reach a parked tracker.
        [102, 3],
        [1000, 259_200],
        [1003, 120],
        // At the factory's hour, a long wait with the engine on looks like silence and ends the trip.
        ...onEveryNetwork(STOPPED_RECORD_PERIOD, 600),
        // From the factory it sends nothing abroad.
        ...onEveryNetwork(STOPPED_SEND_PERIOD, 120),
        ...onEveryNetwork(MOVING_SEND_PERIOD, order.roamingSendS).slice(1),
      ];
    case "overspeeding":
      return order.on ? [[11_100, HIGH_PRIORITY], [11_104, order.limitKmh]] : [[11_100, OFF]];
    case "ecoDriving":
      return order.on
        ? [[11_000, LOW_PRIORITY], [11_004, order.acceleration], [11_005, order.braking], [
          11_006,
          order.cornering,
        ]]
        : [[11_000, OFF]];
    case "geozones":
      return ZONE_BASES.flatMap((base, index) =>
        zoneParameters(base, order.on ? order.zones[index] : undefined)
      );
    case "privateSwitch":
      // Which bit stands for which input is unconfirmed. The lowest is taken for DIN1.
      return order.on ? [[11_850, HIGH_PRIORITY], [11_811, 2 ** (order.input - 1)]] : [[11_850, OFF]];
    case "carBenefit":
      return [[11_813, OFF]];
    case "bluetooth":
      return [[800, Number(order.on)]];
    case "sensor": {
      const mode = SENSOR_SLOT_BASE + SENSOR_SLOT_STEP * (order.slot - 1);
      return order.mac ? [[mode, SENSOR_BY_MAC], [mode + 2, order.mac]] : [[mode, OFF]];
    }
  }
}

function onEveryNetwork(homeId: number, seconds: number): Parameter[] {
  return NETWORKS.map((network) => [homeId + network, seconds]);
}

/** Longitude comes first. Five decimals are about a metre. */
function zoneParameters(base: number, zone: Geozone | undefined): Parameter[] {
  if (!zone) return [[base, OFF]];
  const [eventsOnly, circle] = [1, 0];
  return [
    [base, HIGH_PRIORITY],
    [base + 1, ZONE_EVENT[zone.reports]],
    [base + 2, eventsOnly],
    [base + 4, circle],
    [base + 5, zone.radiusM],
    [base + 6, zone.lon.toFixed(5)],
    [base + 7, zone.lat.toFixed(5)],
  ];
}
