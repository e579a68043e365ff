// Moves commands between a unit's queue and its open connection, one at a time. Every order sets a state
// and none toggles one, so sending it again after a lost connection is safe.
import {
  type Clock,
  type Locks,
  type Log,
  SECOND_MS,
  type Store,
  succeed,
  transact,
  type UnitRef,
} from "@/domain/kernel/mod.ts";
import { storedUnit } from "@/domain/units/mod.ts";
import { type Command, CONFIRMATION_WAIT_MS, expiresAtMs } from "./command.ts";
import { type Exchange, type Line, type Lines, STANDSTILL_KMH, type Verdict } from "./line.ts";
import { isCut, subjectOf } from "./order.ts";
import { Queue } from "./queue.ts";

const MAX_ATTEMPTS = 3;
const MAX_REPLY_LENGTH = 200;

/** An older record says too little: a vehicle at a red light is at speed again within half a minute. */
const STANDSTILL_EVIDENCE_MS = 10 * SECOND_MS;

/** An ignition wire that is loose or not fitted reads as off at any speed, so it is not believed sooner. */
const COASTING_MS = 60 * SECOND_MS;
const ASK_FOR_RECORD_EVERY_MS = 15 * SECOND_MS;

export interface CommandDeps {
  store: Store;
  clock: Clock;
  locks: Locks;
  log: Log;
  lines: Lines;
}

/** What one look at a queue decided. It takes effect on the line only once the queue's change is committed. */
interface Turn {
  queue: Queue;
  exchanges: Exchange[];
  nowMs: number;
  toSend: string | null;
}

export async function dispatchCommands(deps: CommandDeps): Promise<void> {
  await Promise.all(deps.lines.takeDue(deps.clock.nowMs()).map((line) => takeTurn(deps, line, null)));
}

/** A text that fits no command, such as data from a serial port, changes nothing. */
export async function takeReply(deps: CommandDeps, line: Line, text: string): Promise<void> {
  if (line.exchanges.length > 0) await takeTurn(deps, line, text);
}

/** Held while a command moves to or from the unit's tracker. */
export function queueLock({ unitId }: UnitRef): string {
  return `commands ${unitId}`;
}

async function takeTurn(deps: CommandDeps, line: Line, reply: string | null): Promise<void> {
  const { store, clock, locks, lines, log } = deps;
  const { unit } = line.wire;
  await locks.hold([queueLock(unit)], async () => {
    const turn = await transact(store, async () => {
      const nowMs = clock.nowMs();
      const queue = await Queue.of(store, unit, nowMs);
      const turn: Turn = {
        queue,
        exchanges: line.exchanges.map((exchange) => ({ ...exchange })),
        nowMs,
        toSend: null,
      };
      if (reply !== null) judgeReply(turn, reply);
      confirmByRecords(turn, line);
      const checks = await withdrawOutdated(store, unit, queue);
      if (lines.of(unit) === line) chooseNext(turn, line);
      return succeed({ result: turn, changes: [queue.change(), { checks, writes: [] }] });
    });
    if (turn.ok) act(deps, line, turn.value);
  }).catch((cause: unknown) => {
    log.error("commands.failed", cause, { unitId: unit.unitId });
    lines.lookAgain(line, clock.nowMs() + SECOND_MS);
  });
}

/** Replies carry no id. One goes to a command that it fulfils before one that it fails, and to the newest of those. */
function judgeReply(turn: Turn, text: string): void {
  const { queue, exchanges, nowMs } = turn;
  const judged = exchanges.flatMap((exchange) => {
    const command = queue.open.find(({ number }) => number === exchange.number);
    const verdict: Verdict = exchange.sentAtMs === null ? null : exchange.steps[0]?.judge(text) ?? null;
    return command && verdict ? { exchange, command, verdict } : [];
  });
  const fit = judged.findLast(({ verdict }) => verdict === "done") ?? judged.at(-1);
  if (!fit) return;
  const { exchange, command, verdict } = fit;
  if (verdict === "done") {
    const [step, ...planned] = exchange.steps;
    // What is displaced is thus on disk before the step that displaces it is sent.
    const sequel = step?.sequel?.(text, queue.displaced);
    if (sequel) queue.displaced = sequel.displaced;
    const steps = [...sequel?.steps ?? [], ...planned];
    if (steps.length > 0) return void Object.assign(exchange, { steps, sentAtMs: null });
  }
  const reply = text.replaceAll(/[\p{Cc}\s]+/gu, " ").trim().slice(0, MAX_REPLY_LENGTH);
  settle(queue, {
    ...command,
    stage: verdict === "done" ? "confirmed" : verdict,
    answeredAtMs: nowMs,
    reply,
  });
}

/** A tracker says nothing when it finally does what it put off, but its records show the output. */
function confirmByRecords({ queue, nowMs }: Turn, { outputs }: Line): void {
  for (const command of queue.open) {
    const { order, stage, sentAtMs } = command;
    const shown = order.kind === "output" && stage === "deferred" && outputs.get(order.output);
    if (shown && shown.on === order.on && shown.atMs >= (sentAtMs ?? Infinity)) {
      settle(queue, { ...command, stage: "confirmed", answeredAtMs: nowMs, reply: null });
    }
  }
}

/** An output that has since become an immobiliser must not be cut at speed, nor a car by those now locked out. */
async function withdrawOutdated(store: Store, ref: UnitRef, queue: Queue): Promise<Deno.AtomicCheck[]> {
  if (!queue.open.some(({ order }) => order.kind === "output" && order.on)) return [];
  const entry = await storedUnit(store, ref);
  if (!entry.value) return [];
  const { outputs, lock } = entry.value;
  queue.cancel(({ order, stage, createdAtMs, byName }) => {
    if (order.kind !== "output" || !order.on || !outputs[order.output]?.immobiliser) return false;
    const isShutOut = lock !== null && createdAtMs <= lock.atMs && byName !== lock.name;
    return stage !== "deferred" && (!order.immobiliser || isShutOut);
  });
  return [entry];
}

/** Replies come in order, so an earlier command on the same subject will get none now. */
function settle(queue: Queue, command: Command): void {
  queue.update(command);
  const isEarlier = (other: Command): boolean =>
    other.number < command.number && isSameSubject(other, command);
  for (const earlier of queue.open.filter(isEarlier)) {
    const isUndone = earlier.stage === "deferred" && command.stage === "confirmed";
    if (isUndone) queue.update({ ...earlier, stage: "cancelled" });
  }
  queue.cancel(isEarlier);
}

function chooseNext(turn: Turn, line: Line): void {
  const { queue, nowMs } = turn;
  turn.exchanges = turn.exchanges.filter((exchange) =>
    queue.open.some(({ number }) => number === exchange.number)
  );
  if (inFlight(turn)) return;
  for (const command of queue.open) {
    const begun = turn.exchanges.find(({ number }) => number === command.number);
    if (command.stage === "deferred" || (begun && begun.sentAtMs !== null)) continue;
    const isOvertaken = queue.open.some((later) =>
      later.number > command.number && later.stage !== "queued" && isSameSubject(later, command)
    );
    if (isOvertaken || (!begun && command.attempts >= MAX_ATTEMPTS)) {
      queue.update({ ...command, stage: "unanswered" });
      continue;
    }
    const steps = begun?.steps ?? line.wire.dialect.stepsOf(command.order, queue.displaced);
    if (!steps) {
      queue.update({ ...command, stage: "unavailable" });
      continue;
    }
    if (steps.length === 0) {
      settle(queue, { ...command, stage: "confirmed", answeredAtMs: nowMs });
      continue;
    }
    if (isCut(command.order) && !showsStandstill(line, nowMs)) continue;
    if (!begun) queue.update({ ...command, stage: "sent", attempts: command.attempts + 1, sentAtMs: nowMs });
    turn.exchanges = [
      ...turn.exchanges.filter((exchange) => exchange !== begun),
      { number: command.number, steps, sentAtMs: nowMs },
    ];
    turn.toSend = steps[0]?.text ?? null;
    return;
  }
}

function act({ lines }: CommandDeps, line: Line, turn: Turn): void {
  const { queue, exchanges, nowMs, toSend } = turn;
  const { wire } = line;
  line.exchanges = exchanges;
  if (toSend !== null) wire.send(toSend);

  const flying = inFlight(turn);
  const heldCut = queue.open.find(({ order, stage, number }) =>
    isCut(order) && stage !== "deferred" && !exchanges.some((exchange) => exchange.number === number)
  );
  line.awaitsRecord = heldCut !== undefined || queue.open.some(({ stage }) => stage === "deferred");
  if (flying) return lines.lookAgain(line, (flying.sentAtMs ?? nowMs) + CONFIRMATION_WAIT_MS);
  if (!heldCut) return;
  if (nowMs - line.askedForRecordAtMs >= ASK_FOR_RECORD_EVERY_MS) {
    line.askedForRecordAtMs = nowMs;
    if (wire.dialect.askForRecord) wire.send(wire.dialect.askForRecord);
  }
  lines.lookAgain(line, Math.min(line.askedForRecordAtMs + ASK_FOR_RECORD_EVERY_MS, expiresAtMs(heldCut)));
}

function inFlight({ queue, exchanges, nowMs }: Turn): Exchange | undefined {
  return exchanges.find(({ number, sentAtMs }) =>
    sentAtMs !== null && nowMs - sentAtMs < CONFIRMATION_WAIT_MS &&
    queue.open.some((command) => command.number === number && command.stage === "sent")
  );
}

/** Without a fix, as in a garage or a tunnel, only an engine that is off will do. */
function showsStandstill({ newest: record, movedAtMs }: Line, nowMs: number): boolean {
  if (!record || Math.abs(nowMs - record.atMs) > STANDSTILL_EVIDENCE_MS) return false;
  const speedKmh = record.fix?.speedKmh ?? null;
  return speedKmh === null
    ? record.ignition === false && record.signals.moving !== 1 && record.atMs - movedAtMs >= COASTING_MS
    : speedKmh <= STANDSTILL_KMH;
}

function isSameSubject(a: Command, b: Command): boolean {
  return subjectOf(a.order) === subjectOf(b.order);
}
