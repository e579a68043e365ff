/** Each is a live map in a tab. A browser that has vanished holds its stream until the system notices. */
export const MAX_STREAMS_OF_USER = 30;

/** The live streams that are open, by user. */
export class OpenStreams {
  readonly #byUser = new Map<string, Set<object>>();

  get size(): number {
    return this.#byUser.values().reduce((sum, { size }) => sum + size, 0);
  }

  isFull(userId: string): boolean {
    return (this.#byUser.get(userId)?.size ?? 0) >= MAX_STREAMS_OF_USER;
  }

  /** It counts until the signal is aborted. */
  hold(userId: string, gone: AbortSignal): void {
    const open = this.#byUser.get(userId) ?? new Set();
    this.#byUser.set(userId, open.add(gone));
    gone.addEventListener("abort", () => {
      open.delete(gone);
      if (open.size === 0) this.#byUser.delete(userId);
    });
  }
}
