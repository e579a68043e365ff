import type { ReactElement, ReactNode } from "react";
import type { Form } from "./form.ts";

interface CheckboxProps {
  form: Form;
  name: string;
  /** For one of several boxes that share a name. */
  value?: string;
  children: ReactNode;
}

export function Checkbox({ form, name, value = "on", children }: CheckboxProps): ReactElement {
  return (
    <label class="checkbox">
      <input type="checkbox" name={name} value={value} checked={[form.values[name]].flat().includes(value)} />
      <span>{children}</span>
    </label>
  );
}
