import assert from "node:assert/strict";
import fc from "fast-check";
import { RateBook } from "@/domain/rates/mod.ts";
import { addDays } from "@/domain/tax/mod.ts";
import { tollDayOf } from "@/domain/tolls/calendar.ts";
import { amountsOf, withBackaRule } from "@/domain/tolls/charges.ts";
import { PriceList } from "@/domain/tolls/prices.ts";
import { LONDON } from "@/domain/tolls/station.ts";
import { SWEDISH_STATIONS } from "@/domain/tolls/swedish-stations.ts";

const prices = new PriceList(new RateBook());
const CAR = { heavy: false, electric: false, van: false, agreement: true };
const swedish = (id) => SWEDISH_STATIONS.find((station) => station.id === `se-${id}`);
const [INNER, ESSINGELEDEN, GOTEBORG] = ["danvikstull", "essingeleden", "alvsborgsbron"].map(swedish);

function norwegian(
  project,
  light,
  { group = "1", minutes = 60, charges = "first", rush = 2 * light, ...rest } = {},
) {
  const hourRule = { group, minutes, charges };
  const tariff = {
    light,
    lightRush: rush,
    heavy: 100,
    heavyRush: null,
    rushHours: [[390, 539]],
    hourRule,
  };
  return { scheme: "norway", project, oneWay: false, tariffs: [{ from: "2026-01-01", tariff }], ...rest };
}

/** Each passage is a station, a local time, and "p" when it is private. */
function amounts(day, passages, vehicle = {}) {
  const priced = passages.flatMap(([station, time, use]) => {
    const zone = station === LONDON ? "Europe/London" : "Europe/Stockholm";
    const atMs = Temporal.PlainDateTime.from(`${day}T${time}`).toZonedDateTime(zone).epochMilliseconds;
    const price = prices.priceOf(station, { atMs, untilMs: atMs + 600_000, headingDeg: 0 }, {
      ...CAR,
      ...vehicle,
    });
    return price ? { station, atMs, price, business: use !== "p", byHand: false } : [];
  });
  return amountsOf(withBackaRule(priced), vehicle.split);
}

const at = (station, ...times) => times.map((time) => [station, ...time.split(" ")]);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const [HIGH, LOW] = ["2026-03-10", "2026-02-10"];

// deno-fmt-ignore
const SCENARIOS = [
  ["Göteborg's 06:20, 07:10 and 07:25 cost 44", HIGH, at(GOTEBORG, "06:20", "07:10", "07:25"), [0, 22, 22]],
  ["a free passage opens no window", HIGH, at(GOTEBORG, "05:50", "06:40", "07:10"), [0, 0, 22]],
  ["minute 60 opens a new window", HIGH, at(GOTEBORG, "10:00:50", "10:59:59", "11:00:00"), [9, 0, 9]],
  ["Göteborg's day costs at most 60", HIGH, at(GOTEBORG, "07:00", "08:05", "15:30", "16:40"), [22, 16, 22, 0]],
  ["Backa alone is free", HIGH, at(swedish("backadalen"), "07:00"), []],
  ["Backa charges within 30 minutes of a control point", HIGH, [...at(swedish("backadalen"), "07:00", "08:01"), [swedish("tuvevagen"), "07:30"]], [22]],
  ["Stockholm has no 60-minute rule", HIGH, at(INNER, "07:00", "07:05"), [45, 45]],
  ["time is cut to the minute", HIGH, at(INNER, "05:59:59", "06:29:59", "18:29:59", "18:30"), [0, 15, 20, 0]],
  ["both tariffs share the low season's cap", LOW, [...at(ESSINGELEDEN, "07:00", "07:10"), ...at(INNER, "16:00", "16:10")], [30, 30, 35, 10]],
  ["business 90 and private 90 leave a benefit of 45", HIGH, at(INNER, "07:00 p", "07:30 p", "16:00", "16:30"), [45, 0, 45, 45]],
  ["business 135 leaves no benefit", HIGH, at(INNER, "07:00 p", "08:00", "16:00", "16:30"), [0, 45, 45, 45]],
  ["a window that business would pay anyway is no benefit", HIGH, at(GOTEBORG, "07:00 p", "07:30"), [0, 22]],
  ["each private passage bears what it adds", HIGH, at(GOTEBORG, "06:20", "07:10 p", "12:00 p"), [9, 13, 9]],
  ["also in Bergen", HIGH, at(norwegian("Bergen", 38, { charges: "dearest", rush: 70 }), "06:00", "06:45 p", "12:00 p"), [30.4, 25.6, 30.4]],
  ["bridges charge at night on a holiday", "2026-12-25", ["motalabron", "sundsvallsbron", "skurubron"].map((id) => [swedish(id), "03:00"]), [5, 9, 4]],
  ["a lorry pays more at the bridges", HIGH, ["motalabron", "sundsvallsbron"].map((id) => [swedish(id), "12:00"]), [11, 20], { heavy: true }],
  ["Skurubron was free until October 2023", "2023-09-30", at(swedish("skurubron"), "12:00"), []],
  ["the hour rule charges the first passage", HIGH, at(norwegian("Tromsø", 10), "06:00", "06:45", "07:00"), [8, 0, 16]],
  ["or the dearest", HIGH, at(norwegian("Bergen", 10, { charges: "dearest" }), "06:00", "06:45"), [0, 16]],
  ["a window can be 90 minutes, and never spans groups", HIGH, [...at(norwegian("A", 10, { minutes: 90 }), "10:00", "11:20"), [norwegian("B", 20, { group: "2" }), "11:21"]], [8, 0, 16]],
  ["no agreement gives no discount and no hour rule", HIGH, at(norwegian("A", 10), "08:59", "09:00"), [20, 10], { agreement: false }],
  ["an electric car pays 70 %", HIGH, at(norwegian("A", 10), "12:00"), [5.6], { electric: true }],
  ["a heavy vehicle gets no discount", HIGH, at(norwegian("A", 10), "07:00"), [100], { heavy: true }],
  ["Whit Monday has no rush price", "2026-05-25", at(norwegian("A", 10), "07:00"), [8]],
  ["Oslo has no rush price in July", "2026-07-07", [[norwegian("Fjellinjen AS", 10), "07:00"], [norwegian("Bergen", 10, { group: "2" }), "07:10"]], [8, 16]],
  ["the direction that does not pay is no passage", HIGH, at(norwegian("A", 10, { oneWay: true, bearingDeg: 170 }), "12:00"), []],
  ["London charges once a day", HIGH, at(LONDON, "06:00", "06:55", "12:00"), [0, 18, 0]],
  ["London cost 15 in 2025", "2025-12-24", at(LONDON, "17:59"), [15]],
  ["London is free from 18:00", HIGH, at(LONDON, "18:00"), [0]],
  ["a bank holiday charges from noon", "2026-08-31", at(LONDON, "11:00", "12:00"), [0, 18]],
  ["London is free through New Year's Day", "2026-01-01", at(LONDON, "13:00"), [0]],
  ["an electric car pays 13.50 in London", "2026-01-02", at(LONDON, "13:00"), [13.5], { electric: true }],
  ["an electric van pays 9", HIGH, at(LONDON, "13:00"), [9], { electric: true, van: true }],
  ["a day with no known tariff is unknown", "2019-03-12", at(INNER, "07:00"), [NaN]],
];

for (const [name, day, passages, expected, vehicle] of SCENARIOS) {
  Deno.test(name, () => assert.deepEqual(amounts(day, passages, vehicle), expected));
}

Deno.test("by their number, 16 private passages of 20 take 80 % of the day's tax", () => {
  const times = Array.from({ length: 20 }, (_, index) => `07:${10 + index}${index < 16 ? " p" : ""}`);
  const shared = amounts(HIGH, at(INNER, ...times, "19:00", "20:00 p"), { split: "byCount" });
  assert.deepEqual([sum(shared.slice(0, 16)), sum(shared.slice(16, 20)), sum(shared.slice(20))], [
    108,
    27,
    0,
  ]);
});

Deno.test("2026 has the free weekdays and the seasons of the statute", () => {
  const weekdays = Array.from({ length: 365 }, (_, index) => addDays("2026-01-01", index))
    .filter((day) => Temporal.PlainDate.from(day).dayOfWeek <= 5);
  const where = (test) =>
    weekdays.filter((day) => test(tollDayOf(day), day.slice(5, 7) === "07")).map((day) => day.slice(5));
  assert.equal(
    where(({ stockholm }, isJuly) => !stockholm && !isJuly).join(" "),
    "01-01 01-05 01-06 04-03 04-06 05-01 05-14 06-19 12-24 12-25 12-31",
  );
  assert.equal(
    where(({ stockholm, goteborg }) => Boolean(stockholm) !== goteborg).join(" "),
    "04-02 04-30 05-13 06-05 07-01 07-02 07-03 07-06 07-07 10-30",
  );
  const seasons = ["02-27", "03-02", "06-18", "06-22", "08-14", "08-17", "11-30", "12-01"];
  assert.equal(
    seasons.map((date) => tollDayOf(`2026-${date}`).stockholm).join(" "),
    "Low High High Low Low High High Low",
  );
  assert.deepEqual(
    ["2024-03-29", "2025-04-21", "2027-03-26", "2038-04-26"].map((day) => tollDayOf(day).stockholm),
    Array(4).fill(null),
  );
});

Deno.test("how passages are split between business and private never changes the bill", () => {
  const passage = fc.tuple(
    fc.constantFrom(INNER, ESSINGELEDEN, GOTEBORG),
    fc.integer({ min: 330, max: 1130 }),
    fc.boolean(),
  );
  fc.assert(
    fc.property(fc.array(passage, { maxLength: 12 }), (drawn) => {
      const passages = drawn.toSorted((a, b) => a[1] - b[1]).map(([station, minute, isPrivate]) => [
        station,
        `${new Temporal.PlainTime().add({ minutes: minute })}`,
        isPrivate ? "p" : "",
      ]);
      const split = amounts(HIGH, passages);
      assert.ok(split.every((amount) => amount >= 0));
      assert.equal(sum(split), sum(amounts(HIGH, passages.map(([station, time]) => [station, time]))));
      const business = sum(split.filter((_, index) => passages[index][2] !== "p"));
      assert.ok(business <= sum(amounts(HIGH, passages.filter(([, , use]) => use !== "p"))));
    }),
    { seed: 8, numRuns: 500 },
  );
});

Deno.test("a private passage on its own bears its own price, whatever others did that day", () => {
  const stations = [GOTEBORG, norwegian("Bergen", 38, { charges: "dearest" }), norwegian("Tromsø", 10)];
  // Within 100 minutes, which keeps Göteborg below its cap.
  const morning = fc.array(fc.tuple(fc.integer({ min: 360, max: 459 }), fc.boolean()), { maxLength: 6 });
  fc.assert(
    fc.property(fc.constantFrom(...stations), morning, (station, drawn) => {
      const others = drawn.toSorted((a, b) => a[0] - b[0])
        .map((
          [minutes, isPrivate],
        ) => [station, `${new Temporal.PlainTime().add({ minutes })}`, isPrivate ? "p" : ""]);
      const business = others.filter(([, , use]) => use !== "p");
      // Otherwise a private passage has made the business ones cheaper, and there is less to share.
      fc.pre(sum(amounts(HIGH, business)) <= sum(amounts(HIGH, others)));
      const noon = at(station, "12:00 p");
      assert.deepEqual(amounts(HIGH, [...others, ...noon]).at(-1), amounts(HIGH, noon)[0]);
    }),
    { seed: 8, numRuns: 500 },
  );
});
