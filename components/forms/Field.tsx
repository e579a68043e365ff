import type { ReactElement } from "react";
import { Icon } from "../Icon.tsx";
import { alertIcon } from "../icons.ts";
import { fieldId, type Form } from "./form.ts";

interface FieldProps {
  form: Form;
  name: string;
  label: string;
  type?: "text" | "password" | "date" | "search";
  autocomplete?: string;
  autofocus?: boolean;
}

export function Field({ form, name, label, type = "text", ...input }: FieldProps): ReactElement {
  const id = fieldId(name);
  const typed = form.values[name];
  const problem = form.problems.find(({ field }) => field === name);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        {...input}
        id={id}
        name={name}
        // Preact types each kind of input apart, and takes no union of them.
        type={type as "text"}
        // A password never travels back to the browser.
        value={type !== "password" && typeof typed === "string" ? typed : undefined}
        aria-invalid={problem ? "true" : undefined}
        aria-describedby={problem && `${id}-problem`}
      />
      {problem && (
        <p class="field-problem" id={`${id}-problem`}>
          <Icon of={alertIcon} />
          {problem.text}
        </p>
      )}
    </div>
  );
}
