import { useEffect } from "react";

const WHILE_PENDING_MS = 1000;
const OTHERWISE_MS = 5000;

/**
 * Keeps the page's `data-live` parts up to date by fetching the page again. The server renders them in one
 * way only, and the rest of the page, with whatever is being typed, is left alone.
 */
export default function LiveParts(): null {
  useEffect(() => {
    let timer = setTimeout(refresh, nextDelayMs());

    async function refresh(): Promise<void> {
      try {
        const response = document.hidden ? null : await fetch(location.href);
        // Logged out, or the unit has been locked or removed: the page itself says which.
        if (response?.redirected || response?.status === 403 || response?.status === 404) {
          return location.assign(location.href);
        }
        if (response?.ok) update(new DOMParser().parseFromString(await response.text(), "text/html"));
      } catch {
        // Offline. The next round tries again.
      }
      timer = setTimeout(refresh, nextDelayMs());
    }

    return () => clearTimeout(timer);
  }, []);
  return null;
}

function nextDelayMs(): number {
  return document.querySelector("[data-live] .is-pending") ? WHILE_PENDING_MS : OTHERWISE_MS;
}

function update(fresh: Document): void {
  for (const part of document.querySelectorAll<HTMLElement>("[data-live]")) {
    const next = fresh.querySelector(`[data-live="${part.dataset.live}"]`);
    if (!next || next.innerHTML === part.innerHTML) continue;
    const controls = (): HTMLElement[] => [...part.querySelectorAll<HTMLElement>("a, button")];
    const focused = controls().findIndex((control) => control === document.activeElement);
    part.replaceChildren(...next.childNodes);
    controls()[focused]?.focus({ preventScroll: true });
  }
}
