// The police's page. A link's code stands in for a login.
import { valueOrErrorPage } from "@/adapters/http/answers.ts";
import { define, formatOf, mapSettingsOf, type PortalState } from "@/adapters/http/page-state.ts";
import { textsFor } from "@/adapters/i18n/mod.ts";
import { page } from "@/adapters/web/mod.ts";
import { Facts } from "@/components/Facts.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { KeepLive, Live } from "@/components/Live.tsx";
import { Section } from "@/components/Section.tsx";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { positionFacts } from "@/components/theft/facts.ts";
import { PdfLink, ReportView } from "@/components/theft/ReportView.tsx";
import type { UserActor } from "@/domain/kernel/mod.ts";
import { getTheftReport, openPoliceLink, type TheftReport } from "@/domain/theft/mod.ts";
import TheftMap, { THEFT_MAP_TEXTS } from "@/islands/TheftMap.tsx";

type Data = { report: TheftReport; maker: UserActor } | null;

export const handler = define.handlers<Data>({
  async GET({ state, url }) {
    const link = await openPoliceLink(state.deps, url.searchParams.get("_c") ?? "");
    state.title = state.t("TheftReport");
    if (!link.ok) return page(null, { status: 404 });
    const { actor: maker, imei } = link.value;
    const report = valueOrErrorPage(await getTheftReport(state.deps, maker, { imei }));
    state.title = state.t("StolenUnit", { name: report.unit.name });
    return page({ report, maker });
  },
});

export default define.page<Data>(function Stolen({ data, state, url }) {
  const { t, title } = state;
  if (!data) {
    return (
      <div class="panel card">
        <h1>{title}</h1>
        <p>{t("PoliceLinkDead")}</p>
      </div>
    );
  }
  const { report, maker } = data;
  const asMaker: PortalState = { ...state, actor: maker };
  const format = formatOf(asMaker);
  const code = url.searchParams.get("_c") ?? "";
  const fileUrl = withQuery(PATHS.policeFile, { _c: code });
  return (
    <div class="page page-narrow police">
      <Stylesheet of="alarms" />
      <Stylesheet of="maps" />
      <meta name="robots" content="noindex" />
      <header class="actions">
        <h1>{title}</h1>
        <PdfLink fileUrl={fileUrl} t={t} />
      </header>
      <Section heading={t("LastKnownPosition")} advice={t("PolicePageAdvice", { zone: maker.timeZone })}>
        <TheftMap
          first={report.position}
          trailUrl={withQuery(fileUrl, { part: "trail" })}
          map={{ ...mapSettingsOf(asMaker), outlineQuery: `?_c=${encodeURIComponent(code)}` }}
          texts={textsFor(t, THEFT_MAP_TEXTS)}
        />
        <Live name="position">
          <Facts facts={positionFacts(report, t, format)} />
        </Live>
        <KeepLive url={url} t={t} />
      </Section>
      <ReportView report={report} fileUrl={fileUrl} format={format} t={t} />
    </div>
  );
});
