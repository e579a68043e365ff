/** Locks by name within this process. Not re-entrant. */
export class Locks {
  readonly #lastInLine = new Map<string, Promise<void>>();

  /** Joins the line for every name in one step, so two holders of several locks cannot deadlock. */
  async hold<T>(names: readonly string[], work: () => Promise<T>): Promise<T> {
    const { promise: released, resolve: release } = Promise.withResolvers<void>();
    const ahead = new Set(names.map((name) => this.#lastInLine.get(name)));
    for (const name of names) this.#lastInLine.set(name, released);
    try {
      await Promise.all(ahead);
      return await work();
    } finally {
      for (const name of names) if (this.#lastInLine.get(name) === released) this.#lastInLine.delete(name);
      release();
    }
  }
}
