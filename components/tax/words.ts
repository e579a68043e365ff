// The words for what a calculation returns, the same on a page and in a file.
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import type { Remark } from "@/adapters/reports/description.ts";
import { FUEL_LABELS } from "@/components/units/labels.ts";
import { type Access, type Actor, hasAccess } from "@/domain/kernel/mod.ts";
import {
  type Caution,
  type FactName,
  type Grounds,
  isAboutMinorUse,
  type Limit,
  type Line,
  type LineLabel,
  type Missing,
} from "@/domain/tax/mod.ts";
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

type MissingFact = Extract<Missing, { kind: "fact" }>;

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

const TOLL_DATA_TEXTS = { se: "TollPriceMissing", no: "TollStationsMissing", gb: "TollZoneMissing" } as const;

/** How a line's amount came about, if it is a product. */
export function factorsText({ factors }: Line, currency: string, amounts: Amounts): string | null {
  if (!factors) return null;
  return "percent" in factors
    ? `${amounts.percent(factors.percent)} × ${amounts.money(factors.of, currency)}`
    : `${amounts.number(factors.quantity)} ${factors.measure} × ${amounts.money(factors.at, currency)}`;
}

/** A line for each thing that is missing, however many units lack it. */
export function adviceOnMissing({ missing }: Grounds, actor: Actor, t: Translate): Remark[] {
  const facts = missing.filter((one) => one.kind === "fact")
    .map((one) => ({ ...one, hindrance: hindranceOf(one, actor, t) }));
  const alike = Map.groupBy(
    facts,
    ({ fact, unpriced, hindrance }) => `${fact} ${unpriced?.fuel} ${hindrance}`,
  );
  return [
    ...alike.values().map((some) => adviceOnFact(some, t)),
    ...missing.filter((one) => one.kind !== "fact").map((one) => ({ text: operatorsText(one, t) })),
  ];
}

function adviceOnFact(some: (MissingFact & { hindrance: string | null })[], t: Translate): Remark {
  // A price from the earliest day covers the later ones too.
  const first = some.reduce((a, b) => (b.unpriced?.day ?? "") < (a.unpriced?.day ?? "") ? b : a);
  const { fact, unpriced, hindrance } = first;
  const areSeveral = some.length > 1;
  const isCounted = areSeveral && (!hindrance || !isOfUnit(fact));
  const text = t("TaxFactMissing", {
    unit: isCounted
      ? t("UnitCount", { count: some.length })
      : some.map(({ unitName }) => unitName).join(", "),
    fact: t(FACT_FIELDS[fact][0]) + (unpriced ? ` (${t(FUEL_LABELS[unpriced.fuel]).toLowerCase()})` : ""),
  });
  if (hindrance) return { text: `${text} ${hindrance}` };
  if (areSeveral && isOfUnit(fact)) {
    const links = some.map((one) => ({ text: one.unitName, path: missingPath(one) }));
    return { text: `${text} ${t("TaxFillInFor")}`, links };
  }
  const leadsBack = fact === "fuelPrice";
  return { text, links: [{ text: t("TaxFillIn"), path: missingPath(first), isAction: true, leadsBack }] };
}

/** Who must do what, when the reader cannot fill the fact in. */
function hindranceOf(missing: MissingFact, actor: Actor, t: Translate): string | null {
  const lock = isOfUnit(missing.fact) ? missing.lock : null;
  if (lock && (actor.kind !== "user" || lock.userId !== actor.userId)) {
    return t("TaxLockerMustUnlock", { name: lock.name });
  }
  if (hasAccess(actor, FACT_ACCESS[missing.fact] ?? "administrator")) return null;
  return t(lock ? "TaxUnlockAndAsk" : "TaxAskAdministrator");
}

/** For what only the operator can give. */
function operatorsText(missing: Exclude<Missing, MissingFact>, t: Translate): string {
  return missing.kind === "rate"
    ? t("TaxRateMissing", { rate: rateLabel(missing.rate, t), day: missing.day })
    : t(TOLL_DATA_TEXTS[missing.country]);
}

/** The field to fill in. */
export function missingPath({ fact, imei, unpriced }: MissingFact): string {
  const [, path, id] = FACT_FIELDS[fact];
  const { fuel = null, day: from = null } = unpriced ?? {};
  return `${withQuery(path, { imei: isOfUnit(fact) ? imei : null, fuel, from })}#${id}`;
}

/** The others are the account's. */
function isOfUnit(fact: FactName): boolean {
  return FACT_FIELDS[fact][1].startsWith(PATHS.unit);
}

/** Where a caution is looked into. */
export function cautionPath({ kind, imei }: Pick<Caution, "kind" | "imei">): string {
  return withQuery(`${PATHS.unit}/${isAboutMinorUse(kind) ? "odometer" : "access"}`, { imei });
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
