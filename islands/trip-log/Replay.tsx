import { type ReactElement, useEffect, useMemo, useState } from "react";
import { Icon } from "@/components/Icon.tsx";
import { pauseIcon, playIcon } from "@/components/icons.ts";
import type { RoutePoint } from "@/domain/trips/mod.ts";
import { pointAt } from "./route-geometry.ts";
import type { TripWording } from "./view.ts";

/** Times faster than real time. */
const PACES = [60, 240, 15];
const CHART_WIDTH = 1000;
const CHART_HEIGHT = 100;

interface ReplayProps {
  points: RoutePoint[];
  wording: TripWording;
  onMove(point: RoutePoint | null): void;
}

/** The speed over the trip, which is also the track of the replay's slider. */
export function Replay({ points, wording: { texts, format }, onMove }: ReplayProps): ReactElement {
  const startMs = points[0]?.atMs ?? 0;
  const lengthMs = Math.max(1, (points.at(-1)?.atMs ?? 0) - startMs);
  const [elapsedMs, setElapsedMs] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [paceIndex, setPaceIndex] = useState(0);
  const pace = PACES[paceIndex % PACES.length] ?? 1;
  const now = pointAt(points, startMs + elapsedMs);
  const chart = useMemo(() => speedChart(points, startMs, lengthMs), [points]);

  useEffect(() => {
    if (!playing) return;
    let previous = performance.now();
    let frame = requestAnimationFrame(function advance(time) {
      const stepMs = Math.max(0, time - previous) * pace;
      previous = time;
      setElapsedMs((elapsed) => Math.min(lengthMs, elapsed + stepMs));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, pace]);

  useEffect(() => {
    onMove(elapsedMs > 0 ? now : null);
    if (elapsedMs >= lengthMs) setPlaying(false);
  }, [elapsedMs]);

  function toggle(): void {
    if (!playing && elapsedMs >= lengthMs) setElapsedMs(0);
    setPlaying(!playing);
  }

  const time = format.timeWithSeconds(startMs + elapsedMs);
  const speed = now && now.speedKmh !== null ? format.speed(now.speedKmh) : "–";
  return (
    <div class="replay">
      <div class="replay-track">
        <svg
          viewBox={`0 0 ${CHART_WIDTH} ${CHART_HEIGHT}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={texts.Speed}
        >
          <path d={chart} />
        </svg>
        <input
          class="needs-script"
          type="range"
          min={0}
          max={Math.ceil(lengthMs / 1000)}
          value={Math.ceil(elapsedMs / 1000)}
          aria-label={texts.ReplayPosition}
          aria-valuetext={`${time}, ${speed}`}
          onInput={({ currentTarget }) =>
            setElapsedMs(Math.min(lengthMs, currentTarget.valueAsNumber * 1000))}
        />
      </div>
      <div class="replay-controls needs-script">
        <button class="button button-primary" type="button" onClick={toggle}>
          <Icon of={playing ? pauseIcon : playIcon} />
          {playing ? texts.Pause : texts.Play}
        </button>
        <button
          class="button"
          type="button"
          title={texts.ReplayPace}
          onClick={() => setPaceIndex(paceIndex + 1)}
        >
          {pace}×
        </button>
        <span>{time}</span>
        <strong class="replay-speed">{speed}</strong>
      </div>
    </div>
  );
}

function speedChart(points: RoutePoint[], startMs: number, lengthMs: number): string {
  const topKmh = 1.05 * Math.max(30, ...points.map(({ speedKmh }) => speedKmh ?? 0));
  const corners = points.map(({ atMs, speedKmh }) =>
    [(atMs - startMs) / lengthMs * CHART_WIDTH, (1 - (speedKmh ?? 0) / topKmh) * CHART_HEIGHT].map(Math.round)
      .join(" ")
  );
  return `M0 ${CHART_HEIGHT} ${corners.join(" ")} ${CHART_WIDTH} ${CHART_HEIGHT}`;
}
