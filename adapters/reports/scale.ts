import type { CellFormat } from "./cells.ts";
import type { Chart } from "./description.ts";

export interface ChartScale {
  /** What the top of the drawing stands for, in the chart's own values. */
  top: number;
  /** From the top down. */
  ticks: string[];
}

/** It ends at a round number in the reader's unit. */
export function scaleOf({ bars, kind }: Chart, format: CellFormat): ChartScale {
  const highest = Math.max(
    0,
    ...bars.map(({ values }) => values.reduce((sum: number, one) => sum + (one ?? 0), 0)),
  );
  const perUnit = 1e9 / format.number(1e9, kind);
  const half = Math.max(1, highest / perUnit / 2);
  const magnitude = 10 ** Math.floor(Math.log10(half));
  const step = [1, 2, 3, 4, 5, 6, 8, 10].map((digit) => digit * magnitude).find((one) => one >= half) ?? half;
  return { top: 2 * step * perUnit, ticks: [2 * step, step, 0].map((tick) => format.text(tick, "count")) };
}

/** The bars that get a label under them: evenly spaced, and no more than fit. */
export function labelStride({ bars }: Chart, most: number): number {
  return Math.ceil(bars.length / most);
}
