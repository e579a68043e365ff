import { createContext, type ReactElement, type ReactNode, useContext } from "react";
import type { MessageKey } from "@/adapters/i18n/mod.ts";
import SubmitOnce from "@/islands/SubmitOnce.tsx";
import { type Form, FormContext } from "./form.ts";
import { ProblemSummary } from "./ProblemSummary.tsx";

interface PostFormProps {
  form: Form;
  /** The label of its button. Without one, the children bring their own. */
  submit?: MessageKey;
  /** Sent along unseen. */
  hidden?: Record<string, string | number>;
  class?: string;
  withFile?: boolean;
  /** For someone who may see it but not change it. */
  readOnly?: boolean;
  /** Sending it twice would do harm. It costs the page a script. */
  once?: boolean;
  children?: ReactNode;
}

/** Posts to the page's own address, so that a refusal comes back to the same view. The server does the checking. */
export function PostForm(
  { form, submit, hidden, class: look = "stack", withFile, readOnly, once, children }: PostFormProps,
): ReactElement {
  return (
    <FormContext.Provider value={form}>
      <form
        class={look}
        method="post"
        action={useContext(FormTarget)}
        enctype={withFile ? "multipart/form-data" : undefined}
        novalidate
      >
        <ProblemSummary form={form} />
        <HiddenFields values={{ ...hidden, action: form.action }} />
        {readOnly ? <fieldset class="stack" disabled>{children}</fieldset> : children}
        {submit && !readOnly && (
          <div class="actions">
            <button class="button button-primary" type="submit">{form.t(submit)}</button>
          </div>
        )}
        {once && <SubmitOnce />}
      </form>
    </FormContext.Provider>
  );
}

export function FilterForm({ form, children }: { form: Form; children: ReactNode }): ReactElement {
  return (
    <FormContext.Provider value={form}>
      <form class="filters" method="get">{children}</form>
    </FormContext.Provider>
  );
}

/** A form that is a single button, as in a table's row. */
export function ActionButton(
  { values, children }: { values: Record<string, string>; children: ReactNode },
): ReactElement {
  return (
    <form method="post" action={useContext(FormTarget)}>
      <HiddenFields values={values} />
      <button class="button" type="submit">{children}</button>
    </form>
  );
}

/** An `ActionButton` has no room for a refusal, so the page shows those in one place. */
export function ActionProblems(
  { form, actions }: { form(action: string): Form; actions: string[] },
): ReactElement {
  // There is no field to link to.
  const unlinked = (one: Form): Form => ({ ...one, problems: one.problems.map(({ text }) => ({ text })) });
  return <>{actions.map((action) => <ProblemSummary key={action} form={unlinked(form(action))} />)}</>;
}

function HiddenFields({ values }: { values: Record<string, string | number> }): ReactElement {
  return (
    <>
      {Object.entries(values).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
    </>
  );
}

/** The page's address without its notice, which a refusal must not show again. */
export const FormTarget = createContext<string | undefined>(undefined);
