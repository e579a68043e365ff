// `fileUrl` is where the report's PDF, trail and pictures are had, by its owner or by the police.
import type { ReactElement, ReactNode } from "react";
import type { Translate } from "@/adapters/i18n/mod.ts";
import type { TheftReport } from "@/domain/theft/mod.ts";
import { Facts } from "../Facts.tsx";
import type { Format } from "../format.ts";
import { Icon } from "../Icon.tsx";
import { downloadIcon } from "../icons.ts";
import { withQuery } from "../links.ts";
import { Section } from "../Section.tsx";
import { reportSections } from "./facts.ts";

interface Props {
  report: TheftReport;
  fileUrl: string;
  t: Translate;
}

export function ReportView({ format, ...props }: Props & { format: Format }): ReactElement {
  const { report, t } = props;
  return (
    <>
      {reportSections(report, t, format).map(({ heading, facts, notes }) => (
        <Section key={heading} heading={heading}>
          {facts.length > 0 && <Facts facts={facts} />}
          {notes.length > 0 && (
            <div class="theft-notes">
              <Facts facts={notes} />
            </div>
          )}
        </Section>
      ))}
      {report.pictures.length > 0 && (
        <Section heading={t("ObjectPictures")}>
          <Pictures {...props} />
        </Section>
      )}
    </>
  );
}

export function Pictures(
  { report, fileUrl, t, beside }: Props & { beside?(id: string, name: string): ReactNode },
): ReactElement {
  return (
    <ul class="pictures">
      {report.pictures.map(({ id }, index) => {
        const [address, name] = [
          withQuery(fileUrl, { part: "picture", id }),
          t("PictureNumber", { number: index + 1 }),
        ];
        return (
          <li key={id}>
            <a href={address}>
              <img src={address} alt={name} loading="lazy" />
            </a>
            {beside?.(id, name)}
          </li>
        );
      })}
    </ul>
  );
}

export function PdfLink({ fileUrl, t }: Omit<Props, "report">): ReactElement {
  return (
    <a class="button" href={withQuery(fileUrl, { part: "pdf" })} download>
      <Icon of={downloadIcon} />
      {t("TheftReportAsPdf")}
    </a>
  );
}
