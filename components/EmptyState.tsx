import type { ReactElement, ReactNode } from "react";
import { Icon, type IconShape } from "./Icon.tsx";

interface EmptyStateProps {
  icon: IconShape;
  heading: string;
  /** What to do next. */
  advice: string;
  children?: ReactNode;
}

export function EmptyState({ icon, heading, advice, children }: EmptyStateProps): ReactElement {
  return (
    <section class="empty-state">
      <span class="empty-state-icon">
        <Icon of={icon} />
      </span>
      <h2>{heading}</h2>
      <p>{advice}</p>
      {children && <div class="actions">{children}</div>}
    </section>
  );
}
