import { type ReactElement, useEffect, useState } from "react";
import type { Texts } from "@/adapters/i18n/mod.ts";

export const CODE_BUTTON_TEXTS = ["Verify", "Resend", "Cancel"] as const;

const CODE_DIGITS = 6;

interface CodeButtonsProps {
  inputId: string;
  /** Until the code can be sent again. */
  waitS: number;
  texts: Texts<typeof CODE_BUTTON_TEXTS>;
}

/** The buttons of the two-factor form. Nothing is disabled until the script runs, so they also work without it. */
export default function CodeButtons({ inputId, waitS, texts }: CodeButtonsProps): ReactElement {
  const [digits, setDigits] = useState(CODE_DIGITS);
  const [leftS, setLeftS] = useState(0);

  useEffect(() => {
    const input = document.getElementById(inputId) as HTMLInputElement;
    const count = (): void => setDigits(input.value.replaceAll(/\D/g, "").length);
    input.addEventListener("input", count);
    count();
    // By the clock, since a phone stops timers while its owner reads the mail.
    const untilMs = Date.now() + waitS * 1000;
    const timer = setInterval(() => setLeftS(Math.max(0, Math.ceil((untilMs - Date.now()) / 1000))), 250);
    setLeftS(waitS);
    return () => clearInterval(timer);
  }, []);

  const countdown = [Math.floor(leftS / 60), leftS % 60].map((part) => String(part).padStart(2, "0")).join(
    ":",
  );
  return (
    <>
      <button
        class="button button-primary"
        type="submit"
        name="step"
        value="verify"
        disabled={digits < CODE_DIGITS}
      >
        {texts.Verify}
      </button>
      <div class="actions actions-even">
        <button class="button" type="submit" name="step" value="resend" disabled={leftS > 0}>
          {texts.Resend} {leftS > 0 && countdown}
        </button>
        <button class="button" type="submit" name="step" value="cancel">{texts.Cancel}</button>
      </div>
    </>
  );
}
