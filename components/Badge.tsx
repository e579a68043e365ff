import type { ReactElement, ReactNode } from "react";
import { Icon } from "./Icon.tsx";
import { alertIcon, checkIcon, closeIcon, waitingIcon } from "./icons.ts";

const ICONS = { good: checkIcon, pending: waitingIcon, caution: alertIcon, bad: closeIcon, plain: null };

export type Tone = keyof typeof ICONS;

/** A pending badge also makes a live page look again sooner. */
export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }): ReactElement {
  const icon = ICONS[tone];
  return <span class={`badge is-${tone}`}>{icon && <Icon of={icon} />}{children}</span>;
}
