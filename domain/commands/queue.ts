// A unit's queue is one entry, so every rule about it is a single check. Each command also has a key of
// its own, which is its history.
import { abilitiesOf } from "@/domain/devices/mod.ts";
import {
  type Change,
  newId,
  type Outcome,
  put,
  refuse,
  type Store,
  succeed,
  type UnitRef,
} from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { type Command, type CommandState, isOpen, lapsed, stateOf } from "./command.ts";
import { type Displaced, isAble, isCut, type Order, type Subject, subjectOf } from "./order.ts";

export const MAX_OPEN_COMMANDS = 50;

interface StoredQueue {
  issued: number;
  /** Oldest first. */
  open: Command[];
  /** The last that was asked on each subject, and the last that the tracker confirmed. */
  latest: Partial<Record<Subject, Command>>;
  confirmed: Partial<Record<Subject, Command>>;
  displaced?: Displaced;
}

/** What was last asked on a subject, and what the tracker is known to have. */
export interface Setting<O extends Order = Order> {
  latest: (CommandState & { order: O }) | null;
  confirmed: (Command & { order: O }) | null;
}

type OrderOn<S extends Subject> = Extract<
  Order,
  { kind: S extends `output${number}` ? "output" : S extends `sensor${number}` ? "sensor" : S }
>;

export const keys = {
  queue: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["commandQueues", accountId, unitId],
  commands: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["commands", accountId, unitId],
  command: (unit: UnitRef, number: number): Deno.KvKey => [...keys.commands(unit), number],
};

/** A working copy of a unit's queue. `change` gives what makes its edits true. */
export class Queue {
  readonly #stored: StoredQueue;
  readonly #touched = new Map<number, Command>();
  #edited = false;

  private constructor(
    private readonly unit: UnitRef,
    private readonly entry: Deno.KvEntryMaybe<StoredQueue>,
    private readonly nowMs: number,
  ) {
    this.#stored = entry.value ?? { issued: 0, open: [], latest: {}, confirmed: {} };
    for (const command of this.open) {
      const now = lapsed(command, nowMs);
      if (now !== command) this.update(now);
    }
  }

  static async of(store: Store, unit: UnitRef, nowMs: number): Promise<Queue> {
    return new Queue(unit, await store.get<StoredQueue>(keys.queue(unit)), nowMs);
  }

  get open(): readonly Command[] {
    return this.#stored.open;
  }

  get displaced(): Displaced {
    return this.#stored.displaced ?? {};
  }

  set displaced(settings: Displaced) {
    this.#edited ||= JSON.stringify(settings) !== JSON.stringify(this.displaced);
    this.#stored.displaced = settings;
  }

  /** The last order on each subject, oldest first. */
  get wanted(): Order[] {
    return Object.values(this.#stored.latest).sort((a, b) => a.number - b.number).map(({ order }) => order);
  }

  setting<S extends Subject>(subject: S): Setting<OrderOn<S>> {
    const latest = this.#stored.latest[subject];
    const confirmed = this.#stored.confirmed[subject] ?? null;
    return { latest: latest ? stateOf(latest, this.nowMs) : null, confirmed } as Setting<OrderOn<S>>;
  }

  /** For what must go ahead also when the tracker cannot be told: the order, or none. */
  ifAble({ tracker }: Unit, order: Order): Order[] {
    return isAble(abilitiesOf(tracker), order) && this.open.length < MAX_OPEN_COMMANDS ? [order] : [];
  }

  add({ tracker }: Unit, orders: readonly Order[], byName: string): Outcome<Command[]> {
    if (!orders.every((order) => isAble(abilitiesOf(tracker), order))) {
      return refuse("invalid", "TrackerCannot");
    }
    // A cut waits for standstill while later commands pass it, so it must not outlive a later word on its output.
    const subjects = orders.map(subjectOf);
    this.cancel(({ order, stage }) =>
      stage === "queued" && isCut(order) && subjects.includes(subjectOf(order))
    );
    if (this.open.length + orders.length > MAX_OPEN_COMMANDS) {
      return refuse("invalid", "CommandQueueFull", { max: MAX_OPEN_COMMANDS });
    }
    return succeed(orders.map((order) =>
      this.update({
        ...{ id: newId(), number: ++this.#stored.issued, order, byName, createdAtMs: this.nowMs },
        ...{ stage: "queued", attempts: 0, sentAtMs: null, answeredAtMs: null, reply: null },
      })
    ));
  }

  update(command: Command): Command {
    const { open, latest, confirmed } = this.#stored;
    const subject = subjectOf(command.order);
    const others = open.filter(({ number }) => number !== command.number);
    this.#stored.open = isOpen(command) ? [...others, command].sort((a, b) => a.number - b.number) : others;
    if (command.number >= (latest[subject]?.number ?? 0)) latest[subject] = command;
    if (command.stage === "confirmed" && command.number >= (confirmed[subject]?.number ?? 0)) {
      confirmed[subject] = command;
    }
    this.#touched.set(command.number, command);
    return command;
  }

  /** One that has been sent may have been carried out, so it ends as unanswered and not as cancelled. */
  cancel(isMeant: (command: Command) => boolean): void {
    for (const command of this.open.filter(isMeant)) {
      this.update({ ...command, stage: command.stage === "queued" ? "cancelled" : "unanswered" });
    }
  }

  forgetSubject(subject: Subject): void {
    this.cancel(({ order }) => subjectOf(order) === subject);
    delete this.#stored.latest[subject];
    delete this.#stored.confirmed[subject];
    this.#edited = true;
  }

  /** For a tracker that leaves the unit: nothing waits for it, and nothing is known of the next. */
  forgetTracker(): void {
    this.cancel(() => true);
    this.#stored.latest = {};
    this.#stored.confirmed = {};
    this.displaced = {};
    this.#edited = true;
  }

  change(): Change {
    const writes = [...this.#touched].map(([number, command]) =>
      put(keys.command(this.unit, number), command)
    );
    if (writes.length > 0 || this.#edited) writes.push(put(this.entry.key, this.#stored));
    return { checks: [this.entry], writes };
  }
}
