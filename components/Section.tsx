import type { ReactElement, ReactNode } from "react";

/** One subject of a settings page: its heading and explanation beside its controls. */
export function Section(
  { heading, advice, children }: { heading: string; advice?: string; children: ReactNode },
): ReactElement {
  return (
    <section class="section">
      <header>
        <h2>{heading}</h2>
        {advice && <p>{advice}</p>}
      </header>
      <div class="stack">{children}</div>
    </section>
  );
}
