import { DAY_MS, type DayRange, MINUTE_MS, type Period, utcDayOf } from "@/domain/kernel/mod.ts";

/** A zone's days and clock. It remembers offsets, since asking Temporal about 100,000 instants takes too long. */
export class LocalDays {
  readonly #offsetsMs = new Map<number, number>();
  readonly #names = new Map<number, string>();

  constructor(readonly timeZone: string) {}

  dayAt(atMs: number): string {
    const number = utcDayOf(this.#wallMs(atMs));
    const name = this.#names.get(number) ?? new Date(number * DAY_MS).toISOString().slice(0, 10);
    this.#names.set(number, name);
    return name;
  }

  /** Whole minutes since midnight by the clock on the wall. */
  minuteAt(atMs: number): number {
    return Math.floor(this.#wallMs(atMs) % DAY_MS / MINUTE_MS);
  }

  /** As the kernel's `wallClockAt`: `YYYY-MM-DD HH:mm`. */
  wallClockAt(atMs: number): string {
    return new Date(this.#wallMs(atMs)).toISOString().slice(0, 16).replace("T", " ");
  }

  startOf(day: string): number {
    return Temporal.PlainDate.from(day).toZonedDateTime(this.timeZone).epochMilliseconds;
  }

  periodOf({ from, to }: DayRange): Period {
    return { fromMs: this.startOf(from), untilMs: this.startOf(addDays(to, 1)) };
  }

  #wallMs(atMs: number): number {
    const day = utcDayOf(atMs);
    const offsetMs = this.#offsetAtStartOf(day);
    return atMs + (offsetMs === this.#offsetAtStartOf(day + 1) ? offsetMs : this.#offsetAt(atMs));
  }

  #offsetAtStartOf(day: number): number {
    const offsetMs = this.#offsetsMs.get(day) ?? this.#offsetAt(day * DAY_MS);
    this.#offsetsMs.set(day, offsetMs);
    return offsetMs;
  }

  #offsetAt(atMs: number): number {
    const instant = Temporal.Instant.fromEpochMilliseconds(Math.floor(atMs));
    return instant.toZonedDateTimeISO(this.timeZone).offsetNanoseconds / 1e6;
  }
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function dayCount({ from, to }: DayRange): number {
  return Math.max(0, (Date.parse(to) - Date.parse(from)) / DAY_MS + 1);
}

/** Null when they share no day. */
export function sharedDays(a: DayRange, b: DayRange): DayRange | null {
  const shared = { from: a.from > b.from ? a.from : b.from, to: a.to < b.to ? a.to : b.to };
  return shared.from <= shared.to ? shared : null;
}

/** The calendar months that the range touches, each with its days in the range. */
export function monthsOf(range: DayRange): (DayRange & { month: string })[] {
  const months: ReturnType<typeof monthsOf> = [];
  for (let from = range.from; from <= range.to;) {
    const month = from.slice(0, 7);
    const next = `${addDays(`${month}-01`, 31).slice(0, 7)}-01`;
    months.push({ month, from, to: next > range.to ? range.to : addDays(next, -1) });
    from = next;
  }
  return months;
}

/** From the first day of the range's first month to the last day of its last. */
export function wholeMonthsOf({ from, to }: DayRange): DayRange {
  return { from: `${from.slice(0, 7)}-01`, to: `${Temporal.PlainDate.from(to).with({ day: 31 })}` };
}
