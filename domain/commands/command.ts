import { DAY_MS, MINUTE_MS, SECOND_MS } from "@/domain/kernel/mod.ts";
import { isCut, type Order } from "./order.ts";

export const CONFIRMATION_WAIT_MS = 90 * SECOND_MS;

/** Whoever asked for a cut has long since stopped watching, and the vehicle may be anywhere. */
export const CUT_LIFETIME_MS = 15 * MINUTE_MS;
const COMMAND_LIFETIME_MS = 7 * DAY_MS;

/** The first three are open. `deferred`: the tracker has answered that it will do it later. */
export const COMMAND_STAGES = [
  "queued",
  "sent",
  "deferred",
  "confirmed",
  "refused",
  "unanswered",
  "expired",
  "cancelled",
  "unavailable",
] as const;
export type CommandStage = typeof COMMAND_STAGES[number];

export const COMMAND_STATUSES = ["waiting", "confirmed", "no_reply", "refused"] as const;
export type CommandStatus = typeof COMMAND_STATUSES[number];

export interface Command {
  id: string;
  /** Its place among the unit's commands. */
  number: number;
  order: Order;
  byName: string;
  createdAtMs: number;
  stage: CommandStage;
  attempts: number;
  /** When the last attempt began. */
  sentAtMs: number | null;
  answeredAtMs: number | null;
  /** The tracker's own words. */
  reply: string | null;
}

/** A command as it stands at some moment. */
export interface CommandState extends Command {
  status: CommandStatus;
}

export function isOpen({ stage }: Command): boolean {
  return stage === "queued" || stage === "sent" || stage === "deferred";
}

/** A cut that the tracker has put off is still in the tracker, so it stays in view as long as any command. */
export function expiresAtMs({ order, stage, createdAtMs }: Command): number {
  return createdAtMs + (isCut(order) && stage !== "deferred" ? CUT_LIFETIME_MS : COMMAND_LIFETIME_MS);
}

/** Time alone closes a command, also while its tracker is away and nothing is written. */
export function lapsed(command: Command, nowMs: number): Command {
  if (!isOpen(command) || nowMs < expiresAtMs(command) || isAwaitingReply(command, nowMs)) return command;
  return { ...command, stage: command.stage === "queued" ? "expired" : "unanswered" };
}

export function stateOf(stored: Command, nowMs: number): CommandState {
  const command = lapsed(stored, nowMs);
  const state = { ...command, status: statusOf(command, nowMs) };
  // A guard's zone, which the tracker also repeats in its reply, may be where a private trip ended.
  return state.order.kind === "guard"
    ? { ...state, order: { ...state.order, zone: null }, reply: null }
    : state;
}

function statusOf(command: Command, nowMs: number): CommandStatus {
  switch (command.stage) {
    case "queued":
      return isCut(command.order) || nowMs - command.createdAtMs < CONFIRMATION_WAIT_MS
        ? "waiting"
        : "no_reply";
    case "sent":
      return isAwaitingReply(command, nowMs) ? "waiting" : "no_reply";
    case "deferred":
      return "waiting";
    case "confirmed":
      return "confirmed";
    case "unanswered":
      return "no_reply";
    default:
      return "refused";
  }
}

function isAwaitingReply({ stage, sentAtMs }: Command, nowMs: number): boolean {
  return stage === "sent" && nowMs - (sentAtMs ?? 0) < CONFIRMATION_WAIT_MS;
}

/** The server issues a command in this name when a unit leaves a zone. */
export const BY_ALARM = "";
