// Choosing a car's days, by dragging or with the arrow keys.
import { useEffect, useRef, useState } from "react";
import { cellOf, linkBeside, linkInColumn } from "./cells.ts";

/** Rows and columns count cars and days, from 0. */
export interface Choice {
  row: number;
  anchor: number;
  reach: number;
}

interface Choosing {
  choice: Choice | null;
  handlers: {
    onPointerDown(event: PointerEvent): void;
    onPointerOver(event: PointerEvent): void;
    onDragStart(event: DragEvent): void;
    onKeyDown(event: KeyboardEvent): void;
  };
}

const STEPS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const LAST_COLUMN = 6;

export function useChoice(firstOpenColumn: number, book: (choice: Choice) => void): Choosing {
  const [choice, show] = useState<Choice | null>(null);
  // Events can come faster than the grid is drawn.
  const now = useRef({ choice, dragging: false, book }).current;
  now.book = book;
  const choose = (next: Choice | null): void => show(now.choice = next);
  const stretch = (from: Choice, column: number): void =>
    choose({ ...from, reach: Math.max(firstOpenColumn, Math.min(LAST_COLUMN, column)) });

  function finish(): void {
    if (now.choice) now.book(now.choice);
    choose(null);
  }

  useEffect(() => {
    function release(): void {
      // A drag that stays within a day is a click on its link.
      if (now.dragging && now.choice?.anchor !== now.choice?.reach) finish();
      now.dragging = false;
      choose(null);
    }
    addEventListener("pointerup", release);
    return () => removeEventListener("pointerup", release);
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const cell = cellOf(event.target);
    const [across, down] = STEPS[event.key] ?? [0, 0];
    if (!cell || event.altKey || event.ctrlKey || event.metaKey || event.key === "Shift") return;
    if (event.key === "Enter" && now.choice) {
      event.preventDefault();
      return finish();
    }
    if (across || down) event.preventDefault();
    if (across && event.shiftKey && cell.isFree) {
      const from = now.choice ?? { row: cell.row, anchor: cell.column, reach: cell.column };
      return stretch(from, from.reach + across);
    }
    choose(null);
    if (across || down) (across ? linkBeside(cell, across) : linkInColumn(cell, down))?.focus();
  }

  return {
    choice,
    handlers: {
      onPointerDown(event) {
        const cell = cellOf(event.target);
        if (!cell?.isFree || event.button !== 0 || event.pointerType === "touch") return;
        now.dragging = true;
        choose({ row: cell.row, anchor: cell.column, reach: cell.column });
      },
      onPointerOver(event) {
        const cell = cellOf(event.target);
        if (now.dragging && now.choice && cell) stretch(now.choice, cell.column);
      },
      onDragStart: (event) => event.preventDefault(),
      onKeyDown,
    },
  };
}
