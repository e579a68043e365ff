import type { Link } from "./link.ts";

/** Left for pages, the store and outgoing calls, which must work also when the tracker ports are crowded. */
const SPARE_FILES = 1000;

/** The open links of all tracker ports. */
export class LinkRoom {
  /** Both oldest first. */
  readonly #links = new Set<Link>();
  readonly #nameless = new Set<Link>();

  constructor(readonly max = linksThatFit()) {}

  get size(): number {
    return this.#links.size;
  }

  /** When it is full, the link that has been longest without a handshake gives way. False when there is none. */
  admit(link: Link): boolean {
    for (const other of this.#nameless) {
      if (this.#links.size < this.max) break;
      this.#nameless.delete(other);
      if (other.isGreeted) continue;
      this.leave(other);
      other.close("crowdedOut");
    }
    if (this.#links.size >= this.max) return false;
    this.#links.add(link);
    this.#nameless.add(link);
    return true;
  }

  leave(link: Link): void {
    this.#links.delete(link);
    this.#nameless.delete(link);
  }
}

/** Only Linux tells its limit on open files. */
function linksThatFit(): number {
  try {
    const files = Number(/Max open files +(\d+)/.exec(Deno.readTextFileSync("/proc/self/limits"))?.[1]);
    return files ? Math.max(Math.floor(files / 2), files - SPARE_FILES) : Infinity;
  } catch {
    return Infinity;
  }
}
