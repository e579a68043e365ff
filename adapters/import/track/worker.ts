// Runs off the main thread, and has no store.
import type { Assumptions, Track } from "@/domain/history/mod.ts";
import type { Report } from "../in-worker.ts";
import { readTrack } from "./read.ts";

export interface Order {
  file: Uint8Array;
  assumptions: Assumptions;
}

function report(message: Report<Track>, transfer: ArrayBufferLike[] = []): void {
  self.postMessage(message, { transfer });
}

self.onmessage = ({ data: { file, assumptions } }: MessageEvent<Order>) => {
  let reportedPercent = 0;
  const track = readTrack(file, assumptions, (share) => {
    const percent = Math.floor(share * 100);
    if (percent > reportedPercent) report({ share });
    reportedPercent = percent;
  });
  report(track, track.ok ? Object.values(track.value.columns).map(({ buffer }) => buffer) : []);
};
