import { type RefObject, useEffect, useRef } from "react";
import { linksIn } from "./cells.ts";
import type { WeekView } from "./view.ts";

const LEFT_AT = "car-week-left-at";

/** Makes the grid one stop for the Tab key. A dialog is a new page, so the place in the grid is kept across it. */
export function useTabStop(week: WeekView): RefObject<HTMLTableSectionElement | null> {
  const body = useRef<HTMLTableSectionElement>(null);
  const stop = useRef<HTMLAnchorElement | null>(null);

  useEffect(() => {
    const links = linksIn(body.current);
    if (!stop.current?.isConnected) {
      stop.current = links.find((link) => link.matches(".slot-add")) ?? links[0] ?? null;
    }
    for (const link of links) link.tabIndex = link === stop.current ? 0 : -1;
  }, [week]);

  useEffect(() => {
    const grid = body.current;
    const cells = (): Element[] => [...grid?.querySelectorAll("td") ?? []];
    const hasDialog = document.getElementById("dialog") !== null;
    grid?.addEventListener("focusin", ({ target }) => {
      if (stop.current) stop.current.tabIndex = -1;
      stop.current = target as HTMLAnchorElement;
      stop.current.tabIndex = 0;
    });
    addEventListener("pagehide", () => {
      const at = cells().findIndex((cell) => cell.contains(document.activeElement));
      if (at >= 0) sessionStorage.setItem(LEFT_AT, String(at));
    });

    const [link] = linksIn(cells()[Number(sessionStorage.getItem(LEFT_AT) ?? -1)]);
    if (hasDialog) return link?.scrollIntoView({ block: "nearest" });
    sessionStorage.removeItem(LEFT_AT);
    if (document.referrer.includes("dialog=")) link?.focus();
  }, []);

  return body;
}
