import type { Log } from "@/domain/kernel/mod.ts";
import type { Slot } from "./slots.ts";

const [BETWEEN_LOOKS_MS, MAX_GROWTH] = [200, 1.3];

/** A file that took this long has left much behind, and the next would be made on top of it. */
const LONG_FILE_MS = 2000;

/** It is there under the `start` task's flags. */
const { gc } = globalThis as { gc?: () => void };
const collected = { at: 0, liveBytes: 0 };

/** Made only as fast as it is read. A failure breaks off the answer, so that nobody takes a part for the whole. */
export function streamOf(
  pieces: AsyncGenerator<Uint8Array>,
  log: Log,
  stopping: AbortSignal,
  takeSlot?: (breakOff: () => void) => Slot,
): ReadableStream<Uint8Array> {
  let slot: Slot | undefined;
  let isOver = false;
  const startedAt = performance.now();

  function end(): void {
    isOver = true;
    slot?.release();
    if (gc && slot && performance.now() - startedAt > LONG_FILE_MS) setTimeout(collect);
    pieces.return(undefined).catch((cause: unknown) => log.error("export.failed", cause));
  }

  // Deno prints whatever a body fails with, and an Error would come with its stack as if something were wrong.
  function breakOff(controller: ReadableStreamDefaultController, why: string): void {
    end();
    controller.error(`A download was broken off: ${why}.`);
  }

  return new ReadableStream({
    start(controller) {
      slot = takeSlot?.(() => breakOff(controller, "its reader had stalled"));
    },
    async pull(controller) {
      if (stopping.aborted) return breakOff(controller, "the server is stopping");
      slot?.touch();
      if (slot) collectSpentRows();
      try {
        const { done, value } = await pieces.next();
        if (isOver) return;
        if (!done) return controller.enqueue(value);
        end();
        controller.close();
      } catch (cause) {
        if (!stopping.aborted && !isOver) log.error("export.failed", cause);
        breakOff(controller, stopping.aborted ? "the server is stopping" : "it could not be made");
      }
    },
    cancel: end,
  });
}

/** The engine would let a long file's spent rows double the heap. */
function collectSpentRows(): void {
  if (!gc || performance.now() - collected.at < BETWEEN_LOOKS_MS) return;
  if (Deno.memoryUsage().heapUsed > collected.liveBytes * MAX_GROWTH) collect();
  collected.at = performance.now();
}

function collect(): void {
  gc?.();
  collected.liveBytes = Deno.memoryUsage().heapUsed;
}
