import type { ReadTrack, Track } from "@/domain/history/mod.ts";
import { type Outcome, refuse } from "@/domain/kernel/mod.ts";
import type { Order, Report } from "./worker.ts";

/** Each file gets a worker of its own, so that all its memory is given back as soon as it is read. */
export const readTrackInWorker: ReadTrack = async (file, assumptions, { onProgress, stop }) => {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const read = Promise.withResolvers<Outcome<Track>>();
  const interrupt = (): void => read.resolve(refuse("tooMany", "ImportInterrupted"));
  stop.addEventListener("abort", interrupt);
  worker.onmessage = ({ data }: MessageEvent<Report>) =>
    "share" in data ? onProgress(data.share) : read.resolve(data);
  worker.onerror = (event) => {
    event.preventDefault();
    read.reject(new Error(`A track could not be read: ${event.message}`));
  };
  try {
    worker.postMessage({ file, assumptions } satisfies Order, [file.buffer]);
    return await read.promise;
  } finally {
    stop.removeEventListener("abort", interrupt);
    worker.terminate();
  }
};
