import type { ReactElement, ReactNode } from "react";
import type { MessageKey } from "@/adapters/i18n/mod.ts";
import ListFilter from "@/islands/ListFilter.tsx";
import type { Options } from "./Field.tsx";
import { fieldId, problemAt, useForm } from "./form.ts";
import { FieldProblem } from "./Labelled.tsx";

export function isTicked(value: unknown): boolean {
  return [true, "1", "on"].includes([value].flat().at(-1) as string);
}

/** A browser sends nothing for a box that is not ticked, so a hidden "0" goes first. */
export function Checkbox(
  { name, hint, children }: { name: string; hint?: MessageKey; children: ReactNode },
): ReactElement {
  const form = useForm();
  return (
    <div>
      <input type="hidden" name={name} value="0" />
      <label class="checkbox">
        <input
          type="checkbox"
          id={fieldId(form, name)}
          name={name}
          value="1"
          checked={isTicked(form.values[name])}
        />
        <span>{children}{hint && <small class="checkbox-hint">{form.t(hint)}</small>}</span>
      </label>
      <FieldProblem text={problemAt(form, name)} />
    </div>
  );
}

/** A longer list of boxes gets a search and a way to tick them all. */
const SHORT_LIST_LENGTH = 20;

interface ChoicesProps {
  name: string;
  label: MessageKey;
  hint?: MessageKey;
  type: "checkbox" | "radio";
  options: Options;
}

export function Choices({ name, label, hint, type, options }: ChoicesProps): ReactElement {
  const form = useForm();
  const chosen = new Set([form.values[name]].flat().map(String));
  const isLong = type === "checkbox" && options.length > SHORT_LIST_LENGTH;
  const listId = `${fieldId(form, name)}-list`;
  return (
    <fieldset class="choices" id={fieldId(form, name)}>
      <legend class="label">{form.t(label)}</legend>
      {hint && <small>{form.t(hint)}</small>}
      {/* So that ticking none is an empty list, and not a field left out. */}
      {type === "checkbox" && <input type="hidden" name={name} value="" />}
      {isLong && (
        <ListFilter listId={listId} searchLabel={form.t("Search")} allLabel={form.t("SelectAllUnits")} />
      )}
      <div class="choice-list" id={isLong ? listId : undefined}>
        {options.map(([value, text]) => (
          <label key={value} class="checkbox" data-row={isLong ? "" : undefined}>
            <input type={type as "radio"} name={name} value={value} checked={chosen.has(String(value))} />
            <span>{text}</span>
          </label>
        ))}
      </div>
      <FieldProblem text={problemAt(form, name)} />
    </fieldset>
  );
}
