import type { ReactElement } from "react";
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import { BULK_RESULTS, type BulkAction, type BulkProgress, type BulkResult } from "@/domain/bulk/mod.ts";
import { Badge, type Tone } from "../Badge.tsx";
import { orderText } from "./commands.tsx";

export const RESULT_LOOKS: Record<BulkResult, [MessageKey, Tone]> = {
  done: ["Done", "good"],
  waiting: ["Waiting", "pending"],
  no_reply: ["NoReply", "caution"],
  refused: ["Refused", "bad"],
  failed: ["Failed", "bad"],
  cancelled: ["Cancelled", "plain"],
};

export function actionText(action: BulkAction, t: Translate): string {
  if (action.kind === "sendInterval") return orderText(action, t);
  if (action.kind === "output") return orderText({ ...action, immobiliser: false }, t);
  if (action.kind === "profile") return `${t("FeatureProfile")}: ${action.name}`;
  const item = `${t(action.kind === "tag" ? "Tag" : "Department")}: ${action.name}`;
  return action.remove ? t("TakenAway", { item }) : item;
}

export function TaskProgress(
  { task: { counts, units }, t }: { task: BulkProgress; t: Translate },
): ReactElement {
  return (
    <div class="task-progress">
      <progress max={units} value={counts.done} aria-label={t("DoneOf", { done: counts.done, units })} />
      <p>
        {BULK_RESULTS.filter((result) => counts[result] > 0).map((result) => (
          <Badge key={result} tone={RESULT_LOOKS[result][1]}>
            {t(RESULT_LOOKS[result][0])}: {counts[result]}
          </Badge>
        ))}
      </p>
    </div>
  );
}
