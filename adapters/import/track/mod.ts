import type { ReadTrack } from "@/domain/history/mod.ts";
import { readInWorker } from "../in-worker.ts";
import type { Order } from "./worker.ts";

export const readTrackInWorker: ReadTrack = (file, assumptions, { onProgress, stop }) =>
  readInWorker(new URL("./worker.ts", import.meta.url), { file, assumptions } satisfies Order, {
    onProgress,
    stop,
    transfer: [file.buffer],
  });
