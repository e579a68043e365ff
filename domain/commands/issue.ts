// How operations put orders in a queue, and what people can do with a command afterwards.
import { z } from "zod";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  type Change,
  idInput,
  listPage,
  operation,
  optionalFlag,
  type Outcome,
  pagingInput,
  type Prepared,
  refuse,
  type Store,
  succeed,
  transact,
  type UnitRef,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { findUnit, findUnitEntry, type Unit, unitChange, type UnitKey } from "@/domain/units/mod.ts";
import { BY_ALARM, type Command, type CommandState, stateOf } from "./command.ts";
import type { CommandDeps } from "./dispatch.ts";
import { type Order, subjectOf } from "./order.ts";
import { keys, Queue } from "./queue.ts";

/** What is to be done to a unit, in one commit. */
export interface Plan {
  orders?: Order[];
  /** The unit as it should be afterwards, if it changes. */
  unit?: Unit;
  changes?: Change[];
}

export type Planner = (unit: Unit, queue: Queue) => Outcome<Plan> | Promise<Outcome<Plan>>;

export async function carryOut(
  deps: CommandDeps,
  actor: UserActor,
  key: UnitKey,
  planner: Planner,
): Promise<Outcome<CommandState[]>> {
  const done = await transact(deps.store, () => preparePlan(deps, actor, key, planner));
  if (!done.ok) return done;
  deps.lines.wake(done.value.unit);
  return succeed(done.value.commands.map((command) => stateOf(command, deps.clock.nowMs())));
}

/** The caller wakes the unit's line after the commit. */
export async function preparePlan(
  { store, clock }: CommandDeps,
  actor: UserActor,
  key: UnitKey,
  planner: Planner,
): Promise<Outcome<Prepared<{ unit: Unit; commands: Command[] }>>> {
  const entry = await findUnitEntry(store, actor, key);
  if (!entry.ok) return entry;
  const before = entry.value.value;
  const queue = await Queue.of(store, before, clock.nowMs());
  const plan = await planner(before, queue);
  if (!plan.ok) return plan;
  const { orders = [], unit = before, changes = [] } = plan.value;
  const couldSlowIt = unit.theft && unit.tracker === before.tracker &&
    orders.some(({ kind }) => kind === "sendInterval" || kind === "recommended");
  if (couldSlowIt && unit.theft?.startedBy) return refuse("invalid", "UnitInTheftMode");
  const commands = queue.add(unit, orders, actor.name);
  if (!commands.ok) return commands;
  // A theft mode that a zone has started may be private, so a refusal would tell of it. Its limit is set again instead.
  const limit = couldSlowIt && queue.setting("reportingLimit").latest?.order;
  if (limit) queue.add(unit, [limit], BY_ALARM);
  const ofUnit: Change = unit === before
    ? { checks: [entry.value], writes: [] }
    : unitChange(unit, entry.value);
  return succeed({
    result: { unit, commands: commands.value },
    changes: [ofUnit, queue.change(), ...changes],
  });
}

export const listCommands = operation({
  access: "user",
  input: z.object({ imei: imeiInput, newestFirst: optionalFlag, ...pagingInput }),
  async run({ store, clock }: CommandDeps, actor, { imei, newestFirst: reverse, ...paging }) {
    const unit = await findUnit(store, actor, imei);
    if (!unit.ok) return unit;
    const prefix = keys.commands(unit.value);
    const commands = await listPage<Command>(store, { prefix }, { ...paging, reverse });
    // What an alarm has set off would tell of the alarm, which may be private.
    return succeed(
      commands.filter(({ byName }) => byName !== BY_ALARM).map((command) => stateOf(command, clock.nowMs())),
    );
  },
});

const commandInput = z.object({ imei: imeiInput, id: idInput });

/** Only one that has not left the server. */
export const cancelCommand = operation({
  access: "editUnits",
  input: commandInput,
  run: (deps: CommandDeps, actor, { imei, id }) =>
    carryOut(deps, actor, { imei }, (_unit, queue) => {
      if (!queue.open.some((command) => command.id === id && command.stage === "queued")) {
        return refuse("invalid", "CommandAlreadySent");
      }
      queue.cancel((command) => command.id === id);
      return succeed({});
    }),
});

/** Only the last command on its subject, or it would undo what was asked since. */
export const repeatCommand = operation({
  access: "editUnits",
  input: commandInput,
  run: (deps: CommandDeps, actor, { imei, id }) =>
    carryOut(deps, actor, { imei }, (unit, queue) => {
      const order = queue.wanted.find((order) => queue.setting(subjectOf(order)).latest?.id === id);
      if (!order) return refuse("invalid", "CommandSuperseded");
      if (order.kind === "sendInterval" && !actor.maySetSendInterval) {
        return refuse("forbidden", "SendIntervalLocked");
      }
      queue.cancel((command) => command.id === id);
      // The output may have been marked as an immobiliser since.
      return succeed({
        orders: [order.kind === "output" ? outputOrder(unit, order.output, order.on) : order],
      });
    }),
});

export function outputOrder({ outputs }: Unit, output: 1 | 2 | 3, on: boolean): Order {
  return { kind: "output", output, on, immobiliser: outputs[output]?.immobiliser ?? false };
}

/** KV reads ten keys at a time. */
const KEYS_IN_A_READ = 10;

export async function commandsByNumber(
  store: Store,
  wanted: readonly { unit: UnitRef; number: number }[],
  nowMs: number,
): Promise<(CommandState | null)[]> {
  const reads = Array.from({ length: Math.ceil(wanted.length / KEYS_IN_A_READ) }, (_, index) => {
    const some = wanted.slice(index * KEYS_IN_A_READ, (index + 1) * KEYS_IN_A_READ);
    return store.getMany<Command[]>(some.map(({ unit, number }) => keys.command(unit, number)));
  });
  return (await Promise.all(reads)).flat().map(({ value }) => value && stateOf(value, nowMs));
}
