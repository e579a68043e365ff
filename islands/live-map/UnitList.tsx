import { type ReactElement, useEffect, useRef, useState } from "react";
import { MarkerBadge, UnitState } from "@/components/unit-state.tsx";
import type { LiveUnit } from "@/domain/live/mod.ts";
import type { LiveWording } from "./texts.ts";

/** Only the rows near the view exist, so that thousands of units cost no more than a screenful. */
export const ROWS_IN_WINDOW = 40;
const ROWS_ABOVE_VIEW = 8;

interface UnitListProps {
  units: LiveUnit[];
  chosenImei: string | null;
  whenEmpty: string;
  wording: LiveWording;
  onChoose(imei: string): void;
}

export function UnitList({ units, chosenImei, whenEmpty, wording, onChoose }: UnitListProps): ReactElement {
  const list = useRef<HTMLUListElement | null>(null);
  const [rowPx, setRowPx] = useState(0);
  const [topRow, setTopRow] = useState(0);
  // Rows are all as high as the first, which grows with the user's text size.
  useEffect(() => setRowPx(list.current?.firstElementChild?.getBoundingClientRect().height ?? 0), [
    units.length,
  ]);

  const first = Math.max(0, Math.min(topRow - ROWS_ABOVE_VIEW, units.length - ROWS_IN_WINDOW));
  const rows = units.slice(first, first + ROWS_IN_WINDOW);
  const padding = `${first * rowPx}px 0 ${(units.length - first - rows.length) * rowPx}px`;
  return (
    <div
      class="unit-list"
      onScroll={({ currentTarget }) => setTopRow(Math.floor(currentTarget.scrollTop / (rowPx || Infinity)))}
    >
      {units.length === 0 && <p class="unit-list-empty">{whenEmpty}</p>}
      <ul ref={list} aria-label={wording.texts.Units} style={rowPx ? { padding } : undefined}>
        {rows.map((unit, index) => (
          <li key={unit.imei} aria-posinset={first + index + 1} aria-setsize={units.length}>
            <button
              class="unit-row"
              type="button"
              aria-pressed={unit.imei === chosenImei}
              onClick={() =>
                onChoose(unit.imei)}
            >
              <MarkerBadge marker={unit.marker} />
              <strong>{unit.name}</strong>
              {unit.registrationNumber && <span class="plate">{unit.registrationNumber}</span>}
              <UnitState unit={unit} wording={wording} />
              <span class="unit-row-address">{unit.address}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
