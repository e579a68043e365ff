import type { MessageKey } from "@/adapters/i18n/mod.ts";
import {
  DOUBT_LABELS,
  PASSAGE_STATE_LABELS,
  PASSAGE_USE_LABELS,
  passagesPath,
  SCHEME_LABELS,
} from "@/components/tax/words.ts";
import type { CongestionReport } from "@/domain/reports/mod.ts";
import { LocalDays, sumOfKnown } from "@/domain/tax/mod.ts";
import type { Passage } from "@/domain/tolls/mod.ts";
import { type ColumnOf, type Reader, type Table, tableOf, totalOf } from "./description.ts";
import { remembering } from "./parts.ts";

/** Each passage links to its day, where it can be confirmed or removed. */
export function passageTable(
  { driverNames, scope }: CongestionReport,
  { actor, t: translate }: Reader,
  { key, title, items }: {
    key: "passages" | "doubtful" | "passages_abroad";
    title: MessageKey;
    items: Passage[];
  },
): Table {
  const t = remembering(translate);
  const days = new LocalDays(actor.timeZone);
  // The other two can mix currencies.
  const isAtHome = key === "passages";
  const kind = isAtHome ? "money" : "anyMoney";
  const text = (
    key: string,
    heading: MessageKey,
    cell: ColumnOf<Passage>["cell"],
    more = {},
  ): ColumnOf<Passage> => ({
    key,
    heading: t(heading),
    kind: "text",
    cell,
    ...more,
  });
  function remarkOf({ doubt, state, decidedById }: Passage): string | undefined {
    if (doubt) return t(isAtHome ? "TollDoubtful" : DOUBT_LABELS[doubt]);
    const label = PASSAGE_STATE_LABELS[state];
    return label ? t(label, { name: driverNames.get(decidedById ?? "") ?? "" }) : undefined;
  }
  const columns: ColumnOf<Passage>[] = [
    {
      key: "at",
      heading: t("When"),
      kind: "moment",
      cell: ({ atMs, imei }) => ({ value: atMs, link: passagesPath(imei, days.dayAt(atMs)) }),
    },
    text("unit", "Vehicle", ({ unitName }) => unitName),
    text("driver", "Driver", ({ driverId }) => driverNames.get(driverId ?? ""), { under: true }),
    text("registration_number", "RegistrationNumber", (one) => one.registrationNumber, { dataOnly: true }),
    text("imei", "Imei", ({ imei }) => imei, { dataOnly: true }),
    text("station_name", "TollStation", ({ stationName }) => stationName),
    text("scheme", "TollScheme", ({ scheme }) => ({ value: t(SCHEME_LABELS[scheme]), code: scheme }), {
      under: true,
      dataOnly: isAtHome && scope.account.country !== "se",
    }),
    text("station_id", "TollStationId", ({ stationId }) => stationId, { dataOnly: true }),
    text("use", "TripType", ({ use }) => ({ value: t(PASSAGE_USE_LABELS[use]), code: use })),
    text("state", "Remarks", (one) => ({ value: remarkOf(one), code: one.doubt ? "doubtful" : one.state })),
    { key: "price", heading: t("TollPrice"), kind, dataOnly: key === "doubtful", cell: ({ price }) => price },
    { key: "amount", heading: t("ReportAmount"), kind, cell: ({ amount }) => amount },
    text("currency", "Currency", ({ currency }) => currency, { dataOnly: isAtHome }),
  ];
  const total = isAtHome
    ? totalOf(columns, t, { amount: sumOfKnown(items.map(({ amount }) => amount)) })
    : undefined;
  return tableOf({ key, title: t(title), columns, items, total });
}
