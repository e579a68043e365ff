import { z } from "zod";
import {
  carryOut,
  type CommandDeps,
  type FeatureOrder,
  type Order,
  type Planner,
  Queue,
  type Setting,
  ZONE_EVENTS,
} from "@/domain/commands/mod.ts";
import { abilitiesOf, imeiInput } from "@/domain/devices/mod.ts";
import { radiusInput } from "@/domain/geofences/mod.ts";
import {
  checkedLater,
  dayInput,
  joinRefusals,
  latInput,
  lonInput,
  lowerCased,
  numeric,
  operation,
  type Outcome,
  parseInput,
  refuse,
  refuseField,
  says,
  succeed,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { type CarBenefit, findUnit } from "@/domain/units/mod.ts";

export const FEATURES = ["overspeeding", "ecoDriving", "geozones", "privateSwitch", "carBenefit"] as const;
export type Feature = typeof FEATURES[number];

export const MAX_GEOZONES = 5;

/** The maker's own defaults. The limits of eco driving are in m/s². */
export const FEATURE_DEFAULTS = {
  limitKmh: 90,
  acceleration: 2.5,
  braking: 2.7,
  cornering: 3.4,
  input: 2,
} as const;

/** A tracker keeps one decimal of these. */
const harshness = (fallback: number): z.ZodType<number> =>
  numeric(z.number().min(0.5).max(10).overwrite((limit) => Math.round(limit * 10) / 10).default(fallback));
const price = numeric(z.number().min(0).max(100_000_000));

const zoneInput = z.object({
  lat: latInput,
  lon: lonInput,
  radiusM: radiusInput,
  reports: lowerCased(z.enum(ZONE_EVENTS).default("both")),
});

/** Each feature's settings. No two share a field name, so a form and a call can give them side by side. */
const SETTINGS = {
  overspeeding: z.object({ limitKmh: numeric(z.int().min(10).max(260).default(FEATURE_DEFAULTS.limitKmh)) }),
  ecoDriving: z.object({
    acceleration: harshness(FEATURE_DEFAULTS.acceleration),
    braking: harshness(FEATURE_DEFAULTS.braking),
    cornering: harshness(FEATURE_DEFAULTS.cornering),
  }),
  geozones: z.object({
    zones: z.array(zoneInput, says("SpecifyZone")).min(1, says("SpecifyZone")).max(
      MAX_GEOZONES,
      says("TooManyZones"),
    ),
  }),
  privateSwitch: z.object({ input: numeric(z.literal([1, 2, 3]).default(FEATURE_DEFAULTS.input)) }),
  carBenefit: z.object({
    listPrice: price,
    extrasPrice: price,
    yearlyVehicleTax: price,
    firstRegistered: dayInput,
    employerPaysFuel: yesOrNo(z.boolean()),
  }),
};

/** Those that are named are switched on, with these settings. */
export type FeatureSettings = { [F in Feature]?: z.output<typeof SETTINGS[F]> };

/** They are checked only for the features that are chosen, so here they pass as they come. */
export const settingsInput = Object.fromEntries(
  Object.entries(SETTINGS).flatMap(([feature, { shape }]) =>
    Object.entries(shape).map(([field, schema]) => [field, checkedLater(schema, `For \`${feature}\`.`)])
  ),
) as Record<{ [F in Feature]: keyof typeof SETTINGS[F]["shape"] }[Feature], z.ZodOptional<z.ZodUnknown>>;

export const featureInput = z.enum(FEATURES);

export interface UnitFeatures {
  /** Whether the tracker takes parameters. Car benefit is the server's own matter, and needs none. */
  available: boolean;
  settings: { [F in FeatureOrder["kind"]]: Setting<Extract<FeatureOrder, { kind: F }>> } & {
    carBenefit: Setting;
  };
  benefit: CarBenefit | null;
}

export const getFeatures = operation({
  access: "user",
  input: z.object({ imei: imeiInput }),
  async run({ store, clock }: CommandDeps, actor, { imei }) {
    const unit = await findUnit(store, actor, imei);
    if (!unit.ok) return unit;
    const queue = await Queue.of(store, unit.value, clock.nowMs());
    return succeed<UnitFeatures>({
      available: abilitiesOf(unit.value.tracker).parameters,
      settings: {
        overspeeding: queue.setting("overspeeding"),
        ecoDriving: queue.setting("ecoDriving"),
        geozones: queue.setting("geozones"),
        privateSwitch: queue.setting("privateSwitch"),
        carBenefit: queue.setting("carBenefit"),
      },
      benefit: unit.value.benefit,
    });
  },
});

export const setFeature = operation({
  access: "editUnits",
  input: z.object({ imei: imeiInput, feature: featureInput, on: yesOrNo(z.boolean()), ...settingsInput }),
  async run(deps: CommandDeps, actor, { imei, feature, on, ...fields }) {
    if (!on) return await carryOut(deps, actor, { imei }, offPlanner(feature));
    const settings = parseFeatures([feature], fields);
    return settings.ok ? await carryOut(deps, actor, { imei }, featurePlanner(settings.value)) : settings;
  },
});

export function parseFeatures(features: readonly Feature[], fields: object): Outcome<FeatureSettings> {
  if (features.length === 0) return refuseField("features", "SelectFeature");
  const parsed = features.map((feature) => [feature, parseSettings(feature, fields)] as const);
  if (parsed.some(([, outcome]) => !outcome.ok)) return joinRefusals(...parsed.map(([, outcome]) => outcome));
  return succeed(
    Object.fromEntries(parsed.map(([feature, outcome]) => [feature, outcome.ok && outcome.value])),
  );
}

export function featurePlanner(settings: FeatureSettings): Planner {
  const { overspeeding, ecoDriving, geozones, privateSwitch, carBenefit } = settings;
  return (unit, queue) => {
    const orders: (Order | false | undefined)[] = [
      overspeeding && { kind: "overspeeding", on: true, ...overspeeding },
      ecoDriving && { kind: "ecoDriving", on: true, ...ecoDriving },
      geozones && { kind: "geozones", on: true, ...geozones },
      geozones && geozones.zones.length < MAX_GEOZONES && standingGuard(queue),
      privateSwitch && { kind: "privateSwitch", on: true, ...privateSwitch },
      carBenefit && abilitiesOf(unit.tracker).parameters && { kind: "carBenefit" },
    ];
    return succeed({
      orders: orders.flatMap((order) => order || []),
      unit: carBenefit && { ...unit, benefit: carBenefit },
    });
  };
}

/** The order keeps the last settings, so that they are there when the feature is switched on again. */
function offPlanner(feature: Feature): Planner {
  const { limitKmh, acceleration, braking, cornering, input } = FEATURE_DEFAULTS;
  const never: Record<FeatureOrder["kind"], FeatureOrder> = {
    overspeeding: { kind: "overspeeding", on: false, limitKmh },
    ecoDriving: { kind: "ecoDriving", on: false, acceleration, braking, cornering },
    geozones: { kind: "geozones", on: false, zones: [] },
    privateSwitch: { kind: "privateSwitch", on: false, input },
  };
  return (unit, queue) => {
    if (feature !== "carBenefit") {
      const off = { ...queue.setting(feature).latest?.order ?? never[feature], on: false };
      const guard = feature === "geozones" && standingGuard(queue);
      return succeed({ orders: guard ? [off, guard] : [off] });
    }
    if (unit.lock && !unit.privateCar) return refuse("invalid", "UnlockFirst");
    queue.forgetSubject("carBenefit");
    return succeed({ unit: { ...unit, benefit: null } });
  };
}

/** Setting the tracker's zones clears the unused ones, so a guard's is set again afterwards. */
function standingGuard(queue: Queue): Order | undefined {
  return queue.wanted.find((order) => order.kind === "guard" && order.on && order.zone);
}

function parseSettings(feature: Feature, fields: object): Outcome<object> {
  const parsed = parseInput(SETTINGS[feature], fields);
  if (parsed.ok || feature !== "carBenefit") return parsed;
  const isMissing = (field = ""): boolean => String(Reflect.get(fields, field) ?? "").trim() === "";
  const problems = parsed.problems.map((problem) =>
    isMissing(problem.field) ? { field: problem.field, key: "FillCarBenefitFields" as const } : problem
  );
  return { ...parsed, problems };
}
