// How commands are worded. Only the tracker's confirmation is ever shown as success.
import type { ReactElement } from "react";
import { type Action, submit } from "@/adapters/http/form-page.ts";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import {
  cancelCommand,
  type CommandStage,
  type CommandState,
  type CommandStatus,
  CUT_LIFETIME_MS,
  isCut,
  type Order,
  repeatCommand,
} from "@/domain/commands/mod.ts";
import { SECONDS_IN } from "@/domain/hardware/mod.ts";
import { hasAccess } from "@/domain/kernel/mod.ts";
import { Badge, type Tone } from "../Badge.tsx";
import { ActionButton } from "../forms/Forms.tsx";
import { FEATURE_LABELS } from "./labels.ts";

const STATUS_LOOKS: Record<CommandStatus, [MessageKey, Tone]> = {
  waiting: ["WaitingForConfirmation", "pending"],
  confirmed: ["Confirmed", "good"],
  no_reply: ["NoReply", "caution"],
  refused: ["Refused", "bad"],
};

const NEVER_SENT: Partial<Record<CommandStage, MessageKey>> = {
  expired: "Expired",
  cancelled: "Cancelled",
  unavailable: "Unavailable",
};

export const INTERVAL_UNIT_LABELS = { sec: "Seconds", min: "Minutes", hour: "Hours" } as const;

/** Every page that shows `CommandProgress` with its buttons has these. */
export const COMMAND_ACTIONS: Record<string, Action<PortalState>> = {
  cancelCommand: submit(cancelCommand, null),
  repeatCommand: submit(repeatCommand, null),
};

interface CommandProgressProps {
  command: CommandState;
  state: PortalState;
  /** For the last command on its subject: offers to withdraw it, or to send it again. */
  withButton?: boolean;
}

export function CommandProgress({ command, state, withButton }: CommandProgressProps): ReactElement {
  const { t, actor, deps } = state;
  const { id, status, stage, reply, answeredAtMs } = command;
  const [label, tone] = STATUS_LOOKS[status];
  const moment = (atMs: number): string => formatOf(state).moment(atMs, deps.clock.nowMs());
  const explanation = explanationOf(command);
  const offer = !withButton || !hasAccess(actor, "editUnits")
    ? null
    : stage === "queued"
    ? ["cancelCommand", "Withdraw"] as const
    : status === "refused" || status === "no_reply"
    ? ["repeatCommand", "SendAgain"] as const
    : null;
  return (
    <div class="command">
      <p>
        <Badge tone={stage === "cancelled" ? "plain" : tone}>{t(NEVER_SENT[stage] ?? label)}</Badge>{" "}
        {status === "confirmed" && answeredAtMs !== null && <small>{moment(answeredAtMs)}</small>}
        {explanation && (
          <small>{t(explanation, { time: moment(command.createdAtMs + CUT_LIFETIME_MS) })}</small>
        )} {reply && status !== "confirmed" && (
          <small>
            <q>{reply}</q>
          </small>
        )}
      </p>
      {offer && <ActionButton values={{ action: offer[0], id }}>{t(offer[1])}</ActionButton>}
    </div>
  );
}

function explanationOf({ stage, status, order }: CommandState): MessageKey | null {
  if (stage === "queued" && isCut(order)) return "WaitsForStandstill";
  if (stage === "queued") return status === "waiting" ? null : "NotDeliveredYet";
  if (stage === "deferred") return isCut(order) ? "CutHeldByTracker" : "DeferredByTracker";
  if (stage === "expired") return "NeverDelivered";
  if (stage === "unavailable") return "TrackerCannot";
  return status === "no_reply" ? "NotConfirmedIn90Seconds" : null;
}

export function orderText(order: Order, t: Translate): string {
  const state = "on" in order ? t(order.on ? "On" : "Off") : "";
  switch (order.kind) {
    case "output":
      return `DOUT${order.output}: ${
        order.immobiliser ? t(order.on ? "CutEngine" : "RestoreEngine") : state
      }`;
    case "sendInterval":
      return `${t("SendInterval")}: ${intervalText(order.seconds, t)}`;
    case "recommended":
      return t("RecommendedSettings");
    case "bluetooth":
      return `${t("Bluetooth")}: ${state}`;
    case "sensor":
      return `${t("SensorSlot", { slot: order.slot })}: ${order.mac ?? t("Off")}`;
    case "reportingLimit":
      return t(order.on ? "FasterReporting" : "ReportingRestored");
    case "guard":
      return `${t("Guard")}: ${state}`;
    case "carBenefit":
      return t("CarBenefit");
    default:
      return `${t(FEATURE_LABELS[order.kind][0])}: ${state}`;
  }
}

/** In the largest unit that it is a whole number of. */
export function intervalValues(seconds: number): { interval: number; intervalUnit: keyof typeof SECONDS_IN } {
  const intervalUnit = (["hour", "min"] as const).find((unit) => seconds % SECONDS_IN[unit] === 0) ?? "sec";
  return { interval: seconds / SECONDS_IN[intervalUnit], intervalUnit };
}

export function intervalText(seconds: number, t: Translate): string {
  const { interval: count, intervalUnit } = intervalValues(seconds);
  return t(({ sec: "SecondCount", min: "MinuteCount", hour: "HourCount" } as const)[intervalUnit], { count });
}
