import { problemText, type Translate } from "@/adapters/i18n/mod.ts";
import type { Refusal } from "@/domain/kernel/mod.ts";

/** What a form shows: the values as they were typed, and what was wrong with them. */
export interface Form {
  values: Record<string, unknown>;
  problems: { field?: string; text: string }[];
}

export function formOf(t: Translate, values: Form["values"], refusal?: Refusal): Form {
  const problems = refusal?.problems.map((problem) => ({
    field: problem.field,
    text: problemText(t, problem),
  }));
  return { values, problems: problems ?? [] };
}

export function fieldId(name: string): string {
  return `field-${name}`;
}
