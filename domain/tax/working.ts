// A calculation as an accountant would write it down.
import { known } from "./grounds.ts";

export type LineLabel =
  | "listPrice"
  | "extras"
  | "environmentalReduction"
  | "oldCarFloor"
  | "basis"
  | "priceBasePart"
  | "interestPart"
  | "pricePart"
  | "priceUpperPart"
  | "vehicleTax"
  | "highMileage"
  | "minorUse"
  | "otherCar"
  | "olderThanThree"
  | "workVanDeduction"
  | "belowThreshold"
  | "aboveThreshold"
  | "privateKm"
  | "capitalContribution"
  | "co2Percent"
  | "vanCharge"
  | "yearlyValue"
  | "fuelUsed"
  | "fuelBenefit";

export interface Line {
  label: LineLabel;
  /** When it is a product: so many percent of an amount, or so many km, litres or kWh at a price. */
  factors:
    | { percent: number | null; of: number | null }
    | { quantity: number | null; measure: string; at: number | null }
    | null;
  /** A deduction is negative. Null when a fact or a rate is missing. */
  amount: number | null;
  /** It adds up the lines since the last sum. */
  isSum: boolean;
}

/** Each method writes a line and returns its amount. */
export class Working {
  readonly lines: Line[] = [];

  /** `round` is the country's way with a share of an amount. */
  constructor(private readonly round: (amount: number) => number) {}

  add(label: LineLabel, amount: number, factors: Line["factors"] = null): number {
    this.lines.push({ label, factors, amount: known(amount + 0), isSum: false });
    return amount;
  }

  share(label: LineLabel, percent: number, of: number): number {
    const factors = { percent: known(Number(percent.toFixed(6))), of: known(of) };
    return this.add(label, this.round(of * percent / 100), factors);
  }

  /** Takes off what goes beyond `percent` of an amount, and returns what is left. */
  reduceTo(label: LineLabel, percent: number, of: number): number {
    return of +
      this.add(label, this.round(of * percent / 100) - of, { percent: known(100 - percent), of: known(of) });
  }

  product(label: LineLabel, quantity: number, measure: string, at: number): number {
    return this.add(label, this.round(quantity * at), { quantity: known(quantity), measure, at: known(at) });
  }

  sum(label: LineLabel, amount: number): number {
    this.lines.push({ label, factors: null, amount: known(amount), isSum: true });
    return amount;
  }
}
