// A table of steps, written `0=4 51=17` or `06:00=15 06:30=30`. Each value holds up to the next step.

/** A time of day is in minutes. */
export type Step = [from: number, value: number];

/** Null unless the text is steps of the right kind in rising order. */
export function stepsOf(text: string, byTime: boolean): Step[] | null {
  const pattern = byTime
    ? /^([01]?\d|2[0-3])[:.]([0-5]\d)=(\d+(?:\.\d+)?)$/
    : /^()(\d{1,4})=(\d+(?:\.\d+)?)$/;
  const steps: Step[] = [];
  for (const word of text.split(" ")) {
    const [, hours, rest, value] = pattern.exec(word) ?? [];
    const from = 60 * Number(hours) + Number(rest);
    if (value === undefined || from <= (steps.at(-1)?.[0] ?? -1)) return null;
    steps.push([from, Number(value)]);
  }
  return steps;
}

/** Forgives line breaks, semicolons, commas between steps and decimal commas. */
export function tidySteps(text: string): string {
  return text.replaceAll(/\s*=\s*/g, "=").replaceAll(/,?[\s;]+/g, " ").replaceAll(",", ".").trim();
}

/** Nothing is due before the first step. */
export function stepAt(steps: readonly Step[], at: number): number {
  return steps.findLast(([from]) => from <= at)?.[1] ?? 0;
}
