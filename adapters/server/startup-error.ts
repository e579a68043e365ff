import { StoreFault } from "@/domain/kernel/mod.ts";

export const DISK_FULL = "The data folder takes no writes; its disk may be full.";

/** Something the operator can mend. Its message is one sentence, and is all that is shown. */
export class StartupError extends Error {
  override name = "StartupError";
}

/** Runs a program's main function and ends the process, with a plain sentence when it cannot start. */
export async function runOrExplain(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    const isDiskFull = error instanceof StoreFault || (error as { code?: string } | null)?.code === "ENOSPC";
    if (!isDiskFull && !(error instanceof StartupError)) throw error;
    console.error(error instanceof StartupError ? error.message : DISK_FULL);
    Deno.exitCode = 1;
  }
  // A browser that has stopped reading could otherwise keep the process alive.
  Deno.exit();
}
