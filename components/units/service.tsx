import type { ReactElement } from "react";
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import type { Due, DueState } from "@/domain/service/mod.ts";
import { Badge, type Tone } from "../Badge.tsx";
import type { Format } from "../format.ts";

const DUE_LOOKS: Record<DueState, [MessageKey, Tone]> = {
  overdue: ["Overdue", "bad"],
  soon: ["DueSoon", "caution"],
  ok: ["NotDue", "good"],
};

export function DueBadge({ due, t }: { due: Due; t: Translate }): ReactElement {
  const [label, tone] = DUE_LOOKS[due.state];
  return <Badge tone={tone}>{t(label)}</Badge>;
}

export function dueName({ interval }: Due, t: Translate): string {
  return interval?.name ?? t("Inspection");
}

export function dueText({ dueOn, leftM, hoursLeft }: Due, format: Format, t: Translate): string {
  const left = (amount: number, text: string): string =>
    t(amount < 0 ? "AmountOver" : "AmountLeft", { amount: text });
  return [
    dueOn && format.date(dueOn),
    leftM !== null && left(leftM, format.wholeDistance(Math.abs(leftM))),
    hoursLeft !== null && left(hoursLeft, format.hours(Math.abs(hoursLeft))),
  ].filter(Boolean).join(" · ");
}
