// The rates that ship with the product. docs/tax.md says how far their sources were checked.
import { type Rate, RATE_NAMES, type RateName } from "./rate.ts";

type Source = [text: string, confirmed: boolean];
type Row = [from: string, through: string, value: number | string, source: Source];

const INCOME_TAX_ACT: Source = ["Inkomstskattelag (1999:1229)", true];
const CONGESTION_ACT: Source = ["Lag (2004:629) om trängselskatt", true];
const FAR: Source = ["FAR, Fakta och siffror", true];
const UNIFLEET: Source = ["unifleet.se, Förmånsvärde 2024", true];
const TRANSPORT_AGENCY: Source = ["Transportstyrelsen; OpenStreetMap", true];
const NORWEGIAN_TAX_OFFICE: Source = ["Skatteetaten, 2019", true];
const NORWEGIAN_GUIDES: Source = ["kontohjelp.no; Autogear, 2025", true];
const TOLL_CALCULATOR: Source = ["github.com/Mathias-EH/rutepris", false];
const BRITISH_GUIDES: Source = ["taxinsider.co.uk; miletrack.app", true];
const HMRC_480: Source = ["HMRC 480, appendix 2; comcar.co.uk", true];
const TFL_REPORTS: Source = ["capitalpost.uk (TfL)", true];
const FOSSIL_TABLES: Source = ["Miljødirektoratet, conversion tables for fossil fuel", true];
const GHG_FACTORS: Source = ["UK Government GHG Conversion Factors 2025, pump blends, CO2e", true];
const UNSOURCED: Source = ["", false];

const years = (first: number, last: number, value: Row[2], source: Source): Row => [
  `${first}-01-01`,
  `${last}-12-31`,
  value,
  source,
];
const year = (only: number, value: Row[2], source: Source): Row => years(only, only, value, source);
const taxYears = (first: number, last: number, value: Row[2], source: Source): Row => [
  `${first}-04-06`,
  `${last + 1}-04-05`,
  value,
  source,
];
const statute = (value: number): Row[] => [years(2023, 2026, value, INCOME_TAX_ACT)];
const congestion = (value: Row[2]): Row[] => [years(2020, 2026, value, CONGESTION_ACT)];
const bridge = (value: number): Row[] => [years(2020, 2026, value, TRANSPORT_AGENCY)];
const swedishMileage = (before2023: number, since: number): Row[] => [
  years(2017, 2020, before2023, FAR),
  years(2021, 2022, before2023, UNSOURCED),
  ...statute(since),
];

/** Burning a fossil fuel gives the same every year. Sweden has these too, since no current Swedish set was found. */
const fossil = (kg: number): Row[] => [years(2000, 2099, kg, FOSSIL_TABLES)];

/** The blends change from year to year, so for earlier years the figure is only a guess. */
const blend = (
  kg: number,
): Row[] => [years(2000, 2024, kg, [GHG_FACTORS[0], false]), year(2025, kg, GHG_FACTORS)];

function stockholm(early: number, shoulder: number, peak: number, late: number): Row[] {
  return congestion(
    `06:00=${early} 06:30=${shoulder} 07:00=${peak} 08:30=${shoulder} 09:00=${late} 09:30=11 ` +
      `15:00=${late} 15:30=${shoulder} 16:00=${peak} 17:30=${shoulder} 18:00=${late} 18:30=0`,
  );
}

/** From 75 g/km it rises by a point for each 5 g, up to 37. */
function byCo2(zero: number, from51: number, from70: number, from75: number): string {
  const low = [51, 55, 60, 65].map((grams, index) => `${grams}=${from51 + index}`);
  const high = Array.from({ length: 38 - from75 }, (_, index) => `${75 + 5 * index}=${from75 + index}`);
  return [`0=${zero}`, ...low, `70=${from70}`, ...high].join(" ");
}

const byRange = (best: number): string =>
  `0=${best + 12} 30=${best + 10} 40=${best + 6} 70=${best + 3} 130=${best}`;

const ROWS: Record<RateName, Row[]> = {
  seMileageOwnCar: swedishMileage(18.5, 25),
  seMileageElectric: swedishMileage(9.5, 9.5),
  seMileageDiesel: swedishMileage(6.5, 12),
  seMileageOther: swedishMileage(9.5, 12),
  sePriceBase: [
    year(2023, 52_500, ["SFS 2022:1398", true]),
    year(2024, 57_300, ["SFS 2023:532", true]),
    year(2025, 58_800, ["SFS 2024:663", true]),
    year(2026, 59_200, ["SFS 2025:872", true]),
  ],
  seLoanRate: [
    year(2023, 1.94, UNIFLEET),
    year(2024, 2.62, UNIFLEET),
    year(2025, 1.96, UNSOURCED),
    year(2026, 2.55, UNSOURCED),
  ],
  sePriceBaseShare: statute(29),
  seLoanRateShare: statute(70),
  seInterestAddition: statute(1),
  sePriceShare: statute(13),
  seReductionElectric: statute(350_000),
  seReductionHybrid: statute(140_000),
  seReductionGas: statute(100_000),
  seHighMileageShare: statute(75),
  seFuelShare: statute(120),
  seWorkChargingShare: [
    ["2023-07-01", "2026-06-30", 0, INCOME_TAX_ACT],
    ["2026-07-01", "2026-12-31", 0, UNSOURCED],
  ],
  seStockholmHigh: stockholm(15, 30, 45, 20),
  seStockholmLow: stockholm(15, 25, 35, 15),
  seEssingeledenHigh: stockholm(15, 27, 40, 20),
  seEssingeledenLow: stockholm(15, 22, 30, 15),
  seStockholmCapHigh: congestion(135),
  seStockholmCapLow: congestion(105),
  seGoteborg: congestion(
    "06:00=9 06:30=16 07:00=22 08:00=16 08:30=9 15:00=16 15:30=22 17:00=16 18:00=9 18:30=0",
  ),
  seGoteborgCap: congestion(60),
  seMotalaLight: bridge(5),
  seMotalaHeavy: bridge(11),
  seSundsvallLight: bridge(9),
  seSundsvallHeavy: bridge(20),
  seSkuruLight: [["2023-10-01", "2026-12-31", 4, ["OpenStreetMap", true]]],
  seSkuruHeavy: [["2023-10-01", "2026-12-31", 4, TOLL_CALCULATOR]],
  seCo2Petrol: fossil(2.32),
  seCo2Diesel: fossil(2.66),
  seCo2Gas: fossil(2.69),

  noStateKmRate: [
    year(2023, 4.48, UNSOURCED),
    year(2024, 4.9, UNSOURCED),
    year(2025, 5, NORWEGIAN_GUIDES),
    year(2026, 5.3, UNSOURCED),
  ],
  noTaxFreeKmRate: [
    years(2023, 2024, 3.5, UNSOURCED),
    year(2025, 3.5, NORWEGIAN_GUIDES),
    year(2026, 3.5, UNSOURCED),
  ],
  noThreshold: [
    year(2019, 308_500, NORWEGIAN_TAX_OFFICE),
    year(2023, 338_800, UNSOURCED),
    year(2024, 351_700, NORWEGIAN_GUIDES),
    year(2025, 362_300, NORWEGIAN_GUIDES),
    year(2026, 370_300, UNSOURCED),
  ],
  noShareBelow: [years(2019, 2026, 30, NORWEGIAN_TAX_OFFICE)],
  noShareAbove: [years(2019, 2026, 20, NORWEGIAN_TAX_OFFICE)],
  noReducedBasis: [years(2019, 2026, 75, NORWEGIAN_TAX_OFFICE)],
  noWorkVanDeduction: [years(2023, 2025, 50, NORWEGIAN_GUIDES)],
  noWorkVanMaxDeduction: [years(2023, 2025, 150_000, NORWEGIAN_GUIDES)],
  noWorkVanKmRate: [years(2023, 2025, 3.4, NORWEGIAN_GUIDES)],
  noTagDiscount: [years(2023, 2026, 20, [TOLL_CALCULATOR[0], true])],
  // It differs by toll project, so no one figure can be confirmed.
  noElectricTollShare: [years(2023, 2026, 70, TOLL_CALCULATOR)],
  noCo2Petrol: fossil(2.32),
  noCo2Diesel: fossil(2.66),
  noCo2Gas: fossil(2.69),

  gbMileageFirst: [taxYears(2020, 2025, 45, BRITISH_GUIDES), taxYears(2026, 2026, 55, UNSOURCED)],
  gbMileageFurther: [taxYears(2020, 2025, 25, BRITISH_GUIDES), taxYears(2026, 2026, 25, UNSOURCED)],
  gbMileageMotorcycle: [taxYears(2020, 2025, 24, BRITISH_GUIDES), taxYears(2026, 2026, 24, UNSOURCED)],
  gbMileageCycle: [taxYears(2020, 2025, 20, BRITISH_GUIDES), taxYears(2026, 2026, 20, UNSOURCED)],
  gbAdvisoryPetrol: [],
  gbAdvisoryDiesel: [],
  gbAdvisoryElectric: [],
  gbCo2Percent: [
    taxYears(2023, 2024, byCo2(2, 15, 19, 20), HMRC_480),
    taxYears(2025, 2025, byCo2(3, 16, 20, 21), HMRC_480),
    taxYears(2026, 2026, byCo2(4, 17, 21, 21), HMRC_480),
    taxYears(2027, 2027, byCo2(5, 18, 21, 21), HMRC_480),
  ],
  gbRangePercent: [
    taxYears(2023, 2024, byRange(2), HMRC_480),
    taxYears(2025, 2025, byRange(3), HMRC_480),
    taxYears(2026, 2026, byRange(4), HMRC_480),
    taxYears(2027, 2027, byRange(5), HMRC_480),
  ],
  gbDieselSupplement: [taxYears(2023, 2027, 4, HMRC_480)],
  gbMaxPercent: [taxYears(2023, 2027, 37, HMRC_480)],
  gbMaxContribution: [taxYears(2023, 2027, 5000, UNSOURCED)],
  gbFuelMultiplier: [
    taxYears(2023, 2024, 27_800, UNSOURCED),
    taxYears(2025, 2025, 28_200, UNSOURCED),
    taxYears(2026, 2026, 29_200, UNSOURCED),
  ],
  gbVanBenefit: [],
  gbVanFuel: [],
  gbLondon: [years(2023, 2025, 15, TFL_REPORTS), ["2026-01-02", "2026-12-31", 18, TFL_REPORTS]],
  gbLondonElectricCar: [years(2023, 2025, 0, UNSOURCED), ["2026-01-02", "2026-12-31", 13.5, TFL_REPORTS]],
  gbLondonElectricVan: [years(2023, 2025, 0, UNSOURCED), ["2026-01-02", "2026-12-31", 9, TFL_REPORTS]],
  gbCo2Petrol: blend(2.06916),
  gbCo2Diesel: blend(2.57082),
  gbCo2Gas: blend(2.6033),
};

export const BUILT_IN_RATES: readonly Rate[] = RATE_NAMES.flatMap((name) =>
  ROWS[name].map(([from, through, value, [source, confirmed]]) => ({
    name,
    from,
    through,
    value,
    source,
    confirmed,
    byOperator: false,
  }))
);
