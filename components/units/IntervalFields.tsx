import type { ReactElement } from "react";
import { Field, Select } from "../forms/Field.tsx";
import { useForm } from "../forms/form.ts";
import { optionsOf } from "../options.ts";
import { INTERVAL_UNIT_LABELS } from "./commands.tsx";

export function IntervalFields(): ReactElement {
  return (
    <div class="pair">
      <Field name="interval" label="SendInterval" inputmode="numeric" />
      <Select name="intervalUnit" label="CountedIn" options={optionsOf(useForm().t, INTERVAL_UNIT_LABELS)} />
    </div>
  );
}
