import { type Outcome, refuse } from "@/domain/kernel/mod.ts";

/** What a worker posts: any number of shares of its progress, and then its outcome. */
export type Report<Value> = { share: number } | Outcome<Value>;

interface Watching {
  onProgress?(share: number): void;
  stop?: AbortSignal;
  /** What the worker gets in place of a copy. */
  transfer?: ArrayBufferLike[];
}

/** Each file gets a worker of its own, so that all its memory is given back as soon as it is read. */
export async function readInWorker<Value>(
  script: URL,
  order: object,
  { onProgress, stop, transfer = [] }: Watching = {},
): Promise<Outcome<Value>> {
  const worker = new Worker(script, { type: "module" });
  const read = Promise.withResolvers<Outcome<Value>>();
  const interrupt = (): void => read.resolve(refuse("tooMany", "ImportInterrupted"));
  stop?.addEventListener("abort", interrupt);
  worker.onmessage = ({ data }: MessageEvent<Report<Value>>) =>
    "share" in data ? onProgress?.(data.share) : read.resolve(data);
  worker.onerror = (event) => {
    event.preventDefault();
    read.reject(new Error(`A file could not be read: ${event.message}`));
  };
  try {
    worker.postMessage(order, transfer);
    return await read.promise;
  } finally {
    stop?.removeEventListener("abort", interrupt);
    worker.terminate();
  }
}
