import type { ReactElement } from "react";
import { formatOf, type SignedInState } from "@/adapters/http/page-state.ts";
import type { Contact } from "@/domain/hardware/mod.ts";
import { PARKED_SILENCE_MS } from "@/domain/live/mod.ts";
import { Badge } from "../Badge.tsx";

export function ContactBadge(
  { contact: { online, lastContactMs }, state }: { contact: Contact; state: SignedInState },
): ReactElement {
  const { t, deps } = state;
  if (online) return <Badge tone="good">{t("Online")}</Badge>;
  if (lastContactMs === null) return <Badge>{t("NeverHeard")}</Badge>;
  const nowMs = deps.clock.nowMs();
  return (
    <Badge tone={nowMs - lastContactMs > PARKED_SILENCE_MS ? "caution" : "plain"}>
      {t("HeardAt", { time: formatOf(state).moment(lastContactMs, nowMs) })}
    </Badge>
  );
}
