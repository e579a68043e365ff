import { ENDPOINTS, instantsIn, openApiDocument, type Presenting } from "@/adapters/api/mod.ts";
import { routesCsv } from "@/adapters/audit/tables.ts";
import { refusalText } from "@/adapters/http/answers.ts";
import type { Fields } from "@/adapters/http/body.ts";
import { Download } from "@/adapters/http/download.ts";
import type { Services } from "@/adapters/http/services.ts";
import { payrollDownload } from "@/adapters/payroll/file.ts";
import { removedUserIds, usersOf } from "@/domain/accounts/mod.ts";
import { NO_DRIVER_ID } from "@/domain/attestation/mod.ts";
import { visibleBluetoothUnits } from "@/domain/bluetooth/mod.ts";
import type { DataExport } from "@/domain/exports/mod.ts";
import { dateAt, type UserActor, wallClockAt } from "@/domain/kernel/mod.ts";
import { getPayrollFile } from "@/domain/payroll/mod.ts";
import { findSubsite } from "@/domain/sites/mod.ts";
import { getPicture, getTheftReport } from "@/domain/theft/mod.ts";
import { nextTurn } from "@/domain/tracking/mod.ts";
import { streamOf } from "../stream.ts";
import { type ZipEntry, zipOf } from "../zip.ts";
import { answerOf, EXPORTED_CALLS, type Subjects } from "./calls.ts";
import { jsonList, positionsCsv, tripsCsv, tripsWithChanges } from "./history.ts";

const BOOKED_MONTHS_AHEAD = 24;

/** A ZIP without the 64-bit extension holds no more, and would be damaged unnoticed. */
const MAX_ZIP = { bytes: 2 ** 32 - 1, files: 2 ** 16 - 1 };

type Context = Presenting & { actor: UserActor };

/** The command line has no more of the services than these, and no exported call may ask for others. */
type Asker = Omit<Presenting, "instant" | "services"> & { services: Pick<Services, "deps" | "stopping"> };

export function exportDownload(data: DataExport, asker: Asker): Download {
  const { actor, t, services: { deps, stopping } } = asker;
  if (actor.kind !== "user") throw new Error("Only a user has anything to export.");
  const nowMs = deps.clock.nowMs();
  const services = { deps, stopping } as Services;
  const context: Context = { ...asker, services, actor, instant: instantsIn(actor.timeZone) };
  const whose = data.of === "account" ? actor.accountName : `${t("ExportOwnTrips")} ${actor.name}`;
  return new Download(
    {
      name: `${whose} ${data.year ?? dateAt(nowMs, actor.timeZone)}`,
      extension: "zip",
      mediaType: "application/zip",
    },
    streamOf(withinLimits(entriesOf(data, context), nowMs), deps.log, stopping),
  );
}

export async function* withinLimits(
  entries: AsyncIterable<ZipEntry>,
  nowMs: number,
  max = MAX_ZIP,
): AsyncGenerator<Uint8Array> {
  let [files, bytes] = [0, 0];
  async function* counted(): AsyncGenerator<ZipEntry> {
    for await (const entry of entries) {
      files++;
      yield entry;
    }
  }
  for await (const piece of zipOf(counted(), nowMs)) {
    if ((bytes += piece.length) > max.bytes || files > max.files) {
      throw new Error("The export is too large for one ZIP. It can be made a year at a time.");
    }
    yield piece;
  }
}

async function* entriesOf(data: DataExport, context: Context): AsyncGenerator<ZipEntry> {
  const { actor, services: { deps } } = context;
  const api = openApiDocument(ENDPOINTS, deps.siteDefaults, await findSubsite(deps, actor.subsiteId));
  yield { name: "README.txt", content: readmeOf(data, context) };
  yield { name: "openapi.json", content: JSON.stringify(api) };
  yield { name: "trips.csv", content: tripsCsv(data.units, context) };
  yield { name: "trips.json", content: jsonList(tripsWithChanges(data.units, context)) };
  for (const { unit: { tracker: { imei } }, records, routes } of data.units) {
    yield records
      ? { name: `positions/${imei}.csv`, content: positionsCsv(records()) }
      : { name: `routes/${imei}.csv`, content: routesCsv(routes()) };
  }
  if (data.of !== "account") return;
  const subjects = await subjectsOf(data, context);
  for (const [name, [path, repeat]] of Object.entries(EXPORTED_CALLS)) {
    yield { name: `data/${name}.json`, content: jsonList(answers(path, repeat(subjects), context)) };
  }
  yield* pictures(subjects.imeis, context);
  yield* payrollFiles(subjects.months, context);
}

async function subjectsOf(
  { units, months, year }: DataExport,
  { actor, services: { deps } }: Context,
): Promise<Subjects> {
  const last = months.at(-1);
  const ahead = last
    ? Array.from({ length: BOOKED_MONTHS_AHEAD }, (_, index) => last.add({ months: index + 1 }))
    : [];
  return {
    imeis: units.map(({ unit }) => unit.tracker.imei),
    macs: (await visibleBluetoothUnits(deps.store, actor)).map(({ mac }) => mac),
    userIds: [
      ...(await usersOf(deps.store, actor.accountId)).map(({ userId }) => userId),
      ...await removedUserIds(deps.store, actor.accountId),
      NO_DRIVER_ID,
    ],
    months,
    bookedMonths: [...months, ...ahead.filter((month) => month.year === (year ?? month.year))],
  };
}

/** A refusal is written down too, so that nothing is missing unsaid. */
async function* answers(path: string, questions: Fields[], context: Context): AsyncGenerator<object> {
  for (const question of questions) {
    const answer = await answerOf(path, question, context);
    yield {
      ...question,
      ...answer.ok ? { data: answer.value } : { refused: refusalText(answer, context.t) },
    };
    await nextTurn();
  }
}

async function* pictures(imeis: string[], { actor, services: { deps } }: Context): AsyncGenerator<ZipEntry> {
  for (const imei of imeis) {
    const report = await getTheftReport(deps, actor, { imei });
    for (const { id, mediaType } of report.ok ? report.value.pictures : []) {
      const picture = await getPicture(deps, actor, { imei, id });
      if (!picture.ok) continue;
      yield {
        name: `pictures/${imei}/${id}.${mediaType === "image/png" ? "png" : "jpg"}`,
        content: [picture.value.bytes],
      };
    }
  }
}

async function* payrollFiles(
  months: Subjects["months"],
  { actor, services }: Context,
): AsyncGenerator<ZipEntry> {
  for (const month of months) {
    const file = await getPayrollFile(services.deps, actor, { month: `${month}` });
    if (!file.ok) continue;
    const { bytes } = payrollDownload(file.value, services);
    yield { name: `payroll/${month}.csv`, content: bytes instanceof Uint8Array ? [bytes] : bytes };
  }
}

function readmeOf({ of, year, lockedUnits }: DataExport, { t, actor, services }: Context): string {
  const isAccount = of === "account";
  const calls = Object.entries(EXPORTED_CALLS).map(([name, [path]]) =>
    `data/${name}.json: GET /api/v1/${path}`
  );
  const parts = [
    [
      isAccount ? actor.accountName : t("ExportOwnTrips"),
      year,
      actor.name,
      wallClockAt(services.deps.clock.nowMs(), actor.timeZone),
    ]
      .filter(Boolean).join(", "),
    t(isAccount ? "ExportAccountPrivacy" : "ExportOwnAdvice"),
    ...lockedUnits > 0 ? [t("ExportLockedUnits", { count: lockedUnits })] : [],
    t("ExportReadmeTrips"),
    ...isAccount ? [t("ExportReadmeData"), calls.join("\n")] : [],
  ];
  return `\ufeff${parts.join("\n\n")}\n`.replaceAll("\n", "\r\n");
}
