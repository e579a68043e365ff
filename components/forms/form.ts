import { createContext, useContext } from "react";
import { problemText, type Translate } from "@/adapters/i18n/mod.ts";
import type { ProblemKey, Refusal } from "@/domain/kernel/mod.ts";

/** What a form shows: the values as they were typed, and what was wrong with them. */
export interface Form {
  /** Tells a page's forms apart, to its handler and in the fields' ids. */
  action: string;
  /** For the ids, where a page has the same form many times. */
  idPrefix?: string;
  values: Record<string, unknown>;
  problems: { field?: string; key?: ProblemKey; text: string }[];
  t: Translate;
}

export const FormContext = createContext<Form | null>(null);

export function formOf(t: Translate, values: Form["values"], refusal?: Refusal, action = "field"): Form {
  const problems = refusal?.problems.map((problem) => ({
    field: problem.field,
    key: problem.key,
    text: problemText(t, problem),
  }));
  return { action, values, problems: problems ?? [], t };
}

export function useForm(): Form {
  const form = useContext(FormContext);
  if (!form) throw new Error("A field was rendered outside a form.");
  return form;
}

export function fieldId({ action, idPrefix = action }: Form, name: string): string {
  return `${idPrefix}-${name}`;
}

export function textOf({ values }: Form, name: string): string {
  const value = values[name];
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

export function problemAt({ problems }: Form, name: string): string | undefined {
  return problems.find(({ field }) => field === name)?.text;
}
