// Numbers and times as people read them. Runs on the server and in the browser.
import type { DistanceUnit, MessageValues } from "@/domain/kernel/mod.ts";

export interface FormatSettings {
  locale: string;
  timeZone: string;
  distanceUnit: DistanceUnit;
}

export interface Format {
  count(value: number): string;
  distance(metres: number): string;
  wholeDistance(metres: number): string;
  /** Whole kilometres or miles, with no unit. */
  odometer(metres: number): string;
  speed(kmh: number): string;
  duration(ms: number): string;
  hours(hours: number): string;
  temperature(celsius: number): string;
  percent(percent: number): string;
  volts(millivolts: number): string;
  /** A day that is given as `YYYY-MM-DD`. */
  date(day: string): string;
  time(atMs: number): string;
  timeWithSeconds(atMs: number): string;
  day(atMs: number): string;
  /** The time, with as much of the date as differs from today's, or all of it without `nowMs`. */
  moment(atMs: number, nowMs: number | null): string;
}

export const METRES_IN = { km: 1000, mi: 1609.344 };

/** `Intl` formats are slow to make, and there are only a few combinations of settings. */
const made = new Map<string, Format>();

export function formatFor(settings: FormatSettings): Format {
  const key = `${settings.locale} ${settings.timeZone} ${settings.distanceUnit}`;
  const format = made.get(key) ?? createFormat(settings);
  made.set(key, format);
  return format;
}

/** Completes the `{{placeholders}}` of an island's text. */
export function fill(text: string, values: MessageValues): string {
  return text.replaceAll(/\{\{(\w+)\}\}/g, (placeholder, name) => String(values[name] ?? placeholder));
}

function createFormat({ locale, timeZone, distanceUnit }: FormatSettings): Format {
  const withUnit = (unit: string, decimals = 0): Intl.NumberFormat =>
    new Intl.NumberFormat(locale, {
      style: "unit",
      unit,
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
  const dated = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(locale, { timeZone, ...options });

  const length = distanceUnit === "km" ? "kilometer" : "mile";
  const unitM = METRES_IN[distanceUnit];
  const whole = new Intl.NumberFormat(locale, { maximumFractionDigits: 0 });
  const distance = withUnit(length, 1);
  const speed = withUnit(`${length}-per-hour`);
  const [hours, minutes] = [withUnit("hour"), withUnit("minute")];
  const [wholeDistance, hoursToATenth, celsius, percent] = [
    withUnit(length),
    withUnit("hour", 1),
    withUnit("celsius", 1),
    withUnit("percent"),
  ];
  const tenths = new Intl.NumberFormat(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const date = dated({ day: "numeric", month: "short", year: "numeric", timeZone: "UTC" });
  const clock = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const;
  const time = dated(clock);
  const timeWithSeconds = dated({ ...clock, second: "2-digit" });
  const day = dated({ weekday: "long", day: "numeric", month: "long", year: "numeric" });
  const dayAndMonth = dated({ day: "numeric", month: "short" });
  const year = dated({ year: "numeric" });

  return {
    count: (value) => whole.format(value),
    distance: (metres) => distance.format(metres / unitM),
    wholeDistance: (metres) => wholeDistance.format(metres / unitM),
    odometer: (metres) => whole.format(Math.floor(metres / unitM)),
    speed: (kmh) => speed.format(kmh * METRES_IN.km / unitM),
    duration(ms) {
      const total = Math.max(1, Math.round(ms / 60_000));
      return total < 60
        ? minutes.format(total)
        : `${hours.format(Math.floor(total / 60))} ${minutes.format(total % 60)}`;
    },
    hours: (value) => hoursToATenth.format(value),
    temperature: (value) => celsius.format(value),
    percent: (value) => percent.format(value),
    volts: (millivolts) => `${tenths.format(millivolts / 1000)} V`,
    date: (day) => date.format(Date.parse(day)),
    time: (atMs) => time.format(atMs),
    timeWithSeconds: (atMs) => timeWithSeconds.format(atMs),
    day: (atMs) => day.format(atMs),
    moment(atMs, nowMs) {
      const date = dayAndMonth.format(atMs);
      if (nowMs === null || year.format(atMs) !== year.format(nowMs)) {
        return `${date} ${year.format(atMs)} ${time.format(atMs)}`;
      }
      return date === dayAndMonth.format(nowMs) ? time.format(atMs) : `${date} ${time.format(atMs)}`;
    },
  };
}
