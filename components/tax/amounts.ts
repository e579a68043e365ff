import { type Language, LOCALES } from "@/adapters/i18n/mod.ts";

/** What is unknown shows as a question mark, and never as zero. */
export interface Amounts {
  /** With decimals only when it has any. */
  money(amount: number | null, currency: string): string;
  /** Always with two decimals, so that a column lines up. */
  exactMoney(amount: number | null, currency: string): string;
  /** For a litre, a kWh or a kg, which can have a third decimal. */
  price(amount: number, currency: string): string;
  number(value: number | null): string;
  factor(value: number): string;
  percent(percent: number | null): string;
}

const UNKNOWN = "?";

/** `Intl` formats are slow to make. */
const formats = new Map<string, Intl.NumberFormat>();

export function amountsIn(language: Language): Amounts {
  function text(value: number | null, options: Intl.NumberFormatOptions): string {
    const key = language + JSON.stringify(options);
    const format = formats.get(key) ?? new Intl.NumberFormat(LOCALES[language], options);
    formats.set(key, format);
    return value === null ? UNKNOWN : format.format(value);
  }
  return {
    money: (amount, currency) =>
      text(amount, { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" }),
    exactMoney: (amount, currency) => text(amount, { style: "currency", currency }),
    price: (amount, currency) => text(amount, { style: "currency", currency, maximumFractionDigits: 3 }),
    number: (value) => text(value, { maximumFractionDigits: 2 }),
    factor: (value) => text(value, { maximumFractionDigits: 5 }),
    percent: (percent) => text(percent, { style: "unit", unit: "percent", maximumFractionDigits: 4 }),
  };
}
