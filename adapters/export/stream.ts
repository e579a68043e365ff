import type { Log } from "@/domain/kernel/mod.ts";

/** Made only as fast as it is read. A failure breaks off the answer, so that nobody takes a part for the whole. */
export function streamOf(
  pieces: AsyncGenerator<Uint8Array>,
  log: Log,
  stopping: AbortSignal,
): ReadableStream<Uint8Array> {
  let isCancelled = false;
  return new ReadableStream({
    async pull(controller) {
      try {
        stopping.throwIfAborted();
        const { done, value } = await pieces.next();
        if (done) controller.close();
        else controller.enqueue(value);
      } catch (cause) {
        // A reader who has left makes `enqueue` throw, which is no failure.
        if (!stopping.aborted && !isCancelled) log.error("export.failed", cause);
        throw cause;
      }
    },
    async cancel() {
      isCancelled = true;
      await pieces.return(undefined);
    },
  });
}
