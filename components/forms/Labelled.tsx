// Takes plain strings, so that islands can use it too.
import type { ReactElement } from "react";
import { Icon } from "../Icon.tsx";
import { alertIcon } from "../icons.ts";

export interface ControlAttributes {
  id: string;
  name: string;
  "aria-invalid"?: "true";
  "aria-describedby"?: string;
}

interface LabelledProps {
  id: string;
  name: string;
  label: string;
  hint?: string;
  problem?: string;
  children(control: ControlAttributes): ReactElement;
}

/** A control with its label above it, and its problem or else its hint below. */
export function Labelled({ id, name, label, hint, problem, children }: LabelledProps): ReactElement {
  const noteId = `${id}-note`;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({
        id,
        name,
        "aria-invalid": problem ? "true" : undefined,
        "aria-describedby": problem || hint ? noteId : undefined,
      })}
      {problem ? <FieldProblem id={noteId} text={problem} /> : hint && <small id={noteId}>{hint}</small>}
    </div>
  );
}

export function FieldProblem({ id, text }: { id?: string; text: string | undefined }): ReactElement | null {
  return text
    ? (
      <p class="field-problem" id={id}>
        <Icon of={alertIcon} />
        {text}
      </p>
    )
    : null;
}
