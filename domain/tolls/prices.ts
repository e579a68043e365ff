// What a passage costs on its own, before hour rules and caps.
import { turnDeg } from "@/domain/kernel/mod.ts";
import type { RateBook, RateName, UsedRate } from "@/domain/rates/mod.ts";
import { LocalDays, type Missing, toCents } from "@/domain/tax/mod.ts";
import { type TollDay, tollDayOf } from "./calendar.ts";
import type { Crossing, HourRule, NorwegianStation, Scheme, Station, SwedishStation } from "./station.ts";

const GOTEBORG_WINDOW = { group: "goteborg", minutes: 60, charges: "dearest" } as const;
const SKURU_CHARGES_FROM = "2023-10-01";
const LONDON_MINUTES = { weekday: 7 * 60, weekend: 12 * 60, until: 18 * 60 };
const OSLO_PROJECT = /fjellinjen|oslo/i;

export interface Vehicle {
  heavy: boolean;
  electric: boolean;
  van: boolean;
  /** AutoPASS, or London's Auto Pay. */
  agreement: boolean;
}

export interface Price {
  /** In the station's own calendar. */
  day: string;
  /** NaN when it is not known. */
  amount: number;
  /** The most that the scheme takes that day. */
  cap: number;
  window: { group: string; minutes: number; charges: HourRule } | null;
  rates: UsedRate[];
  missing: Missing | null;
  /** The station's prices were imported for a later day. */
  fromLater: boolean;
}

export class PriceList {
  readonly #nordic = new LocalDays("Europe/Stockholm");
  readonly #british = new LocalDays("Europe/London");
  readonly #days = new Map<string, TollDay>();

  constructor(
    private readonly book: RateBook,
    private readonly hourRules: Readonly<Record<string, HourRule>> = {},
  ) {}

  /** Null when it is no passage after all: the station was gone, or charges the other direction. */
  priceOf(station: Station, crossing: Crossing, vehicle: Vehicle, isConfirmed = false): Price | null {
    const clock = this.#clockOf(station.scheme);
    const day = clock.dayAt(crossing.atMs);
    const price: Price = {
      day,
      amount: 0,
      cap: Infinity,
      window: null,
      rates: [],
      missing: null,
      fromLater: false,
    };
    const minute = clock.minuteAt(crossing.atMs);
    if (station.scheme === "london") return this.#inLondon(price, crossing, vehicle);
    if (station.scheme !== "norway") return this.#inSweden(price, station, minute, vehicle);
    const isAgainst = station.oneWay && station.bearingDeg !== null && !isConfirmed &&
      Math.abs(turnDeg(station.bearingDeg, crossing.headingDeg)) > 90;
    return isAgainst ? null : this.#inNorway(price, station, minute, vehicle);
  }

  #inSweden(price: Price, station: SwedishStation, minute: number, { heavy }: Vehicle): Price | null {
    const { stockholm: season, goteborg } = this.#dayOf(price.day);
    if (station.scheme === "bridge") {
      if (station.kind === "Skuru" && price.day < SKURU_CHARGES_FROM) return null;
      price.amount = this.#rate(price, `se${station.kind}${heavy ? "Heavy" : "Light"}`);
    } else if (station.scheme === "stockholm" && season) {
      const tariff = station.kind === "essingeleden" ? "Essingeleden" : "Stockholm";
      price.amount = this.#rate(price, `se${tariff}${season}`, minute);
      price.cap = this.#rate(price, `seStockholmCap${season}`);
    } else if (station.scheme === "goteborg" && goteborg) {
      price.amount = this.#rate(price, "seGoteborg", minute);
      price.cap = this.#rate(price, "seGoteborgCap");
      price.window = GOTEBORG_WINDOW;
    }
    return price;
  }

  #inNorway(
    price: Price,
    { tariffs, project }: NorwegianStation,
    minute: number,
    vehicle: Vehicle,
  ): Price | null {
    const inForce = tariffs.findLast(({ from }) => from <= price.day);
    const tariff = (inForce ?? tariffs[0])?.tariff;
    if (!tariff) return null;
    price.fromLater = !inForce;
    const isRush = this.#dayOf(price.day).norwegianRush &&
      tariff.rushHours.some(([first, last]) => first <= minute && minute <= last) &&
      !(price.day.slice(5, 7) === "07" && OSLO_PROJECT.test(project));
    const [usual, rush] = vehicle.heavy ? [tariff.heavy, tariff.heavyRush] : [tariff.light, tariff.lightRush];
    price.amount = (isRush ? rush ?? usual : usual) ?? NaN;
    if (Number.isNaN(price.amount)) price.missing = { kind: "tollData", country: "no" };
    if (!vehicle.agreement) return price;
    const { hourRule } = tariff;
    price.window = hourRule && { ...hourRule, charges: this.hourRules[hourRule.group] ?? hourRule.charges };
    if (vehicle.heavy) return price;
    const electricShare = vehicle.electric ? this.#rate(price, "noElectricTollShare") / 100 : 1;
    price.amount = toCents(price.amount * (1 - this.#rate(price, "noTagDiscount") / 100) * electricShare);
    return price;
  }

  #inLondon(price: Price, { atMs, untilMs }: Crossing, { electric, van, heavy, agreement }: Vehicle): Price {
    const kind = this.#dayOf(price.day).london;
    const lastMinute = this.#british.dayAt(untilMs) === price.day
      ? this.#british.minuteAt(untilMs)
      : Infinity;
    if (!kind || this.#british.minuteAt(atMs) >= LONDON_MINUTES.until || lastMinute < LONDON_MINUTES[kind]) {
      return price;
    }
    const name = !electric || !agreement
      ? "gbLondon"
      : van || heavy
      ? "gbLondonElectricVan"
      : "gbLondonElectricCar";
    price.amount = price.cap = this.#rate(price, name);
    return price;
  }

  #rate(price: Price, name: RateName, at?: number): number {
    const rate = this.book.on(name, price.day);
    if (rate) price.rates.push(rate);
    else price.missing ??= { kind: "rate", rate: name, day: price.day };
    return rate ? this.book.valueOf(rate, at) : NaN;
  }

  #clockOf(scheme: Scheme): LocalDays {
    return scheme === "london" ? this.#british : this.#nordic;
  }

  #dayOf(day: string): TollDay {
    const known = this.#days.get(day) ?? tollDayOf(day);
    this.#days.set(day, known);
    return known;
  }
}
