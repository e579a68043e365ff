// On which days each scheme charges. Days are `YYYY-MM-DD`.
import { addDays } from "@/domain/tax/mod.ts";

const [MONDAY, FRIDAY, SATURDAY] = [1, 5, 6];
const TAXED_JULY_WEEKDAYS = 5;

export interface TollDay {
  /** Null on a free day. */
  stockholm: "High" | "Low" | null;
  goteborg: boolean;
  norwegianRush: boolean;
  london: "weekday" | "weekend" | null;
}

export function tollDayOf(day: string): TollDay {
  const year = day.slice(0, 4);
  const [date, next] = [day.slice(5), addDays(day, 1)];
  const easter = easterOf(Number(year));
  const afterEaster = (...counts: number[]): string[] => counts.map((days) => addDays(easter, days));
  const dated = (...dates: string[]): string[] => dates.map((one) => `${year}-${one}`);
  const firstFrom = (one: string, weekday: number): string =>
    addDays(`${year}-${one}`, (weekday - weekdayOf(`${year}-${one}`) + 7) % 7);
  const isWeekday = weekdayOf(day) <= FRIDAY;
  const isJuly = date.startsWith("07");

  const midsummerDay = firstFrom("06-20", SATURDAY);
  const withTaxedEve = [...afterEaster(-2, 39), firstFrom("10-31", SATURDAY), ...dated("05-01", "06-06")];
  const withFreeEve = [...afterEaster(1), midsummerDay, ...dated("01-01", "01-06", "12-25", "12-26")];
  const isTaxed = isWeekday && ![...withTaxedEve, ...withFreeEve].includes(day) &&
    !withFreeEve.includes(next) && date !== "12-31";
  const isHighSeason = ("03-01" <= date && next < midsummerDay) || ("08-15" <= date && date <= "11-30");
  // Any seven days hold five weekdays.
  const isFreeJuly = isJuly && Number(date.slice(3)) > TAXED_JULY_WEEKDAYS + 2;

  const norwegian = [
    ...afterEaster(-3, -2, 1, 39, 50),
    ...dated("01-01", "05-01", "05-17", "12-25", "12-26"),
  ];
  const newYearHoliday = weekdayOf(`${year}-01-01`) <= FRIDAY ? `${year}-01-01` : firstFrom("01-01", MONDAY);
  const bank = [...afterEaster(-2, 1), ...["05-01", "05-25", "08-25"].map((one) => firstFrom(one, MONDAY))];
  return {
    stockholm: !isTaxed || isFreeJuly ? null : isHighSeason ? "High" : "Low",
    goteborg: isTaxed && !isJuly && !withTaxedEve.includes(next),
    norwegianRush: isWeekday && !norwegian.includes(day),
    london: date >= "12-25" || day <= newYearHoliday
      ? null
      : isWeekday && !bank.includes(day)
      ? "weekday"
      : "weekend",
  };
}

/** Monday is 1 and Sunday 7. */
function weekdayOf(day: string): number {
  return new Date(day).getUTCDay() || 7;
}

/** Easter Sunday, by Gauss's rule as Lichtenberg completed it. */
function easterOf(year: number): string {
  const century = Math.floor(year / 100);
  const leapSkips = Math.floor((3 * century + 3) / 4);
  const cycle = year % 19;
  const seed = (19 * cycle + 15 + leapSkips - Math.floor((8 * century + 13) / 25)) % 30;
  const fullMoon = addDays(`${year}-03-21`, seed - Math.floor((seed + Math.floor(cycle / 11)) / 29));
  return addDays(fullMoon, 7 - weekdayOf(fullMoon) % 7);
}
