import { type RefObject, useEffect, useRef } from "react";

/**
 * For a panel that opens over or beside a list. It takes the focus each time `openings` rises, closes on
 * Escape, and gives the focus back when it goes.
 */
export function usePanel(openings: number, onClose: () => void): RefObject<HTMLElement | null> {
  const panel = useRef<HTMLElement | null>(null);
  const opener = useRef<Element | null>(null);

  useEffect(() => {
    if (openings === 0) return;
    if (!panel.current?.contains(document.activeElement)) opener.current = lastFocused;
    panel.current?.focus({ preventScroll: true });
  }, [openings]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => void (event.key === "Escape" && onClose());
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [onClose]);

  // After the render that shows the list again.
  useEffect(
    () => () => void requestAnimationFrame(() => (opener.current as HTMLElement | null)?.focus()),
    [],
  );
  return panel;
}

/** The opener may be hidden or inert by the time the panel is there, and has then lost the focus. */
let lastFocused: Element | null = null;
globalThis.document?.addEventListener("focusin", ({ target }) => lastFocused = target as Element);
