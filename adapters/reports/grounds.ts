// What a report says of the rates and facts that its figures rest on.
import { amountsIn } from "@/components/tax/amounts.ts";
import { rateLabel, rateSourceText, rateValueText } from "@/components/tax/rate-words.ts";
import { adviceOnMissing, rateWarnings } from "@/components/tax/words.ts";
import type { UsedRate } from "@/domain/rates/mod.ts";
import type { Grounds } from "@/domain/tax/mod.ts";
import { type Note, type Reader, type Table, tableOf } from "./description.ts";

export function groundsWarnings(grounds: Grounds, { t, actor }: Reader): Note[] {
  return [
    ...adviceOnMissing(grounds, actor, t).map((remark): Note => ({ kind: "warning", ...remark })),
    ...rateWarnings(grounds, t).map((text): Note => ({ kind: "warning", text })),
  ];
}

export function ratesTable({ rates }: Grounds, { t, language }: Reader): Table {
  const amounts = amountsIn(language);
  const statusOf = ({ confirmed, outdated }: UsedRate): string =>
    t(confirmed ? "RateConfirmed" : "RateUnconfirmed") +
    (outdated ? `, ${t("RateOutdated").toLowerCase()}` : "");
  return tableOf<UsedRate>({
    key: "rates",
    title: t("TaxRatesUsed"),
    items: rates,
    columns: [
      {
        key: "name",
        heading: t("Rate"),
        kind: "text",
        cell: ({ name }) => ({ value: rateLabel(name, t), code: name }),
      },
      {
        key: "source",
        heading: t("RateSource"),
        kind: "text",
        under: true,
        cell: (rate) => rateSourceText(rate, t),
      },
      {
        key: "value",
        heading: t("RateValue"),
        kind: "text",
        cell: (rate) => rateValueText(rate, amounts, t),
      },
      { key: "from", heading: t("FirstDay"), kind: "day", cell: ({ from }) => from },
      { key: "through", heading: t("LastDay"), kind: "day", cell: ({ through }) => through },
      {
        key: "status",
        heading: t("RateStatus"),
        kind: "text",
        cell: (rate) => ({
          value: statusOf(rate),
          code: (rate.confirmed ? "confirmed" : "unconfirmed") + (rate.outdated ? ",outdated" : ""),
        }),
      },
    ],
  });
}
