import { createHash, sign } from "node:crypto";
import { csvOf } from "@/adapters/export/csv.ts";
import { bytesOf, type ZipEntry, zipOf } from "@/adapters/export/zip.ts";
import { reportOf } from "@/adapters/reports/catalogue.ts";
import { cellFormat } from "@/adapters/reports/cells.ts";
import { mainTableOf, type Reader, type Table } from "@/adapters/reports/description.ts";
import { pdfOf, type ReportFile } from "@/adapters/reports/files.ts";
import { TRIP_LOG } from "@/adapters/reports/trip-log.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import { operation, wallClockAt } from "@/domain/kernel/mod.ts";
import { type Audit, collectAudit } from "@/domain/reports/mod.ts";
import { fingerprintOf, MANIFEST, type Manifest, publicPemOf, SIGNATURE, signingKey } from "./signing.ts";
import { auditTables, routesCsv } from "./tables.ts";

/** As `collectAudit`, but it is refused while too many long files are being made. */
export const collectPack = operation({
  access: "seeReports",
  input: collectAudit.input,
  async run(deps: Deps, actor, fields) {
    const audit = await collectAudit(deps, actor, fields);
    return audit.ok ? deps.exports.refusalFor(actor.accountId) ?? audit : audit;
  },
});

export function auditPackOf(audit: Audit, reader: Reader): ReportFile {
  const { unit, year } = audit;
  return {
    name: `${reader.t("AuditPack")} ${unit.registrationNumber ?? unit.name} ${year}`,
    extension: "zip",
    mediaType: "application/zip",
    content: zipOf(signedEntries(audit, reader), reader.deps.clock.nowMs()),
  };
}

/** Each file is hashed as it passes, so the manifest and its signature come last. */
async function* signedEntries(audit: Audit, reader: Reader): AsyncGenerator<ZipEntry> {
  const { deps, actor } = reader;
  const key = await signingKey(deps.store);
  const { name, registrationNumber, imei } = audit.unit;
  const manifest: Manifest = {
    format: 1,
    account: actor.accountName,
    vehicle: { name, registration_number: registrationNumber, imei },
    year: audit.year,
    made_at: new Date(deps.clock.nowMs()).toISOString(),
    made_by: actor.name,
    public_key: publicPemOf(key),
    files: {},
  };
  async function* hashed({ name, content }: ZipEntry): AsyncGenerator<Uint8Array> {
    const hash = createHash("sha256");
    for await (const bytes of bytesOf(content)) {
      hash.update(bytes);
      yield bytes;
    }
    manifest.files[name] = hash.digest("hex");
  }
  for (const entry of entriesOf(audit, reader, fingerprintOf(manifest.public_key))) {
    yield { name: entry.name, content: hashed(entry) };
  }
  const signed = new TextEncoder().encode(`${JSON.stringify(manifest, null, 2)}\n`);
  yield { name: MANIFEST, content: [signed] };
  yield { name: SIGNATURE, content: [sign(null, signed, key)] };
}

function entriesOf(audit: Audit, reader: Reader, fingerprint: string): ZipEntry[] {
  const { t, actor, language } = reader;
  const logbook = reportOf(TRIP_LOG, audit.tripLog, reader);
  const format = cellFormat(reader, logbook.scope.account.currency);
  const tables = auditTables(audit, reader);
  const csv = (name: string, table: Table): ZipEntry => ({
    name: `${name}.csv`,
    content: csvOf(table, format, language),
  });
  const hidden = audit.trips.filter(({ trip }) => !trip.places).length;
  const deleted = ([
    ["AuditPositionsDeleted", audit.positionsDeletedUntilMs],
    ["LogbookDeletedBefore", audit.tripsDeletedUntilMs],
  ] as const).flatMap(([key, atMs]) =>
    atMs === null ? [] : t(key, { at: wallClockAt(atMs, actor.timeZone) })
  );
  const readme = [
    `${t("AuditPack")}: ${
      [audit.unit.name, audit.unit.registrationNumber, audit.year].filter(Boolean).join(", ")
    }`,
    logbook.facts.map((fact) => fact.join(": ")).join("\n"),
    [
      `logbook.pdf, logbook.csv: ${logbook.title}`,
      ...tables.map(({ key, title }) => `${key}.csv: ${title}`),
      `routes.csv: ${t("Routes")}`,
    ].join("\n"),
    t("AuditTimesAreIn", { zone: actor.timeZone }),
    ...hidden > 0 ? [t("AuditHiddenTrips", { count: hidden, name: actor.name })] : [],
    ...deleted,
    t("AuditHowToVerify", { fingerprint }),
  ];
  // The changes are many, and of use only where they can be searched.
  const printed = tables.filter(({ key }) => key !== "changes");
  return [
    { name: "README.txt", content: `\ufeff${readme.join("\n\n")}\n`.replaceAll("\n", "\r\n") },
    { name: "logbook.pdf", content: pdfOf({ ...logbook, tables: [...logbook.tables, ...printed] }, reader) },
    csv("logbook", mainTableOf(logbook) as Table),
    ...tables.map((table) => csv(table.key, table)),
    { name: "routes.csv", content: routesCsv(audit.routes()) },
  ];
}
