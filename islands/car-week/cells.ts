// Finding the way among the grid's links.

/** Name, registration and model come before the days. */
const FIRST_DAY_CELL = 3;

export interface Cell {
  row: number;
  column: number;
  /** The link that makes a new booking was hit, and not a booking. */
  isFree: boolean;
  target: Element;
  line: HTMLTableRowElement;
}

export function cellOf(target: EventTarget | null): Cell | null {
  const cell = target instanceof Element && target.closest<HTMLTableCellElement>("tbody td");
  const line = cell && cell.closest("tr");
  if (!line) return null;
  const column = cell.cellIndex - FIRST_DAY_CELL;
  return { row: line.sectionRowIndex, column, isFree: target.matches(".slot-add"), target, line };
}

export function linksIn(part: Element | null | undefined): HTMLAnchorElement[] {
  return [...part?.querySelectorAll("a") ?? []];
}

export function linkBeside({ line, target }: Cell, step: number): HTMLAnchorElement | undefined {
  const links = linksIn(line);
  return links[links.findIndex((link) => link === target) + step];
}

/** In the nearest row that has one on that day. */
export function linkInColumn({ line, row, column }: Cell, step: number): HTMLAnchorElement | undefined {
  const { rows } = line.parentElement as HTMLTableSectionElement;
  for (let next = row + step; rows[next]; next += step) {
    const link = linksIn(rows[next]?.cells[column + FIRST_DAY_CELL]).at(-1);
    if (link) return link;
  }
}
