import type { CellFormat } from "@/adapters/reports/cells.ts";
import type { Chart, Tone } from "@/adapters/reports/description.ts";
import { labelStride, scaleOf } from "@/adapters/reports/scale.ts";
import { bodyOf, FONTS, INK, makeRoom, type Pdf } from "./document.ts";

const [HEIGHT, SCALE_WIDTH, MAX_BAR_WIDTH] = [96, 34, 34];
const MAX_LABELS = 13;
const ON_ONE_LINE = { lineBreak: false };

export function drawChart(pdf: Pdf, chart: Chart, format: CellFormat, brandColour: string): void {
  const colours: Record<Tone, string> = {
    brand: brandColour,
    business: "#1b5fc1",
    private: "#c48ad9",
    other: "#6b6253",
  };
  const { left, width } = bodyOf(pdf);
  if (!makeRoom(pdf, HEIGHT + 60)) pdf.y += 14;
  const titleY = pdf.y;
  pdf.font(FONTS.bold, 10.5).fillColor(INK.text)
    .text(format.heading({ heading: chart.title, kind: chart.kind }), left, titleY, ON_ONE_LINE);
  pdf.font(FONTS.regular, 7.5);
  let legendX = left + width;
  for (const { label, tone } of chart.series.length > 1 ? chart.series.toReversed() : []) {
    legendX -= pdf.widthOfString(label);
    pdf.fillColor(INK.muted).text(label, legendX, titleY + 2, ON_ONE_LINE);
    pdf.rect(legendX - 10, titleY + 3, 7, 7).fill(colours[tone]);
    legendX -= 22;
  }

  const { top, ticks } = scaleOf(chart, format);
  const [plotX, baseY] = [left + SCALE_WIDTH, titleY + 24 + HEIGHT];
  for (const [index, tick] of ticks.entries()) {
    const y = baseY - HEIGHT + index * HEIGHT / (ticks.length - 1);
    pdf.rect(plotX, y, width - SCALE_WIDTH, 0.5).fill(INK.rule);
    pdf.fillColor(INK.muted).text(tick, plotX - 5 - pdf.widthOfString(tick), y - 4.5, ON_ONE_LINE);
  }
  const slot = (width - SCALE_WIDTH) / chart.bars.length;
  const barWidth = Math.min(MAX_BAR_WIDTH, slot * 0.7);
  for (const [index, { label, values }] of chart.bars.entries()) {
    const middle = plotX + (index + 0.5) * slot;
    let y = baseY;
    for (const [part, { tone }] of chart.series.entries()) {
      const height = Math.max(0, values[part] ?? 0) / top * HEIGHT;
      if (height > 0) pdf.rect(middle - barWidth / 2, y -= height, barWidth, height).fill(colours[tone]);
    }
    if (index % labelStride(chart, MAX_LABELS) > 0) continue;
    pdf.fillColor(INK.muted).text(label, middle - pdf.widthOfString(label) / 2, baseY + 4, ON_ONE_LINE);
  }
  pdf.y = baseY + 14;
}
