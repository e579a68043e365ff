// The wizard's progress in the browser's storage, so that a visitor can go and find the tracker and come back.
import { lastReachable, stepsFor, type Values } from "./steps.ts";

const KEY = "registration";

export interface Draft {
  stepId: string;
  values: Values;
}

export const EMPTY_DRAFT: Draft = { stepId: "welcome", values: { country: "se", paymentType: "1" } };

export function saveDraft({ stepId, values }: Draft): void {
  const { password: _password, passwordConfirmation: _again, personalNumber: _number, ...harmless } = values;
  withStorage((storage) => storage.setItem(KEY, JSON.stringify({ stepId, values: harmless })));
}

/** What was not stored must be typed again, so the visitor comes back no later than to that step. */
export function loadDraft(): Draft {
  return withStorage((storage) => {
    const { stepId, values }: Draft = JSON.parse(storage.getItem(KEY) ?? "");
    const steps = stepsFor(values);
    const index = Math.min(steps.findIndex(({ id }) => id === stepId), lastReachable(values));
    return { values, stepId: steps[index]?.id ?? EMPTY_DRAFT.stepId };
  }) ?? EMPTY_DRAFT;
}

export function clearDraft(): void {
  withStorage((storage) => storage.removeItem(KEY));
}

/** Storage can be switched off, full or empty, and the wizard works without it. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
