/** Waits, but no longer than until `stop`. */
export function pause(ms: number, stop: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (stop.aborted) return resolve();
    const timer = setTimeout(wake, ms);
    stop.addEventListener("abort", wake);
    function wake(): void {
      clearTimeout(timer);
      stop.removeEventListener("abort", wake);
      resolve();
    }
  });
}
