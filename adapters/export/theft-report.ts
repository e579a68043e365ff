import { Download } from "@/adapters/http/download.ts";
import { type Language, LOCALES, translator } from "@/adapters/i18n/mod.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import { formatFor } from "@/components/format.ts";
import { positionFacts, reportSections } from "@/components/theft/facts.ts";
import type { UserActor } from "@/domain/kernel/mod.ts";
import { findSubsite } from "@/domain/sites/mod.ts";
import type { TheftReport } from "@/domain/theft/mod.ts";
import { pdfBrandOf } from "./pdf/brand.ts";

export const PDF_MEDIA_TYPE = "application/pdf";

export async function theftReportPdf(
  deps: Deps,
  { subsiteId, accountName, timeZone, distanceUnit }: UserActor,
  report: TheftReport,
  language: Language,
): Promise<Download> {
  const { unit } = report;
  const t = translator(language);
  const format = formatFor({ locale: LOCALES[language], timeZone, distanceUnit });
  const createdAtMs = deps.clock.nowMs();
  const title = `${t("TheftReport")}: ${unit.name}`;
  const { factSheet } = await import("./pdf/fact-sheet.ts");
  const bytes = await factSheet({
    ...{
      title,
      language,
      createdAtMs,
      footer: `${accountName} · ${format.moment(createdAtMs, null)} · ${
        t("TheftTimesIn", { zone: timeZone })
      }`,
    },
    brand: await pdfBrandOf(deps.store, await findSubsite(deps, subsiteId)),
  }, {
    sections: [
      { heading: t("LastKnownPosition"), facts: positionFacts(report, t, format), notes: [] },
      ...reportSections(report, t, format),
    ],
    pictures: await Promise.all(report.pictures.map(({ id }) => deps.pictures.read(unit.accountId, id))),
    unreadable: t("NotAPicture"),
  });
  return new Download({ name: title, extension: "pdf", mediaType: PDF_MEDIA_TYPE }, bytes);
}
