import type { ReactElement, ReactNode } from "react";
import { Icon } from "./Icon.tsx";
import { alertIcon, checkIcon, infoIcon } from "./icons.ts";

const ICONS = { info: infoIcon, success: checkIcon, warning: alertIcon, error: alertIcon };

export function Notice({ kind, children }: { kind: keyof typeof ICONS; children: ReactNode }): ReactElement {
  return (
    <div class={`notice notice-${kind}`} role={kind === "error" ? "alert" : "status"}>
      <Icon of={ICONS[kind]} />
      <div>{children}</div>
    </div>
  );
}
