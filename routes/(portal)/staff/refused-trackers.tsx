import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { defineSignedIn, formatOf, type SignedInState } from "@/adapters/http/page-state.ts";
import { ActionButton } from "@/components/forms/Forms.tsx";
import { type Column, Table } from "@/components/Table.tsx";
import { PROTOCOL_LABELS } from "@/components/units/labels.ts";
import { addStock, listRefusedTrackers } from "@/domain/devices/mod.ts";
import type { ValueOf } from "@/domain/kernel/mod.ts";

type Refused = ValueOf<typeof listRefusedTrackers>;

const REASON_LABELS = { notInStock: "NotInStock", inNoUnit: "InNoUnit" } as const;

export const handler = formHandlers<SignedInState, Refused>({
  title: "RefusedTrackers",
  load: ({ state }) => asker(state)(listRefusedTrackers),
  actions: { stock: submit(addStock, "Saved", ({ imei }) => ({ imeis: [imei], withClaimCode: true })) },
});

export default defineSignedIn.page<FormPage<Refused>>(function RefusedTrackers({ data: { loaded }, state }) {
  const { t, deps } = state;
  const format = formatOf(state);
  const columns: Column<Refused[number]>[] = [
    {
      heading: t("Imei"),
      cell: ({ imei, protocol }) => (
        <>
          {imei}
          <small>{t(PROTOCOL_LABELS[protocol])}</small>
        </>
      ),
    },
    { heading: t("Reason"), cell: ({ reason }) => t(REASON_LABELS[reason]) },
    { heading: t("Attempts"), cell: ({ attempts }) => format.count(attempts) },
    { heading: t("LastContact"), cell: ({ lastAtMs }) => format.moment(lastAtMs, deps.clock.nowMs()) },
    {
      heading: t("Actions"),
      isActions: true,
      cell: ({ imei, reason }) =>
        reason === "notInStock" && (
          <ActionButton values={{ action: "stock", imei }}>{t("AddToStock")}</ActionButton>
        ),
    },
  ];
  return (
    <div class="page">
      <p>{t("RefusedTrackersAdvice")}</p>
      <Table
        caption={t("RefusedTrackers")}
        columns={columns}
        rows={loaded}
        whenEmpty={t("NoRefusedTrackers")}
      />
    </div>
  );
});
