import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from "react";
import { Icon } from "@/components/Icon.tsx";
import { backIcon, nextIcon } from "@/components/icons.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { Notice } from "@/components/Notice.tsx";
import { clearDraft, EMPTY_DRAFT, loadDraft, saveDraft } from "./registration/draft.ts";
import {
  CountryStep,
  NameHint,
  ProgressDots,
  ReviewStep,
  SoFar,
  type SubsiteChoices,
  WelcomeStep,
} from "./registration/parts.tsx";
import { StepInput } from "./registration/StepInput.tsx";
import {
  inputNameOf,
  inputOf,
  type Step,
  stepsFor,
  type Values,
  type WizardTexts,
} from "./registration/steps.ts";
import { rememberInUrl } from "./shared/address-bar.ts";
import { askServer, reasonOf } from "./shared/server.ts";

interface WizardProps {
  /** Opened from the login page, which starts over. */
  fresh: boolean;
  /** From a registration link. */
  tracker: { imei: string; claimCode: string } | null;
  subsite: SubsiteChoices;
  texts: WizardTexts;
}

/** The server checks every step, so the wizard has no rules of its own to fall out of step. */
export default function RegistrationWizard({ fresh, tracker, subsite, texts }: WizardProps): ReactElement {
  const [{ stepId, values }, setDraft] = useState(EMPTY_DRAFT);
  const [problems, setProblems] = useState<Values>({});
  const [failure, setFailure] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const form = useRef<HTMLFormElement | null>(null);
  const steps = stepsFor(values);
  const index = Math.max(0, steps.findIndex(({ id }) => id === stepId));
  const [step, previous, following] = [steps[index], steps[index - 1], steps[index + 1]];

  useEffect(() => {
    if (fresh) clearDraft();
    rememberInUrl({ new: null, imei: null, claimCode: null });
    setDraft(loadDraft());
    if (tracker) update(tracker);
  }, []);

  useLayoutEffect(() => {
    const first = (selector: string): HTMLElement | null | undefined =>
      form.current?.querySelector<HTMLElement>(selector);
    (first("[aria-invalid]") ?? first("[type=radio]:checked") ?? first("input") ?? first("h2"))?.focus();
  }, [stepId, problems]);

  function update(changes: Values, nextStepId?: string): void {
    setDraft((draft) => {
      const next = { stepId: nextStepId ?? draft.stepId, values: { ...draft.values, ...changes } };
      saveDraft(next);
      return next;
    });
  }

  function goTo({ id }: Step, found: Values = {}): void {
    setProblems(found);
    update({}, id);
  }

  async function advance(): Promise<void> {
    if (!step || busy) return;
    if (following && step.inputs.length === 0) return goTo(following);
    setBusy(true);
    setFailure(null);
    try {
      const body = new URLSearchParams({
        ...inputOf(values),
        ...!subsite.termsBox && { acceptsTerms: "1" },
        final: following ? "0" : "1",
      });
      const answer = await askServer<{ registered: boolean; problems: Values }>(`${PATHS.register}/check`, {
        method: "POST",
        body,
      });
      if (answer.registered) {
        clearDraft();
        return location.assign(withQuery(PATHS.login, { notice: "CanNowLogIn" }));
      }
      const found = Object.fromEntries(
        Object.entries(answer.problems).map(([field, text]) => [inputNameOf(field, values), text]),
      );
      // An earlier answer can have gone wrong since, as when someone else has taken the address.
      const atFault = steps.slice(0, index + 1).find(({ inputs }) =>
        inputs.some(({ name }) => name in found)
      );
      goTo(atFault ?? following ?? step, atFault || !following ? found : {});
    } catch (error) {
      setFailure(reasonOf(error, texts.NoConnection));
    }
    setBusy(false);
  }

  const shared = { values, texts, onChange: (changes: Values) => update(changes) };
  const soFar = <SoFar steps={steps.slice(0, index)} values={values} texts={texts} />;
  const awaitsPasswords = step?.id === "password" &&
    (!values.password || values.password !== values.passwordConfirmation);
  return (
    <div class="panel card wizard" data-step={stepId}>
      <h1>{texts.CreateAccount}</h1>
      <ProgressDots steps={steps} index={index} values={values} texts={texts} onJump={goTo} />
      <form
        class="stack"
        ref={form}
        novalidate
        aria-busy={busy}
        onSubmit={(event) => {
          event.preventDefault();
          advance();
        }}
      >
        <h2 tabindex={-1}>{step && texts[step.heading]}</h2>
        {stepId === "welcome" && (
          <WelcomeStep
            {...shared}
            onChange={(changes) => update(changes, following?.id)}
          />
        )}
        {stepId === "country" && <CountryStep {...shared} />}
        {stepId === "name" && <NameHint texts={texts} />}
        {step?.inputs.map((input) => (
          <StepInput
            key={input.name}
            input={input}
            values={values}
            problem={problems[input.name]}
            texts={texts}
            onInput={(value) => update({ [input.name]: value })}
          />
        ))}
        {!following && (
          <>
            {soFar}
            <ReviewStep {...shared} subsite={subsite} problems={problems} />
          </>
        )}
        {failure && <Notice kind="error">{failure}</Notice>}
        {previous
          ? (
            <div class="actions">
              <button class="button" type="button" onClick={() => goTo(previous)}>
                <Icon of={backIcon} />
                {texts.Back}
              </button>
              <button class="button button-primary push" type="submit" disabled={awaitsPasswords}>
                {following ? texts.Next : texts.CreateAccount}
                {following && <Icon of={nextIcon} />}
              </button>
            </div>
          )
          : <a href={PATHS.login}>{texts.BackToLogin}</a>}
      </form>
      {following && soFar}
    </div>
  );
}
