import type { ReactElement } from "react";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import type { LoggedChange, TripChange } from "@/domain/trips/mod.ts";
import type { Format } from "../format.ts";
import { deciderText, typeText } from "./words.ts";

const EVENT_LABELS: Record<NonNullable<TripChange["event"]>, MessageKey> = {
  added: "AddedByHand",
  checkedIn: "CheckedInFromHere",
  attested: "Attested",
  unlocked: "Unlocked",
};

export function TripHistory(
  { history, state }: { history: LoggedChange[]; state: PortalState },
): ReactElement {
  const { t } = state;
  const format = formatOf(state);
  if (history.length === 0) return <p>{t("NoChangesYet")}</p>;
  return (
    <ol class="rows">
      {history.toReversed().map((logged) => {
        const text = changeTexts(logged, format, t).join(" · ");
        return (
          <li key={logged}>
            <span>
              {logged.undone ? <s>{text}</s> : text}
              <small>{logged.userName} · {format.moment(logged.atMs, null)}</small>
            </span>
          </li>
        );
      })}
    </ol>
  );
}

export function changeTexts({ change, driverName }: LoggedChange, format: Format, t: Translate): string[] {
  const { type, kind = null, ruling, cut, event } = change;
  const named = (label: MessageKey, value: string | null | undefined): string | false =>
    value !== undefined && (value !== null || event !== "added") && `${t(label)}: ${value ?? "–"}`;
  return [
    event && t(EVENT_LABELS[event]),
    type && typeText({ type, kind }, t),
    ruling && `${deciderText({ decidedBy: ruling.by }, t)} → ${typeText(ruling, t)}`,
    named("Purpose", change.purpose),
    named("Visited", change.visited),
    named("Project", change.project && change.project.name),
    named("Note", change.note),
    named("Driver", change.driverId && driverName),
    named("StartAddress", change.startAddress?.text),
    named("StopAddress", change.stopAddress?.text),
    named("Gap", change.gapNote),
    cut ? t("SplitAt", { time: format.time(cut.atMs) }) : change.merged === false && t("Unmerged"),
    (change.merged || change.uncutAtMs !== undefined) && t("Merged"),
    change.undoes && t("UndidChange"),
  ].filter((text) => typeof text === "string");
}
