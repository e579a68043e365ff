// The columns of a file of units.
import type { MessageKey } from "@/adapters/i18n/mod.ts";
import { METRES_IN } from "@/components/format.ts";
import { DRIVETRAIN_LABELS, METHOD_LABELS, TOLL_CLASS_LABELS } from "@/components/tax/words.ts";
import { FUEL_LABELS, VEHICLE_LABELS } from "@/components/units/labels.ts";
import type { DistanceUnit, Outcome } from "@/domain/kernel/mod.ts";
import { type FileColumn, readRowFile, type RowFile } from "./row-file.ts";

const LITRES_PER_10_KM_AT_1_MPG = 28.248;

const VEHICLE_COLUMNS: Record<string, FileColumn> = {
  imei: { label: "Imei", also: /imei/, kind: "imei" },
  claimCode: { label: "ClaimCode", also: /^(claim|activation|aktiverings)(code|kode?)$/ },
  name: { label: "Name", also: /^(unit|vehicle|tracker|enhets|fordons)(name|namn|navn)$|^(unit|enhet)$/ },
  registrationNumber: {
    label: "RegistrationNumber",
    also:
      /^(reg(istration|istrerings)?(n[or]|number|nummer|plate)?|(number|licen[cs]e)?plate|kjennemerke|vrm)$/,
  },
  vehicleType: {
    label: "VehicleType",
    also: /^(vehicle|fordons|kjoretoys?|unit|enhets)?type?$/,
    keywords: VEHICLE_LABELS,
    synonyms: { bil: "car", transportbil: "van", lattlastbil: "van", lorry: "truck", slapvagn: "trailer" },
  },
  vehicleModel: { label: "MakeAndModel", also: /^(vehicle|make|bil|fordons)?modell?$/ },
  odometerM: {
    label: "Odometer",
    also: /^(odometer|mileage|matar|kilometer|kmstand|miltal)/,
    kind: "number",
  },
  operatingHours: {
    label: "OperatingHours",
    also: /^(operatinghours|enginehours|drifts?tim(mar|er))/,
    kind: "number",
  },
  fuel: {
    label: "Fuel",
    also: /^(fuel|drivmedel|bransle|drivstoff)(type?)?$/,
    keywords: { ...FUEL_LABELS, plugInHybrid: "TaxPlugInHybrid" },
    synonyms: { elbil: "electric", ev: "electric", bev: "electric", phev: "plugInHybrid" },
  },
  consumptionPer10Km: {
    label: "Consumption",
    also: /consumption|forbruk|^mpg$/,
    kind: "number",
    convert: per10Km,
  },
  co2GramsPerKm: { label: "Co2Emission", also: /^co2/, kind: "number" },
  horsepower: { label: "Horsepower", also: /^(hp|hk)$/, kind: "number" },
  vin: { label: "Vin", also: /^(vin|chassis?(nummer|number|n[or])|understellsnummer)/ },
  colour: { label: "Colour", also: /^(colou?r|farge?)$/ },
  nextInspection: {
    label: "NextInspection",
    also: /inspection|besiktning|eukontroll|^(next)?mot$/,
    kind: "day",
  },
  departments: { label: "Departments", also: /^(department|avdell?n?ing)$/, kind: "names" },
  tags: { label: "Tags", also: /^(tagg?|tagger|etikett)$/, kind: "names" },
};

const HOLDER_COLUMNS: Record<string, FileColumn> = {
  holder: {
    label: "Holder",
    kind: "code",
    also:
      /^(holder|driver|employee|innehavare|forare|anstalld|disponent|sjafor|ansatt)s?(e?mail|epost|name|namn|navn)?$/,
  },
  holderFrom: {
    label: "HolderFrom",
    also: /^(holder|held|driver|innehav|innehavare|disponent)?(from|since|fran|fra|fom)(date|datum|dato)?$/,
    kind: "day",
  },
  privateCar: { label: "PrivateCar", also: /^(owncar|egenbil)$/, kind: "flag" },
  benefitCar: { label: "RateBenefitCar", also: /^(companycar|carbenefit|bilforman)$/, kind: "flag" },
  listPrice: {
    label: "TaxListPrice",
    also: /^(listprice|listepris|listpris|nybilspris|p11d)/,
    kind: "money",
  },
  extrasPrice: {
    label: "TaxExtras",
    also: /^(extras|extrautrustning|ekstrautstyr|accessories)/,
    kind: "money",
  },
  yearlyVehicleTax: {
    label: "TaxVehicleTax",
    also: /vehicletax|roadtax|fordonsskatt|kjoretoyavgift/,
    kind: "money",
  },
  firstRegistered: {
    label: "FirstRegistered",
    also: /^(first|forst[ae](gangs)?)reg|^reg(istration|istrerings)?(date|datum|dato)$|^itrafik$/,
    kind: "day",
  },
  employerPaysFuel: {
    label: "EmployerPaysFuel",
    also: /^(employerpaysfuel|freefuel|frittdrivmedel|drivmedelsforman|frittdrivstoff)$/,
    kind: "flag",
  },
  employerPaysTolls: { label: "EmployerPaysTolls", also: /^(employerpaystolls|freetolls)$/, kind: "flag" },
  monthlyPayment: {
    label: "MonthlyPayment",
    also: /^(monthlypayment|nettoloneavdrag|nettoavdrag)/,
    kind: "money",
  },
  capitalContribution: { label: "TaxCapitalContribution", kind: "money" },
};

const TAX_COLUMNS: Record<string, FileColumn> = {
  drivetrain: { label: "TaxDrivetrain", keywords: DRIVETRAIN_LABELS, synonyms: { phev: "plugInHybrid" } },
  modelYear: { label: "TaxModelYear", also: /^modellar$/, kind: "number" },
  reducedPrice: { label: "TaxReducedPrice", kind: "money" },
  chargedAtWork: { label: "RateChargedAtWork", also: /^chargedatwork$/, kind: "flag" },
  norwegianMethod: { label: "TaxMethod", keywords: METHOD_LABELS, synonyms: { yrkesbil: "yrkesbil" } },
  electricRangeMiles: { label: "TaxElectricRange", kind: "number" },
  meetsRde2: { label: "TaxMeetsRde2", also: /rde2/, kind: "flag" },
  advisoryPencePerMile: { label: "TaxAdvisoryRate", kind: "number" },
  tollClass: { label: "TollClass", keywords: TOLL_CLASS_LABELS },
  tollAgreement: { label: "TollAgreementShort", also: /^autopa(ss|y)/, kind: "flag" },
};

/** As the page lists them. */
export const UNIT_COLUMN_GROUPS: [heading: MessageKey, columns: Record<string, FileColumn>][] = [
  ["Vehicle", VEHICLE_COLUMNS],
  ["HolderAndBenefit", HOLDER_COLUMNS],
  ["TaxFacts", TAX_COLUMNS],
];

export async function readUnitFile(bytes: Uint8Array, distanceUnit: DistanceUnit): Promise<Outcome<RowFile>> {
  const odometerM: FileColumn = {
    label: "Odometer",
    ...VEHICLE_COLUMNS.odometerM,
    unit: /(km|mi|miles|mil)$/i,
    convert: (number, heading) => inMetres(number, heading, distanceUnit),
  };
  const file = await readRowFile(bytes, {
    columns: { ...VEHICLE_COLUMNS, ...HOLDER_COLUMNS, ...TAX_COLUMNS, odometerM },
    isHeading: (fields) => (fields.has("imei") || fields.has("registrationNumber")) && fields.size > 1,
    whenNoHeading: "NoUnitHeadings",
  });
  for (const { fields } of file.ok ? file.value.rows : []) {
    // Fleet lists give it as a fuel, and nearly all of them burn petrol.
    if (fields.fuel === "plugInHybrid") Object.assign(fields, { fuel: "petrol", drivetrain: "plugInHybrid" });
  }
  return file;
}

function per10Km(number: number, heading: string): number {
  const litres = /mpg/i.test(heading)
    ? LITRES_PER_10_KM_AT_1_MPG / number
    : /100/.test(heading)
    ? number / 10
    : number;
  return Number.isFinite(litres) ? Math.round(litres * 1000) / 1000 : 0;
}

/** The heading may name a unit. A Swedish mil is ten kilometres. */
function inMetres(number: number, heading: string, distanceUnit: DistanceUnit): number {
  const named = heading.toLowerCase().match(
    /(?<!\p{L})(km|kilometer|mi|miles|mil|m)(?!\p{L})|^(kilometer|km|miltal)/u,
  )?.[0];
  const metres = { ...METRES_IN, kilometer: 1000, miles: METRES_IN.mi, mil: 10_000, miltal: 10_000, m: 1 };
  return Math.round(number * metres[named as keyof typeof metres | undefined ?? distanceUnit]);
}
