import type { ReactElement } from "react";
import { Labelled } from "@/components/forms/Labelled.tsx";
import PasswordToggle from "../PasswordToggle.tsx";
import { type Input, MAX_NAME_LENGTH, type Values, type WizardTexts } from "./steps.ts";

const DIAL_CODES: Values = { se: "+46", no: "+47", gb: "+44" };
const MIN_PHONE_DIGITS = 8;

interface StepInputProps {
  input: Input;
  values: Values;
  problem: string | undefined;
  texts: WizardTexts;
  onInput(value: string): void;
}

export function StepInput({ input, values, problem, texts, onInput }: StepInputProps): ReactElement {
  const { name, type = "text", inputmode, autocomplete } = input;
  const value = values[name] ?? "";
  const otherName = name === "firstName"
    ? values.lastName ?? ""
    : name === "lastName"
    ? values.firstName ?? ""
    : null;
  // The two names share one limit, less the space between them.
  const maxLength = otherName === null ? input.maxLength : MAX_NAME_LENGTH - 1 - otherName.length;
  const hints = [
    input.hint && texts[input.hint],
    name === "phone" && value.replaceAll(/\D/g, "").length <= MIN_PHONE_DIGITS &&
    texts.Min8CharacterPhoneNumber,
    maxLength !== undefined && `${texts.CharactersLeft} ${maxLength - value.length}`,
  ];
  const label = name === "phone"
    ? `${texts.Phone} (${DIAL_CODES[values.country ?? "se"]})`
    : texts[input.label];
  // An IMEI is often pasted with the spaces of its label.
  const tidy = (text: string): string =>
    (name === "imei" ? text.replaceAll(/[\s-]/g, "") : text).slice(0, maxLength);
  return (
    <Labelled
      id={`wizard-${name}`}
      name={name}
      label={label}
      hint={hints.filter(Boolean).join(" ")}
      problem={problem}
    >
      {(control) => (
        <div class={type === "password" ? "password" : undefined}>
          <input
            {...control}
            type={type as "text"}
            inputmode={inputmode}
            autocomplete={autocomplete}
            maxlength={name === "imei" ? undefined : maxLength}
            value={value}
            onInput={({ currentTarget }) => onInput(tidy(currentTarget.value))}
          />
          {type === "password" && <PasswordToggle inputId={control.id} label={texts.ShowPassword} />}
        </div>
      )}
    </Labelled>
  );
}
