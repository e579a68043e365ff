/** Resolves at the first SIGTERM or Ctrl-C. A second one ends the process at once. */
export function untilStopSignal(): Promise<void> {
  const signals: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT"] : ["SIGINT", "SIGTERM"];
  // `deno task` passes on a signal that the terminal has already sent to the whole group.
  const sameSignalMs = 1000;
  let firstAt: number | null = null;
  return new Promise((resolve) => {
    for (const signal of signals) {
      Deno.addSignalListener(signal, () => {
        firstAt ??= performance.now();
        if (performance.now() - firstAt > sameSignalMs) Deno.exit(1);
        resolve();
      });
    }
  });
}
