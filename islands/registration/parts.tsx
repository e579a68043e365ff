// The steps that are not plain inputs, and the parts around them.
import { type ReactElement, useEffect, useState } from "react";
import { COUNTRY_LABELS } from "@/components/countries.ts";
import { FieldProblem } from "@/components/forms/Labelled.tsx";
import { Icon } from "@/components/Icon.tsx";
import { accountsIcon, personIcon } from "@/components/icons.ts";
import { Notice } from "@/components/Notice.tsx";
import { lastReachable, type Step, type Values, type WizardTexts } from "./steps.ts";

const NAME_HINT_MS = 5000;

export interface SubsiteChoices {
  paymentTypes: string[];
  termsBox: boolean;
  termsUrl: string | null;
}

interface StepProps {
  values: Values;
  texts: WizardTexts;
  onChange(changes: Values): void;
}

export function WelcomeStep({ values, texts, onChange }: StepProps): ReactElement {
  const kinds = [
    ["0", "Company", "CompanyAdvice", accountsIcon],
    ["1", "PrivateUser", "PrivateUserAdvice", personIcon],
  ] as const;
  return (
    <div class="wizard-kinds">
      {kinds.map(([isPrivate, label, advice, icon]) => (
        <button
          key={label}
          class="button"
          type="button"
          value={isPrivate}
          aria-pressed={values.isPrivate === isPrivate}
          onClick={() => onChange({ isPrivate, country: "se" })}
        >
          <Icon of={icon} />
          <strong>{texts[label]}</strong>
          <small>{texts[advice]}</small>
        </button>
      ))}
    </div>
  );
}

export function CountryStep({ texts, ...step }: StepProps): ReactElement {
  return (
    <Radios
      name="country"
      label={texts.Country}
      options={Object.entries(COUNTRY_LABELS).map(([code, label]) => [code, texts[label]])}
      {...step}
    />
  );
}

export function ReviewStep(
  { subsite, problems, texts, ...step }: StepProps & { subsite: SubsiteChoices; problems: Values },
): ReactElement {
  const { values, onChange } = step;
  const link = subsite.termsUrl && (
    <a href={subsite.termsUrl} target="_blank" rel="noopener">{texts.ReadTerms}</a>
  );
  return (
    <>
      {values.isPrivate === "1" && subsite.paymentTypes.length > 0 && (
        <Radios
          name="paymentType"
          label={texts.PaymentType}
          options={subsite.paymentTypes.map((text, index) => [`${index + 1}`, text])}
          {...step}
        />
      )}
      {subsite.termsBox
        ? (
          <label class="checkbox">
            <input
              type="checkbox"
              name="acceptsTerms"
              checked={values.acceptsTerms === "1"}
              onChange={({ currentTarget }) => onChange({ acceptsTerms: currentTarget.checked ? "1" : "0" })}
            />
            <span>{texts.AcceptTerms} {link}</span>
          </label>
        )
        : <p>{texts.TermsImplied} {link}</p>}
      <div role="alert">
        <FieldProblem text={problems.paymentType ?? problems.acceptsTerms} />
      </div>
    </>
  );
}

export function NameHint({ texts }: { texts: WizardTexts }): ReactElement | null {
  const [shown, setShown] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), NAME_HINT_MS);
    return () => clearTimeout(timer);
  }, []);
  return shown
    ? (
      <div class="toast">
        <Notice kind="info">{texts.NameHint}</Notice>
      </div>
    )
    : null;
}

export function ProgressDots(
  { steps, index, values, texts, onJump }: {
    steps: Step[];
    index: number;
    values: Values;
    texts: WizardTexts;
    onJump(step: Step): void;
  },
): ReactElement {
  const reachable = Math.max(index, lastReachable(values));
  return (
    <nav class="wizard-dots" aria-label={texts.Progress}>
      {steps.map((step, position) => (
        <button
          key={step.id}
          type="button"
          title={texts[step.heading]}
          aria-label={`${position + 1}. ${texts[step.heading]}`}
          aria-current={position === index ? "step" : undefined}
          disabled={position > reachable}
          onClick={() => onJump(step)}
        />
      ))}
    </nav>
  );
}

/** The answers of the steps before this one. */
export function SoFar(
  { steps, values, texts }: { steps: Step[]; values: Values; texts: WizardTexts },
): ReactElement | null {
  const rows = steps.flatMap(({ id, inputs }) => {
    if (id === "welcome") {
      return [[texts.AccountKind, values.isPrivate === "1" ? texts.PrivateUser : texts.Company]];
    }
    if (id === "country") {
      return [[texts.Country, texts[COUNTRY_LABELS[values.country as keyof typeof COUNTRY_LABELS]]]];
    }
    return inputs.filter(({ name, type }) => values[name] && type !== "password").map((
      { name, label },
    ) => [texts[label], values[name]]);
  });
  if (rows.length === 0) return null;
  return (
    <dl class="facts wizard-summary" aria-label={texts.SoFar}>
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Radios(
  { name, label, options, values, onChange }: Omit<StepProps, "texts"> & {
    name: string;
    label: string;
    options: string[][];
  },
): ReactElement {
  return (
    <fieldset class="choices">
      <legend class="label">{label}</legend>
      {options.map(([value = "", text]) => (
        <label key={value} class="checkbox">
          <input
            type="radio"
            name={name}
            value={value}
            checked={values[name] === value}
            onChange={() => onChange({ [name]: value })}
          />
          <span>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}
