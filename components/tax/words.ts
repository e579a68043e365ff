// The words for what a calculation returns, the same on a page and in a file.
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import { FUEL_LABELS } from "@/components/units/labels.ts";
import { type Access, type Actor, hasAccess } from "@/domain/kernel/mod.ts";
import type { Caution, FactName, Grounds, Limit, Line, LineLabel, Missing } from "@/domain/tax/mod.ts";
import type { Doubt, Passage, Scheme } from "@/domain/tolls/mod.ts";
import { PATHS, withQuery } from "../links.ts";
import type { Amounts } from "./amounts.ts";
import { rateLabel } from "./rate-words.ts";

export const LINE_LABELS: Record<LineLabel, MessageKey> = {
  listPrice: "TaxListPrice",
  extras: "TaxExtras",
  environmentalReduction: "TaxEnvironmentalReduction",
  oldCarFloor: "TaxOldCarFloor",
  basis: "TaxBasis",
  priceBasePart: "TaxPriceBasePart",
  interestPart: "TaxInterestPart",
  pricePart: "TaxPricePart",
  priceUpperPart: "TaxPriceUpperPart",
  vehicleTax: "TaxVehicleTax",
  highMileage: "TaxHighMileage",
  minorUse: "TaxMinorUse",
  otherCar: "TaxOtherCar",
  olderThanThree: "TaxOlderThanThree",
  workVanDeduction: "TaxWorkVanDeduction",
  belowThreshold: "TaxBelowThreshold",
  aboveThreshold: "TaxAboveThreshold",
  privateKm: "TaxPrivateKm",
  capitalContribution: "TaxCapitalContribution",
  co2Percent: "TaxCo2Percent",
  vanCharge: "TaxVanCharge",
  yearlyValue: "TaxYearlyValue",
  fuelUsed: "TaxFuelUsed",
  fuelBenefit: "TaxFuelBenefit",
};

export const LIMIT_LABELS: Record<Limit["kind"], MessageKey> = {
  minorUseDays: "TaxLimitDays",
  minorUseDistance: "TaxLimitDistance",
  highMileage: "TaxLimitHighMileage",
  firstMiles: "TaxLimitFirstMiles",
};

export const OUTLOOK_LABELS: Record<Limit["outlook"], MessageKey> = {
  passed: "TaxPassed",
  willPass: "TaxWillPass",
  staysBelow: "TaxStaysBelow",
  tooEarly: "TaxTooEarly",
};

export const CAUTION_TEXTS: Record<Caution["kind"], MessageKey> = {
  minorUse: "TaxCautionMinorUse",
  minorUseUnproven: "TaxCautionUnproven",
  drivenUnheld: "TaxCautionUnheld",
  drivenByColleague: "TaxCautionColleague",
};

export const SCHEME_LABELS: Record<Scheme, MessageKey> = {
  stockholm: "TollStockholm",
  goteborg: "TollGoteborg",
  bridge: "RateBridge",
  norway: "TollNorway",
  london: "RateLondon",
};

export const DOUBT_LABELS: Record<Doubt, MessageKey> = {
  offRoute: "TollDoubtOffRoute",
  noFixes: "TollDoubtNoFixes",
  ramp: "TollDoubtRamp",
  direction: "TollDoubtDirection",
  zoneEdge: "TollDoubtZoneEdge",
};

export const PASSAGE_STATE_LABELS: Record<Passage["state"], MessageKey | null> = {
  found: null,
  confirmed: "TollConfirmed",
  added: "TollAdded",
  removed: "TollRemoved",
};

export const PASSAGE_USE_LABELS = { business: "Business", private: "Private", toReview: "ToReview" } as const;

interface Advice {
  text: string;
  path: string | null;
}

/** Each fact's name, its page, and the id of its field there. */
const FACT_FIELDS: Record<FactName, [label: MessageKey, path: string, id: string]> = {
  fuel: ["Fuel", PATHS.unit, "edit-fuel"],
  consumptionPer10Km: ["Consumption", PATHS.unit, "edit-consumptionPer10Km"],
  co2GramsPerKm: ["Co2Emission", PATHS.unit, "edit-co2GramsPerKm"],
  holder: ["Holder", `${PATHS.unit}/access`, "add-userId"],
  fuelPrice: ["TaxFuelPrice", `${PATHS.settings}/fuel-prices`, "add-price"],
  currency: ["TaxCountrysCurrency", PATHS.settings, "regional-currency"],
  reducedPrice: ["TaxReducedPrice", PATHS.unitTax, "facts-reducedPrice"],
  electricRangeMiles: ["TaxElectricRange", PATHS.unitTax, "facts-electricRangeMiles"],
  meetsRde2: ["TaxMeetsRde2", PATHS.unitTax, "facts-meetsRde2"],
  advisoryPencePerMile: ["TaxAdvisoryRate", PATHS.unitTax, "facts-advisoryPencePerMile"],
  odometer: ["TaxReadingsAround", `${PATHS.unit}/odometer`, "add-valueM"],
};

/** The others take an administrator. */
const FACT_ACCESS: Partial<Record<FactName, Access>> = {
  fuel: "editUnits",
  consumptionPer10Km: "editUnits",
  co2GramsPerKm: "editUnits",
  odometer: "user",
};

/** How a line's amount came about, if it is a product. */
export function factorsText({ factors }: Line, currency: string, amounts: Amounts): string | null {
  if (!factors) return null;
  return "percent" in factors
    ? `${amounts.percent(factors.percent)} × ${amounts.money(factors.of, currency)}`
    : `${amounts.number(factors.quantity)} ${factors.measure} × ${amounts.money(factors.at, currency)}`;
}

function missingText(missing: Missing, t: Translate): string {
  switch (missing.kind) {
    case "fact":
      return t("TaxFactMissing", {
        unit: missing.unitName,
        fact: t(FACT_FIELDS[missing.fact][0]) +
          (missing.unpriced ? ` (${t(FUEL_LABELS[missing.unpriced.fuel]).toLowerCase()})` : ""),
      });
    case "rate":
      return t("TaxRateMissing", { rate: rateLabel(missing.rate, t), day: missing.day });
    case "tollData":
      return t(
        missing.country === "gb"
          ? "TollZoneMissing"
          : missing.country === "no"
          ? "TollStationsMissing"
          : "TollPriceMissing",
      );
  }
}

/** The field to fill in. Null for what only the operator can give. */
export function missingPath(missing: Missing): string | null {
  if (missing.kind !== "fact") return null;
  const [, path, id] = FACT_FIELDS[missing.fact];
  const { fuel = null, day: from = null } = missing.unpriced ?? {};
  return `${withQuery(path, { imei: path.startsWith(PATHS.unit) ? missing.imei : null, fuel, from })}#${id}`;
}

/** A fact that is the account's own is told once, however many units lack it. */
export function adviceOnMissing({ missing }: Grounds, actor: Actor, t: Translate): Advice[] {
  const alike = Map.groupBy(
    missing,
    (one) =>
      one.kind === "fact" && !FACT_FIELDS[one.fact][1].startsWith(PATHS.unit)
        ? one.fact + one.unpriced?.fuel
        : one,
  );
  const dayOf = (one: Missing): string => one.kind === "fact" && one.unpriced?.day || "";
  return [...alike.values()].flatMap((some) => {
    const [first] = some.toSorted((a, b) => dayOf(a).localeCompare(dayOf(b)));
    const units = some.length > 1 && { unitName: t("UnitCount", { count: some.length }) };
    return first ? missingAdvice({ ...first, ...units }, actor, t) : [];
  });
}

/** What is missing, with its field if the reader can fill it in, and otherwise with who must do what. */
function missingAdvice(missing: Missing, actor: Actor, t: Translate): Advice {
  const [text, path] = [missingText(missing, t), missingPath(missing)];
  if (missing.kind !== "fact") return { text, path };
  const lock = path?.startsWith(PATHS.unit) ? missing.lock : null;
  const isLockedOut = lock !== null && (actor.kind !== "user" || lock.userId !== actor.userId);
  if (!isLockedOut && hasAccess(actor, FACT_ACCESS[missing.fact] ?? "administrator")) return { text, path };
  const advice = isLockedOut
    ? t("TaxLockerMustUnlock", { name: lock.name })
    : t(lock ? "TaxUnlockAndAsk" : "TaxAskAdministrator");
  return { text: `${text} ${advice}`, path: null };
}

/** Where a caution is looked into. */
export function cautionPath({ kind, imei }: Pick<Caution, "kind" | "imei">): string {
  return withQuery(`${PATHS.unit}/${kind.startsWith("minorUse") ? "odometer" : "access"}`, { imei });
}

/** What a reader must be told of the rates. */
export function rateWarnings({ rates, unconfirmed, outdated }: Grounds, t: Translate): string[] {
  const named = (which: typeof rates): string =>
    [...new Set(which.map(({ name }) => rateLabel(name, t)))].join("; ") || t("TollRates");
  return [
    ...unconfirmed
      ? [t("TaxUnconfirmedRates", { rates: named(rates.filter((rate) => !rate.confirmed)) })]
      : [],
    ...outdated ? [t("TaxOutdatedRates", { rates: named(rates.filter((rate) => rate.outdated)) })] : [],
  ];
}

/** A unit's passages on one day, where they can be corrected. */
export function passagesPath(imei: string, day: string): string {
  return withQuery(PATHS.passages, { imei, day });
}

/** The dialog that has a benefit car's prices. */
export function pricesPath(imei: string): string {
  return withQuery(`${PATHS.unit}/features`, { imei, dialog: "on", id: "carBenefit" });
}

export const DRIVETRAIN_LABELS = {
  plugInHybrid: "TaxPlugInHybrid",
  hydrogen: "TaxHydrogen",
  lpg: "TaxLpg",
} as const;

export const METHOD_LABELS = {
  firmabil: "TaxMethodFirmabil",
  yrkesbil: "TaxMethodYrkesbil",
  yrkesbilPerKm: "TaxMethodPerKm",
} as const;

export const TOLL_CLASS_LABELS = {
  light: "TollClassLight",
  heavy: "TollClassHeavy",
  exempt: "TollClassExempt",
} as const;
