import type { ReactElement, ReactNode } from "react";
import { Icon } from "./Icon.tsx";
import { alertIcon, infoIcon } from "./icons.ts";

export function Notice({ kind, children }: { kind: "info" | "error"; children: ReactNode }): ReactElement {
  return (
    <div class={`notice notice-${kind}`} role={kind === "error" ? "alert" : "status"}>
      <Icon of={kind === "error" ? alertIcon : infoIcon} />
      <div>{children}</div>
    </div>
  );
}
