import type { ReactElement, ReactNode } from "react";
import type { PortalState } from "@/adapters/http/page-state.ts";
import type { getChannels } from "@/domain/alerts/mod.ts";
import type { ValueOf } from "@/domain/kernel/mod.ts";
import { PATHS } from "../links.ts";
import { Notice } from "../Notice.tsx";
import { Stylesheet } from "../Stylesheet.tsx";
import { Tabs } from "../Tabs.tsx";

/** The frame of the list of alarms and of a user's own settings. */
export function AlarmsPage(
  { state: { t }, url, children }: { state: PortalState; url: URL; children: ReactNode },
): ReactElement {
  return (
    <div class="page page-narrow">
      <Stylesheet of="alarms" />
      <Tabs
        label={t("Alarms")}
        url={url}
        tabs={[[PATHS.alarms, t("Alarms")], [PATHS.ownAlarms, t("MyAlarms")]]}
      />
      {children}
    </div>
  );
}

/** Says which channels will carry nothing. */
export function ChannelNotices(
  { setup: { channels, smsCredit }, state: { t, subsite } }: {
    setup: ValueOf<typeof getChannels>;
    state: PortalState;
  },
): ReactElement | null {
  const notes = [
    !channels.email && t("MailNotConfigured"),
    subsite.showPhones && (channels.sms ? smsCredit === 0 && t("NoSmsCredits") : t("SmsNotConfigured")),
    !channels.push && t("PushNotConfigured"),
  ].filter(Boolean);
  return notes.length > 0 ? <Notice kind="warning">{notes.join(" ")}</Notice> : null;
}
