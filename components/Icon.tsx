import { createElement, type ReactElement } from "react";

export interface IconShape {
  node: (string | object)[][];
}

/** Decoration only: the text beside it, or a label on its control, carries the meaning. */
export function Icon({ of }: { of: IconShape }): ReactElement {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {of.node.map(([tag, attributes]) => createElement(tag as string, attributes as object))}
    </svg>
  );
}
