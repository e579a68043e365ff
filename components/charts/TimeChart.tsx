// A measurement over time. The drawing stretches to any width, so its labels are HTML beside it.
import type { ReactElement, ReactNode } from "react";
import type { Period } from "@/domain/kernel/mod.ts";

const [WIDTH, HEIGHT] = [720, 100];

export interface Sample {
  atMs: number;
  /** Null is no reading, and leaves a gap. */
  value: number | null;
}

interface ChartProps {
  label: string;
  period: Period;
  /** The labels under its start, middle and end. */
  times: string[];
}

type Spot = [x: number, y: number];

interface Step {
  index: number;
  low: number;
  mean: number;
  high: number;
}

/** The period is cut into `steps`. A line joins their means, and a band shows the lowest and highest in each. */
export function TimeChart(
  { samples, steps, formatValue, ...frame }: ChartProps & {
    samples: Sample[];
    steps: number;
    formatValue(value: number): string;
  },
): ReactElement {
  const runs = runsOf(samples, frame.period, steps);
  const all = runs.flat();
  const bottom = Math.floor(Math.min(...all.map(({ low }) => low)) / 2) * 2;
  const top = Math.max(bottom + 2, Math.ceil(Math.max(...all.map(({ high }) => high)) / 2) * 2);
  const line = (run: Step[], part: "low" | "mean" | "high"): Spot[] =>
    run.map((step) => [
      Math.round((step.index + 0.5) / steps * WIDTH),
      Math.round((top - step[part]) / (top - bottom) * HEIGHT),
    ]);
  return (
    <ChartFrame {...frame} scale={[top, (top + bottom) / 2, bottom].map(formatValue)}>
      <path class="chart-grid" d={`M0 0H${WIDTH}M0 ${HEIGHT / 2}H${WIDTH}M0 ${HEIGHT}H${WIDTH}`} />
      <path
        class="chart-band"
        d={runs.map((run) => `${pathThrough([...line(run, "high"), ...line(run, "low").reverse()])}z`).join(
          "",
        )}
      />
      <path class="chart-line" d={runs.map((run) => `${pathThrough(line(run, "mean"))}h0`).join("")} />
    </ChartFrame>
  );
}

/** Marks the steps in which something was so, such as a door open. */
export function StripChart(
  { moments, steps, ...frame }: ChartProps & { moments: number[]; steps: number },
): ReactElement {
  const marked = new Set(moments.map((atMs) => stepOf(atMs, frame.period, steps)));
  const width = WIDTH / steps;
  return (
    <ChartFrame {...frame} scale={[]}>
      <path class="chart-grid" d={`M0 ${HEIGHT}H${WIDTH}`} />
      <path
        class="chart-marks"
        d={[...marked].map((index) =>
          `M${Math.round(index * width)} 0h${width.toFixed(1)}V${HEIGHT}h-${width.toFixed(1)}z`
        ).join("")}
      />
    </ChartFrame>
  );
}

function ChartFrame(
  { label, times, scale, children }: ChartProps & { scale: string[]; children: ReactNode },
): ReactElement {
  return (
    <div class={`chart${scale.length === 0 ? " chart-strip" : ""}`}>
      <div class="chart-scale" aria-hidden="true">
        {scale.map((text) => <small key={text}>{text}</small>)}
      </div>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" role="img" aria-label={label}>
        {children}
      </svg>
      <div class="chart-times" aria-hidden="true">
        {times.map((text) => <small key={text}>{text}</small>)}
      </div>
    </div>
  );
}

/** Each spot is written as a move from the one before, since those repeat and so compress well. */
function pathThrough(spots: Spot[]): string {
  return spots.map(([x, y], index) => {
    const from = spots[index - 1];
    return from ? `l${x - from[0]} ${y - from[1]}` : `M${x} ${y}`;
  }).join("");
}

/** A parked tracker reports once an hour, so only a longer silence, or a fault, breaks the line. */
const LONGEST_JOINED_MS = 90 * 60_000;

function runsOf(samples: Sample[], period: Period, steps: number): Step[][] {
  const joinedSteps = Math.max(1, LONGEST_JOINED_MS / ((period.untilMs - period.fromMs) / steps));
  const runs: Step[][] = [[]];
  for (const [index, inStep] of Map.groupBy(samples, ({ atMs }) => stepOf(atMs, period, steps))) {
    const values = inStep.flatMap(({ value }) => value ?? []);
    if (values.length === 0 || index - (runs.at(-1)?.at(-1)?.index ?? index) > joinedSteps) runs.push([]);
    if (values.length === 0) continue;
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    runs.at(-1)?.push({ index, low: Math.min(...values), mean, high: Math.max(...values) });
  }
  return runs.filter((run) => run.length > 0);
}

function stepOf(atMs: number, { fromMs, untilMs }: Period, steps: number): number {
  return Math.min(steps - 1, Math.floor((atMs - fromMs) / (untilMs - fromMs) * steps));
}
