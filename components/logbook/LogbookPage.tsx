import type { ReactElement, ReactNode } from "react";
import type { PortalState } from "@/adapters/http/page-state.ts";
import type { MessageKey } from "@/adapters/i18n/mod.ts";
import { hasAccess } from "@/domain/kernel/mod.ts";
import { Stylesheet } from "../Stylesheet.tsx";
import { PATHS } from "../links.ts";
import { Tabs } from "../Tabs.tsx";
import { BackLink } from "../units/FleetPage.tsx";
import { UndoToast } from "./UndoToast.tsx";

interface FrameProps {
  state: PortalState;
  url: URL;
  narrow?: boolean;
  children: ReactNode;
}

export function LogbookTabs({ state: { t, actor }, url }: Pick<FrameProps, "state" | "url">): ReactElement {
  const tabs: [path: string, label: MessageKey][] = [
    [PATHS.tripLog, "Trips"],
    [PATHS.review, "Review"],
    [PATHS.months, "Months"],
  ];
  if (actor.administrator) tabs.push([PATHS.attest, "Attest"]);
  if (hasAccess(actor, "editUnits")) tabs.push([PATHS.importHistory, "ImportHistory"]);
  tabs.push([PATHS.accessLog, "AccessLog"]);
  return <Tabs label={t("TripLog")} url={url} tabs={tabs.map(([path, label]) => [path, t(label)])} />;
}

/** The frame of the pages that share the trip log's entry in the menu. */
export function LogbookPage({ state, url, narrow, children }: FrameProps): ReactElement {
  return (
    <div class={narrow ? "page page-narrow" : "page"}>
      <Stylesheet of="logbook" />
      <LogbookTabs state={state} url={url} />
      {children}
    </div>
  );
}

/** The frame of a page that one of those leads to. */
export function LogbookDetail(
  { state: { t }, url, back, heading, children }: FrameProps & { back: string; heading: ReactNode },
): ReactElement {
  return (
    <div class="page page-narrow">
      <Stylesheet of="logbook" />
      <div class="detail-heading">
        <BackLink to={back} label={t("Back")} />
        {heading}
      </div>
      {children}
      <UndoToast url={url} t={t} />
    </div>
  );
}
