import assert from "node:assert/strict";
import { RateBook, taxYearOf } from "@/domain/rates/mod.ts";
import { benefitYearOf } from "@/domain/tax/benefit-year.ts";
import { BLANK_FACTS } from "@/domain/tax/facts.ts";
import { holdingsOf } from "@/domain/tax/holding.ts";
import { Inquiry, sumOfKnown } from "@/domain/tax/mod.ts";

const BOOK = new RateBook();
const trip = (day, km, kind) => ({ day, distanceM: km * 1000, kind, driverId: "ann" });

/** One holder's tax year, by default a whole one in a new petrol car. */
function valueOf(country, year, listPrice, given = {}) {
  const { fuel = "petrol", co2 = null, tax = 0, extras = 0, registered = `${year}-01-01`, terms = {} } =
    given;
  const {
    held = [["2000-01-01", null]],
    stretches = [],
    facts = {},
    fuelPrices = [],
  } = given;
  const benefit = {
    listPrice,
    extrasPrice: extras,
    yearlyVehicleTax: tax,
    firstRegistered: registered,
    employerPaysFuel: false,
  };
  const holders = held.map(([from, to]) => ({ id: "t", userId: "ann", from, to }));
  const unit = {
    name: "Car",
    tracker: {},
    vehicleType: "car",
    fuel,
    co2GramsPerKm: co2,
    consumptionPer10Km: 0.6,
    benefit,
    holders,
  };
  const taxYear = taxYearOf(country, `${year}-07-01`);
  const inquiry = new Inquiry(BOOK);
  const result = benefitYearOf({ country, inquiry, pricesFit: true }, {
    ...{
      unit,
      benefit,
      stretches,
      fuelPrices,
      year: taxYear,
      facts: { ...BLANK_FACTS, ...facts, terms: { t: terms } },
    },
    otherCars: [],
    isMinorUse: false,
    unlogged: [],
    held: holdingsOf(unit, benefit, country, taxYear).get("ann"),
  }, taxYear);
  const total = (field) => sumOfKnown(result.months.map((month) => month[field]));
  return { ...result, ...inquiry.grounds, car: total("carValue"), fuel: total("fuelValue") };
}

const amountsOf = ({ lines }) => lines.map(({ amount }) => amount);
const business = (year, km) => ({ stretches: [trip(`${year}-06-01`, km, "business")] });

Deno.test("a Swedish electric car of 2023 is worth 64,722 a year and 5,393 a month", () => {
  const value = valueOf("se", 2023, 639_900, { fuel: "electric", tax: 360 });
  assert.deepEqual(amountsOf(value), [639_900, -319_950, 319_950, 15_225, 7544, 41_593, 360, 64_722]);
  assert.deepEqual([value.months[0].carValue, value.unconfirmed, value.outdated], [5393, false, false]);
});

Deno.test("a Swedish car of 2026 is worth 72,045, on a loan rate that is unconfirmed", () => {
  const value = valueOf("se", 2026, 322_000, { tax: 4050 });
  assert.deepEqual(amountsOf(value).slice(2), [17_168, 8967, 41_860, 4050, 72_045]);
  assert.deepEqual(value.rates.filter(({ confirmed }) => !confirmed).map(({ name }) => name), ["seLoanRate"]);
});

Deno.test("500 private km on the employer's fuel are worth 648", () => {
  const given = {
    terms: { fuelPaidBy: "employer" },
    stretches: [trip("2026-03-02", 500, "private"), trip("2026-03-03", 900, "business")],
  };
  const fuelPrices = [{ fuel: "petrol", from: "2026-01-01", price: 18 }, {
    fuel: "petrol",
    from: "2026-03-03",
    price: 30,
  }];
  assert.deepEqual(amountsOf(valueOf("se", 2026, 322_000, { ...given, fuelPrices }).months[2]), [540, 648]);
  assert.partialDeepStrictEqual(valueOf("se", 2026, 322_000, given), {
    fuel: null,
    missing: [{ fact: "fuelPrice" }],
  });
});

Deno.test("Norway's examples give 116,230 a year and 13,571 a month", () => {
  assert.deepEqual(amountsOf(valueOf("no", 2025, 400_000)).slice(2), [108_690, 7540, 116_230]);
  assert.equal(valueOf("no", 2019, 660_000).months[0].carValue, 13_571);
});

// deno-fmt-ignore
const YEARLY = [
  ["a car from 2019 has the 9 % and 20 % parts", ["se", 2024, 500_000, { registered: "2019-05-01", tax: 1000 }], 16_617 + 9825 + 38_677 + 14_050 + 1000],
  ["a car from 2017 has no vehicle tax, and counts as 4 price bases", ["se", 2024, 150_000, { registered: "2017-05-01", tax: 1000 }], 18_164 + 4503 + 20_628],
  ["a plug-in hybrid's price falls by 140,000", ["se", 2026, 462_000, { tax: 4050, facts: { drivetrain: "plugInHybrid" } }], 72_045],
  ["an earlier environmental car takes its typed price", ["se", 2026, 600_000, { tax: 4050, fuel: "electric", registered: "2022-01-01", extras: 2000, facts: { reducedPrice: 320_000 } }], 72_045],
  ["3,000 business mil give 75 %", ["se", 2026, 322_000, { tax: 4050, ...business(2026, 30_000) }], 54_033],
  ["2,999 mil do not", ["se", 2026, 322_000, { tax: 4050, ...business(2026, 29_999) }], 72_045],
  ["40,000 km are not over 40,000", ["no", 2025, 400_000, business(2025, 40_000)], 116_230],
  ["a Norwegian car over three years old counts as 75 %", ["no", 2025, 400_000, { registered: "2021-12-31" }], 90_000],
  ["and as 56.25 % when it also passes 40,000 km", ["no", 2025, 400_000, { registered: "2021-12-31", ...business(2025, 40_001) }], 67_500],
  ["a yrkesbil gets at most 150,000 off, and nothing for mileage", ["no", 2025, 400_000, { facts: { norwegianMethod: "yrkesbil" }, ...business(2025, 50_000) }], 75_000],
  ["a petrol car of £30,000 and 120 g is worth £9,000", ["gb", 2026, 30_000, { co2: 120 }], 9000],
  ["a diesel that misses RDE2 adds 4 points", ["gb", 2026, 30_000, { co2: 120, fuel: "diesel", facts: { meetsRde2: false } }], 10_200],
  ["but stays at 37 %", ["gb", 2026, 30_000, { co2: 150, fuel: "diesel", facts: { meetsRde2: false } }], 11_100],
  ["a hybrid goes by its range", ["gb", 2025, 30_000, { co2: 50, facts: { electricRangeMiles: 69 } }], 2700],
  ["a capital contribution counts up to £5,000", ["gb", 2026, 30_000, { fuel: "electric", terms: { capitalContribution: 8000 } }], 1000],
];

for (const [name, given, expected] of YEARLY) {
  Deno.test(name, () => assert.equal(valueOf(...given).yearlyValue, expected));
}

Deno.test("a started month counts whole, and a Swedish holder's payment is taken off", () => {
  const given = { tax: 4050, held: [["2026-03-31", "2026-05-01"]], terms: { monthlyPayment: 1000 } };
  assert.equal(valueOf("se", 2026, 322_000, given).car, 18_011 - 3 * 1000);
  assert.equal(valueOf("se", 2026, 322_000, { ...given, terms: { monthlyPayment: 9000 } }).car, 0);
});

Deno.test("a British car counts by the day, through a gap of under 30 days, and its months add up", () => {
  const withGap = (resumed) =>
    valueOf("gb", 2026, 30_000, {
      ...{ co2: 120, terms: { fuelPaidBy: "employer" } },
      held: [["2026-01-01", "2026-05-31"], [resumed, null]],
    });
  assert.partialDeepStrictEqual(withGap("2026-06-30"), { car: 9000, fuel: 8760 });
  assert.equal(withGap("2026-07-01").car, 8260.27);
});

Deno.test("a yrkesbil by the kilometre costs 3.40 for all that is not business", () => {
  const stretches = ["private", "toReview", "unexplained", "business"].map((kind) =>
    trip("2026-02-01", 100, kind)
  );
  const value = valueOf("no", 2026, 400_000, { facts: { norwegianMethod: "yrkesbilPerKm" }, stretches });
  assert.deepEqual([value.car, value.outdated], [1020, true]);
});

Deno.test("the months add up to the year, and all but the last are alike", () => {
  const years = [
    valueOf("se", 2023, 639_900, { fuel: "electric", tax: 360 }),
    valueOf("se", 2026, 322_000, { tax: 4050 }),
    valueOf("no", 2025, 400_000),
  ];
  assert.deepEqual(years.map(({ car }) => car), [64_722, 72_045, 116_230]);
  assert.deepEqual(years[1].months.map(({ carValue }) => carValue), [...Array(11).fill(6003), 6012]);
});

Deno.test("British payments are set against the whole year's value", () => {
  for (const [monthlyPayment, expected] of [[750, 0], [800, 0], [740, 120], [100, 7800]]) {
    const { car, months } = valueOf("gb", 2026, 30_000, { co2: 120, terms: { monthlyPayment } });
    assert.equal(car, expected);
    assert.ok(months.every(({ carValue }) => carValue >= 0));
  }
});

Deno.test("a missing fact or rate is named, and gives no value rather than zero", () => {
  const cases = [
    [["se", 2026, 1, { fuel: null }], { fact: "fuel" }],
    [["se", 2026, 1, { fuel: "electric", registered: "2022-06-30" }], { fact: "reducedPrice" }],
    [["se", 2022, 1], { rate: "sePriceBase" }],
    [["gb", 2026, 1], { fact: "co2GramsPerKm" }],
    [["gb", 2026, 1, { co2: 30 }], { fact: "electricRangeMiles" }],
    [["gb", 2026, 1, { co2: 130, fuel: "diesel" }], { fact: "meetsRde2" }],
  ];
  for (const [given, missing] of cases) {
    assert.partialDeepStrictEqual(valueOf(...given), { yearlyValue: null, car: null, missing: [missing] });
  }
});
