import type { ReactElement } from "react";

export function Tabs(
  { label, tabs, url }: { label: string; tabs: [path: string, text: string][]; url: URL },
): ReactElement {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(([path, text]) => (
        <a key={path} href={path} aria-current={url.pathname === path.split("?")[0] ? "page" : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}
