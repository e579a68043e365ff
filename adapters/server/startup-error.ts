/** Something the operator can mend. Its message is one sentence, and is all that is shown. */
export class StartupError extends Error {
  override name = "StartupError";
}

/** Runs a program's main function and ends the process, with a plain sentence when it cannot start. */
export async function runOrExplain(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    console.error(error.message);
    Deno.exitCode = 1;
  }
  // A browser that has stopped reading could otherwise keep the process alive.
  Deno.exit();
}
