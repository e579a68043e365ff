// Stacked bars. The drawing stretches to any width, so its labels are HTML beside it.
import type { ReactElement } from "react";
import type { CellFormat } from "@/adapters/reports/cells.ts";
import type { Chart } from "@/adapters/reports/description.ts";
import { labelStride, scaleOf } from "@/adapters/reports/scale.ts";

const [SLOT, HEIGHT] = [20, 400];
const MAX_LABELS = 12;

export function BarChart({ chart, format }: { chart: Chart; format: CellFormat }): ReactElement {
  const { series, bars, kind } = chart;
  const { top, ticks } = scaleOf(chart, format);
  const title = format.heading({ heading: chart.title, kind });
  const width = bars.length * SLOT;
  // A few bars would otherwise be as wide as doors.
  const inset = bars.length < 8 ? 6 : 3;
  const yOf = (values: (number | null)[], parts: number): number =>
    HEIGHT -
    Math.round(
      values.slice(0, parts).reduce((sum: number, one) => sum + Math.max(0, one ?? 0), 0) / top * HEIGHT,
    );
  const stride = labelStride(chart, MAX_LABELS);
  return (
    <figure class="card bars">
      <figcaption>
        <h2>{title}</h2>
        {series.length > 1 &&
          series.map(({ label, tone }) => <small key={label} class={`bars-${tone}`}>{label}</small>)}
      </figcaption>
      <div class="chart">
        <div class="chart-scale" aria-hidden="true">
          {ticks.map((text) => <small key={text}>{text}</small>)}
        </div>
        <svg viewBox={`0 0 ${width} ${HEIGHT}`} preserveAspectRatio="none" role="img" aria-label={title}>
          <path class="chart-grid" d={`M0 0H${width}M0 ${HEIGHT / 2}H${width}M0 ${HEIGHT}H${width}`} />
          {series.map(({ tone }, part) => (
            <path
              key={part}
              class={`bars-${tone}`}
              d={bars.map(({ values }, index) =>
                values[part]
                  ? `M${index * SLOT + inset} ${yOf(values, part)}V${yOf(values, part + 1)}h${
                    SLOT - 2 * inset
                  }V${yOf(values, part)}z`
                  : ""
              ).join("")}
            />
          ))}
        </svg>
        <svg class="bars-labels" aria-hidden="true">
          {bars.map(({ label }, index) =>
            index % stride === 0 && (
              <text key={index} x={`${((index + 0.5) / bars.length * 100).toFixed(1)}%`} y="12">{label}</text>
            )
          )}
        </svg>
      </div>
    </figure>
  );
}
