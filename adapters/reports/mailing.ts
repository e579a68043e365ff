import { fileNameOf } from "@/adapters/http/download.ts";
import { refusalText } from "@/adapters/http/answers.ts";
import { translator } from "@/adapters/i18n/mod.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import { type ComposeMail, sendMailings } from "@/domain/reports/mod.ts";
import { REPORTS } from "./catalogue.ts";
import { cellFormat } from "./cells.ts";
import { fileOf } from "./files.ts";
import { reportPath } from "./parts.ts";

/** Mail servers commonly refuse 10 MB, and encoding adds a third. */
const MAX_ATTACHMENT_MB = 7;

export function mailReports(deps: Deps, stop: AbortSignal): Promise<void> {
  const compose: ComposeMail = async (actor, { report: id, format, choice }, range) => {
    const t = translator(actor.language);
    const reader = { deps, actor, t, language: actor.language };
    const { text } = cellFormat(reader, "");
    const values = { report: t(REPORTS[id].title), from: text(range.from, "day"), to: text(range.to, "day") };
    const path = reportPath(id, { ...choice, ...range });
    const withoutFile = (message: string): Awaited<ReturnType<ComposeMail>> => ({
      template: "ReportWithoutFile",
      values: { ...values, message },
      path,
    });

    const report = await REPORTS[id].open(reader, { ...choice, ...range });
    const file = report.ok ? fileOf(report.value, reader, { format }) : report;
    if (!file.ok) return withoutFile(refusalText(file, t));
    const pieces: Uint8Array[] = [];
    let length = 0;
    for await (const piece of file.value.content) {
      stop.throwIfAborted();
      if ((length += piece.length) > MAX_ATTACHMENT_MB * 1e6) {
        return withoutFile(t("ReportTooLargeToMail", { max: MAX_ATTACHMENT_MB }));
      }
      pieces.push(piece);
    }
    const bytes = await new Blob(pieces as BlobPart[]).bytes();
    const attachment = { fileName: fileNameOf(file.value), mediaType: file.value.mediaType, bytes };
    return { template: "Report", values, path, attachment };
  };
  return sendMailings(deps, stop, compose);
}
