// The tables that back a logbook. A null address or note is one that the maker may not see.
import { formatFor } from "@/components/format.ts";
import { LOCALES, type MessageKey } from "@/adapters/i18n/mod.ts";
import {
  type Cell,
  type ColumnOf,
  type Kind,
  type Reader,
  type Table,
  tableOf,
} from "@/adapters/reports/description.ts";
import { changeTexts } from "@/components/logbook/TripHistory.tsx";
import type { Closing, MonthEvent } from "@/domain/attestation/mod.ts";
import type { Audit, Outage } from "@/domain/reports/mod.ts";
import type { Route } from "@/domain/trips/mod.ts";
import { hiddenMoments } from "./moments.ts";

const OUTAGE_LABELS: Record<Outage["kind"], MessageKey> = {
  silent: "OutageSilent",
  cutOff: "OutageCutOff",
  unplugged: "OutageUnplugged",
  gap: "OutageGap",
  withoutGps: "OutageWithoutGps",
};

const EVENT_LABELS: Record<MonthEvent["action"], MessageKey> = {
  submitted: "Submitted",
  attested: "Attested",
  returned: "Returned",
  unlocked: "Unlocked",
  reminded: "Reminded",
};

/** Each is a file of the pack, named by its key. */
export function auditTables(audit: Audit, reader: Reader): Table[] {
  const { t, actor: { timeZone, distanceUnit }, language } = reader;
  const format = formatFor({ locale: LOCALES[language], timeZone, distanceUnit });
  const table = (key: string, title: MessageKey, headings: [MessageKey, Kind][], rows: Cell[][]): Table =>
    tableOf({
      key,
      title: t(title),
      items: rows,
      columns: headings.map(([heading, kind], index): ColumnOf<Cell[]> => ({
        key: heading,
        heading: t(heading),
        kind,
        cell: (cells) => cells[index] ?? undefined,
      })),
    });
  const { dayCell, momentCell, isHidden } = hiddenMoments(audit);
  const byFirstCell = (a: Cell[], b: Cell[]): number => Number(a[0]) - Number(b[0]);
  const closingRows = ({ month, driverName, trips, attestedTrips, events }: Closing): Cell[][] =>
    (events.length > 0 ? events : [null]).map((event) => [
      ...[month, driverName ?? t("NoDriver"), trips, attestedTrips],
      event && t(event.withoutDriver ? "AttestedWithoutDriver" : EVENT_LABELS[event.action]),
      ...[event?.atMs, event?.userName, event?.note],
    ]);

  return [
    table(
      "odometer",
      "OdometerReadings",
      [
        ["ReadAt", "moment"],
        ["Odometer", "odometer"],
        ["Unexplained", "distance"],
        ["Reason", "text"],
        ["Who", "text"],
        ["TypedAt", "moment"],
        ["Remarks", "text"],
      ],
      audit.readings.map(({ atMs, valueM, explanation, userName, madeAtMs, stands }) => [
        ...[atMs, valueM, stands ? audit.unexplained.find((one) => one.atMs === atMs)?.distanceM : null],
        ...[
          explanation,
          userName,
          madeAtMs,
          stands ? null : t(valueM === null ? "Removed" : "NoLongerCounts"),
        ],
      ]),
    ),
    table(
      "changes",
      "ChangeHistory",
      [["When", "moment"], ["Who", "text"], ["Trip", "moment"], ["TripId", "text"], ["What", "text"], [
        "Remarks",
        "text",
      ]],
      [
        ...audit.trips.flatMap(({ trip, history }) =>
          history.map((change) => [
            ...[
              change.atMs,
              change.userName,
              trip.startMs,
              trip.id,
              changeTexts(change, format, t).join(" · "),
            ],
            change.undone ? t("NoLongerCounts") : null,
          ])
        ),
        ...audit.removedTrips.map(({ removedAtMs, userName, startMs, distanceM }) => [
          ...[
            removedAtMs,
            userName,
            // It may have been private.
            dayCell(startMs),
            null,
            t("RemovedTripOf", { distance: format.distance(distanceM) }),
            null,
          ],
        ]),
      ].sort(byFirstCell),
    ),
    table(
      "attestations",
      "Attestations",
      [
        ["Month", "text"],
        ["Driver", "text"],
        ["Trips", "count"],
        ["AttestedTrips", "count"],
        ["What", "text"],
        ["When", "moment"],
        ["Who", "text"],
        ["Note", "text"],
      ],
      audit.closings.flatMap(closingRows),
    ),
    table(
      "outages",
      "TrackerOutages",
      [["From", "moment"], ["To", "moment"], ["What", "text"], ["OutageLength", "duration"], [
        "Distance",
        "distance",
      ], ["Reason", "text"]],
      audit.outages.map(({ fromMs, untilMs, kind, distanceM, note }) => [
        ...[momentCell(fromMs), momentCell(untilMs), t(OUTAGE_LABELS[kind])],
        ...[isHidden(fromMs) || isHidden(untilMs) ? null : untilMs - fromMs, distanceM, note],
      ]),
    ),
  ];
}

/** In the layout that the history import reads, which is the same in every language. */
export async function* routesCsv(routes: AsyncIterable<Route[]>): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  yield encoder.encode("trip_id,time,lat,lon,speed_kmh\r\n");
  for await (const ofDay of routes) {
    for (const { trip, points } of ofDay) {
      const lines = points.map(({ atMs, lat, lon, speedKmh }) =>
        `${trip.id},${new Date(atMs).toISOString()},${lat},${lon},${speedKmh ?? ""}\r\n`
      );
      yield encoder.encode(lines.join(""));
    }
  }
}
