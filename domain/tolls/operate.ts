// What the operator imports and sets.
import { z } from "zod";
import { type AuditAction, audited } from "@/domain/audit/mod.ts";
import {
  type Change,
  clearable,
  commitInOrder,
  dateAt,
  dayInput,
  given,
  idInput,
  lowerCased,
  numeric,
  operation,
  optionalFlag,
  type Outcome,
  type Point,
  put,
  refuse,
  refuseField,
  says,
  type StaffActor,
  succeed,
} from "@/domain/kernel/mod.ts";
import {
  EMPTY_HEAD,
  keys,
  type MapHead,
  norwegianStationsOf,
  type PackedArea,
  STEPS_PER_DEGREE,
  type TollDeps,
  tollMapOf,
} from "./map.ts";
import { type Area, HOUR_RULES, type NorwegianStation, type NorwegianTariff } from "./station.ts";

export const MAX_STATIONS_IN_FILE = 3000;

/** They fit in one stored value. */
export const MAX_ZONE_CORNERS = 7000;

/** A station as a file gives it. */
export interface StationInFile extends Point {
  nvdbId: number;
  name: string;
  project: string;
  oneWay: boolean;
  bearingDeg: number | null;
  tariff: NorwegianTariff;
}

/** Only the reader of a file makes these. */
const fromFile = <Item>(): z.ZodType<Item[]> =>
  z.array(z.unknown(), says("ChooseFile")).min(1, says("ChooseFile")) as z.ZodType<Item[]>;

/** Any user may see them, to add a passage by hand. */
export const listTollStations = operation({
  access: "signedIn",
  input: z.object({}),
  async run(deps: TollDeps) {
    const { stations, norway, london, hourRules } = await tollMapOf(deps);
    const listed = [...stations.values()].flatMap((station) => {
      if (station.scheme === "goteborg" && station.kind === "backaControl") return [];
      const { id, name, scheme } = station;
      const norwegian = station.scheme === "norway" ? station : null;
      const tariff = norwegian?.tariffs.at(-1)?.tariff ?? null;
      const rule = tariff?.hourRule;
      return {
        id,
        name,
        scheme,
        project: norwegian?.project ?? null,
        closed: norwegian !== null && !tariff,
        oneWay: norwegian?.oneWay ?? false,
        bearingDeg: norwegian?.bearingDeg ?? null,
        price: tariff?.light ?? null,
        rushPrice: tariff?.lightRush ?? null,
        hourRule: rule ? { ...rule, charges: hourRules[rule.group] ?? rule.charges } : null,
      };
    });
    return succeed({ norway, london, stations: listed });
  },
});

/** Earlier days keep their prices, so that a new import changes no report that has been filed. */
export const importTollStations = operation({
  access: "operator",
  input: z.object({
    stations: fromFile<StationInFile>(),
    leftOut: z.int().default(0),
    from: clearable(dayInput).describe("The day from which its prices hold. Without one, today."),
    keepOthers: optionalFlag.describe("Otherwise the stations that the file lacks are closed from that day."),
  }),
  run: (deps: TollDeps, actor, { stations, leftOut, keepOthers, ...input }) =>
    changeMap(deps, actor, "AuditTollStationsImported", async () => {
      const atMs = deps.clock.nowMs();
      const from = input.from ?? `${dateAt(atMs, "Europe/Oslo")}`;
      const others = new Map((await norwegianStationsOf(deps.store)).map((station) => [station.id, station]));
      const imported = stations.map(({ nvdbId, lat, lon, tariff, bearingDeg, ...rest }): NorwegianStation => {
        const id = `no-${nvdbId}`;
        const before = others.get(id);
        others.delete(id);
        return {
          ...rest,
          id,
          scheme: "norway",
          points: [{ lat, lon }],
          bearingDeg: bearingDeg ?? before?.bearingDeg ?? null,
          tariffs: withTariff(before?.tariffs ?? [], from, tariff),
        };
      });
      const open = [...others.values()].filter(({ tariffs }) => tariffs.at(-1)?.tariff);
      const closed = keepOthers
        ? []
        : open.map((one) => ({ ...one, tariffs: withTariff(one.tariffs, from, null) }));
      return succeed({
        result: { imported: imported.length, closed: closed.length, leftOut },
        subject: `${imported.length} stations from ${from}, ${closed.length} closed`,
        head: { norway: { atMs, count: imported.length + open.length - closed.length } },
        changes: [...imported, ...closed].map((station) => ({
          writes: [put(keys.station(station.id), station)],
        })),
      });
    }),
});

export const importTollZone = operation({
  access: "operator",
  input: z.object({ area: fromFile<Area[number]>() }),
  run: (deps: TollDeps, actor, { area }) =>
    changeMap(deps, actor, "AuditTollZoneImported", () => {
      const corners = area.flat(2).length;
      const packed: PackedArea = area.map((rings) =>
        rings.map((ring) =>
          Int32Array.from(ring.flatMap(({ lat, lon }) => [lat, lon]), (part) =>
            Math.round(part * STEPS_PER_DEGREE))
        )
      );
      return succeed({
        result: { parts: area.length, corners },
        subject: `London, ${corners} corners`,
        head: { london: { atMs: deps.clock.nowMs(), count: corners } },
        changes: [{ writes: [put(keys.zone(), packed)] }],
      });
    }),
});

/** What NVDB does not tell. Both survive the next import. */
export const setTollStation = operation({
  access: "operator",
  input: z.object({
    stationId: idInput,
    bearingDeg: clearable(numeric(z.number().min(0).max(360)))
      .describe("At a one-way station, the compass direction of the traffic that pays."),
    hourRule: lowerCased(z.enum(HOUR_RULES).optional()).optional()
      .describe("Which passage of the hour is charged, for the station's whole group."),
  }),
  run: (deps: TollDeps, actor, { stationId, bearingDeg, hourRule }) =>
    changeMap(deps, actor, "AuditTollStationChanged", async ({ hourRules }) => {
      const { key, value: station } = await deps.store.get<NorwegianStation>(keys.station(stationId));
      if (!station) return refuse("notFound", "UnknownTollStation");
      const group = station.tariffs.at(-1)?.tariff?.hourRule?.group;
      if (hourRule && !group) return refuseField("hourRule", "StationHasNoHourRule");
      if (typeof bearingDeg === "number" && !station.oneWay) {
        return refuseField("bearingDeg", "StationChargesBothWays");
      }
      const changed = { ...station, ...given({ bearingDeg }) };
      return succeed({
        result: null,
        subject: `${station.name}: ${changed.bearingDeg ?? "–"}°${
          hourRule ? `, group ${group} ${hourRule}` : ""
        }`,
        head: { hourRules: { ...hourRules, ...group && hourRule && { [group]: hourRule } } },
        changes: [{ writes: [put(key, changed)] }],
      });
    }),
});

interface MapEdit<Result> {
  result: Result;
  subject: string;
  head: Partial<MapHead>;
  changes: Change[];
}

function changeMap<Result>(
  { store, clock, locks }: TollDeps,
  actor: StaffActor,
  action: AuditAction,
  edit: (head: MapHead) => Outcome<MapEdit<Result>> | Promise<Outcome<MapEdit<Result>>>,
): Promise<Outcome<Result>> {
  return locks.hold(["tollMap"], async () => {
    const before = (await store.get<MapHead>(keys.head())).value ?? EMPTY_HEAD;
    const edited = await edit(before);
    if (!edited.ok) return edited;
    const { result, subject, head, changes } = edited.value;
    const last = [put(keys.head(), { ...before, ...head }), audited(clock, actor, action, subject)];
    await commitInOrder(store, [...changes, { writes: last }]);
    return succeed(result);
  });
}

/** One that says the same as the one before it adds nothing. */
function withTariff(
  tariffs: NorwegianStation["tariffs"],
  from: string,
  tariff: NorwegianTariff | null,
): NorwegianStation["tariffs"] {
  return [...tariffs.filter((one) => one.from !== from), { from, tariff }]
    .sort((a, b) => a.from.localeCompare(b.from))
    .filter((one, index, all) => JSON.stringify(one.tariff) !== JSON.stringify(all[index - 1]?.tariff));
}
