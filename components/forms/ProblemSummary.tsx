import type { ReactElement } from "react";
import { Notice } from "../Notice.tsx";
import { fieldId, type Form } from "./form.ts";

/** Takes the focus, so that a screen reader starts with what went wrong, and links to each field. */
export function ProblemSummary({ form }: { form: Form }): ReactElement | null {
  if (form.problems.length === 0) return null;
  const problems = form.problems.filter(({ text }, index, all) =>
    all.findIndex((one) => one.text === text) === index
  );
  return (
    <div class="problem-summary" tabindex={-1} autofocus>
      <Notice kind="error">
        {problems.map(({ field, text }) => (
          <p key={text}>{field ? <a href={`#${fieldId(form, field)}`}>{text}</a> : text}</p>
        ))}
      </Notice>
    </div>
  );
}
