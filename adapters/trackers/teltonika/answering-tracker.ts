import { encodeRecords, encodeText } from "./encode.ts";
import { REPLY } from "./frame.ts";
import { avlRecordOf, type Sample, SimulatedTracker } from "./simulator.ts";

/** Gives the reply to a command, or null for none. */
export type Answerer = (command: string) => string | null;

/** A simulated tracker that also listens for commands, which can come between any two acknowledgements. */
export class AnsweringTracker implements Disposable {
  /** Resolves when the link has ended, for whatever reason. */
  readonly closed: Promise<void>;
  readonly #unacknowledged: PromiseWithResolvers<void>[] = [];
  #isOpen = true;

  private constructor(private readonly link: SimulatedTracker, private readonly answer: Answerer) {
    this.closed = this.#listen().catch(() => {}).finally(() => {
      this.#isOpen = false;
      for (const frame of this.#unacknowledged) {
        frame.reject(new Error("The link ended before an acknowledgement."));
      }
    });
  }

  static async connect(
    address: Deno.ConnectOptions,
    imei: string,
    answer: Answerer,
  ): Promise<AnsweringTracker> {
    return new AnsweringTracker(await SimulatedTracker.connect(address, imei), answer);
  }

  /** One frame. Resolves when it is acknowledged. */
  async send(samples: readonly Sample[]): Promise<void> {
    if (!this.#isOpen) throw new Error("The link has ended.");
    const frame = Promise.withResolvers<void>();
    this.#unacknowledged.push(frame);
    await Promise.all([frame.promise, this.link.write(encodeRecords(samples.map(avlRecordOf)))]);
  }

  say(text: string): Promise<void> {
    return this.link.write(encodeText(REPLY, text));
  }

  [Symbol.dispose](): void {
    this.link[Symbol.dispose]();
  }

  async #listen(): Promise<void> {
    for (let heard = await this.link.hear(); heard !== null; heard = await this.link.hear()) {
      if (typeof heard === "number") {
        this.#unacknowledged.shift()?.resolve();
        continue;
      }
      const reply = this.answer(heard);
      if (reply !== null) await this.say(reply);
    }
  }
}
