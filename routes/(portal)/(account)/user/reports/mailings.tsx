import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { choiceFacts, REPORTS } from "@/adapters/reports/catalogue.ts";
import { reportPath } from "@/adapters/reports/parts.ts";
import { RemoveDialog, RemoveLink, rowInUrl } from "@/components/Dialog.tsx";
import { FORMAT_NAMES, INTERVAL_LABELS, ReportsFrame } from "@/components/reports/ReportsFrame.tsx";
import { Table } from "@/components/Table.tsx";
import { listMailings, type Mailing, removeMailing } from "@/domain/reports/mod.ts";

export const handler = formHandlers<PortalState, Mailing[]>({
  title: "Reports",
  load: ({ state }) => asker(state)(listMailings),
  actions: { remove: submit(removeMailing, "Removed") },
});

export default definePortal.page<FormPage<Mailing[]>>(function Mailings({ data, state, url }) {
  const { t } = state;
  const format = formatOf(state);
  const nameOf = ({ report }: Mailing): string => t(REPORTS[report].title);
  const chosenIn = ({ chosen, choice }: Mailing): string =>
    choiceFacts(chosen, choice.types, t).map((fact) => fact.join(": ")).join(" · ") || t("AllUnits");
  const removing = rowInUrl(url, data.loaded, ({ id }) => id);
  return (
    <ReportsFrame state={state} url={url}>
      <div class="lead">
        <p>{t("MailingsAdvice")}</p>
      </div>
      <Table
        caption={t("Mailings")}
        rows={data.loaded}
        whenEmpty={t("NoMailings")}
        columns={[
          {
            heading: t("ReportName"),
            cell: (mailing) => (
              <>
                <a href={reportPath(mailing.report, mailing.choice)}>{nameOf(mailing)}</a>
                <small>{chosenIn(mailing)}</small>
              </>
            ),
          },
          { heading: t("MailHowOften"), cell: ({ every }) => t(INTERVAL_LABELS[every]) },
          { heading: t("ReportFormat"), cell: (mailing) => FORMAT_NAMES[mailing.format] },
          { heading: t("NextMailing"), cell: ({ nextDay }) => format.date(nextDay) },
          {
            heading: t("Actions"),
            isActions: true,
            cell: (mailing) => <RemoveLink url={url} id={mailing.id} name={nameOf(mailing)} t={t} />,
          },
        ]}
      />
      <RemoveDialog
        form={data.form("remove")}
        url={url}
        name={removing && nameOf(removing)}
        advice="RemoveMailingAdvice"
      />
    </ReportsFrame>
  );
});
