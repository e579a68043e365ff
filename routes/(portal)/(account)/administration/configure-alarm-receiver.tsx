import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { loadReceivers, RECEIVER_ACTIONS, type ReceiverData } from "@/adapters/http/receivers.ts";
import { LOCALES } from "@/adapters/i18n/mod.ts";
import { ChannelNotices } from "@/components/alarms/AlarmsPage.tsx";
import { ReceiverDialogs } from "@/components/alarms/ReceiverDialogs.tsx";
import { Badge } from "@/components/Badge.tsx";
import { AddLink, DialogLink, RowLink } from "@/components/Dialog.tsx";
import { Select } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { SearchForm, searchOf } from "@/components/forms/SearchForm.tsx";
import { editIcon, infoIcon, removeIcon, testAlarmIcon } from "@/components/icons.ts";
import { KeepLive } from "@/components/Live.tsx";
import { LANGUAGE_OPTIONS } from "@/components/options.ts";
import { paged, Pager } from "@/components/Pager.tsx";
import { ActiveSwitch } from "@/components/places/scope.tsx";
import { Section } from "@/components/Section.tsx";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { sortedInUrl } from "@/components/sorting.ts";
import { type Column, Table } from "@/components/Table.tsx";
import { ALARM_GROUPS } from "@/domain/alarms/mod.ts";
import { getChannels } from "@/domain/alerts/mod.ts";
import type { ValueOf } from "@/domain/kernel/mod.ts";
import { type ListedReceiver, saveAlarmLocale, switchReceiver } from "@/domain/receivers/mod.ts";

const ROWS_ON_A_PAGE = 50;
const GROUP_COLUMNS = [["security", "SecurityColumn", "SecurityAlarms"], [
  "function",
  "FunctionColumn",
  "FunctionAlarms",
]] as const;

type Data = ReceiverData & { setup: ValueOf<typeof getChannels> };

export const handler = formHandlers<PortalState, Data>({
  title: "AlarmReceivers",
  load: async (ctx) => ({ ...await loadReceivers(ctx), setup: await asker(ctx.state)(getChannels) }),
  actions: {
    ...RECEIVER_ACTIONS,
    ...Object.fromEntries(ALARM_GROUPS.map((type) => [
      type,
      submit(switchReceiver, "Saved", ({ id, active }) => ({ receiverId: id, type, state: active })),
    ])),
    locale: submit(saveAlarmLocale, "Saved"),
  },
});

export default definePortal.page<FormPage<Data>>(
  function AlarmReceivers({ data: { loaded, form }, state, url }) {
    const { receivers, locale, setup } = loaded;
    const { t, subsite, language } = state;
    const search = searchOf(url).toLowerCase();
    const digits = /^[\d\s+()-]+$/.test(search) ? search.replaceAll(/\D/g, "").replace(/^0+/, "") : "";
    const found = receivers.filter(({ name, email, phone }) =>
      `${name} ${email ?? ""}`.toLowerCase().includes(search) || (digits !== "" && phone?.includes(digits))
    );
    const sorted = sortedInUrl(found, {
      name: ({ name }) => name,
      email: ({ email }) => email,
      phone: ({ phone }) => phone,
    }, { url, locale: LOCALES[language] });
    const shown = paged(sorted.rows, url, ROWS_ON_A_PAGE);

    const columns: Column<ListedReceiver>[] = [
      {
        heading: t("Name"),
        sort: sorted.by("name"),
        cell({ name, gpsUnitIds, bluetoothUnitIds }) {
          const count = gpsUnitIds.length + bluetoothUnitIds.length;
          return (
            <>{name} ({count}) {count === 0 && <Badge tone="caution">{t("ReceiverHasNoUnits")}</Badge>}</>
          );
        },
      },
      { heading: t("Email"), sort: sorted.by("email"), cell: ({ email }) => email ?? "–" },
      ...subsite.showPhones
        ? [{
          heading: t("Phone"),
          sort: sorted.by("phone"),
          cell: ({ phone }: ListedReceiver) => phone ?? "–",
        }]
        : [],
      {
        heading: t("Units"),
        cell: ({ id }) => <DialogLink url={url} dialog="units" id={id}>{t("SelectUnits")}</DialogLink>,
      },
      ...GROUP_COLUMNS.map(([group, heading, label]): Column<ListedReceiver> => ({
        heading: t(heading),
        help: (
          <RowLink
            url={url}
            dialog={group}
            id=""
            icon={infoIcon}
            label={t("AboutAlarms", { alarms: t(label) })}
          />
        ),
        cell: (one) => (
          <ActiveSwitch
            of={{ id: one.id, name: `${t(label)}: ${one.name}`, active: one[group], editable: true }}
            action={group}
            t={t}
          />
        ),
      })),
      {
        heading: t("Actions"),
        isActions: true,
        cell: ({ id, name }) => (
          <>
            <RowLink
              url={url}
              dialog="test"
              id={id}
              icon={testAlarmIcon}
              label={`${t("TestAlarm")}: ${name}`}
            />
            <RowLink url={url} dialog="receiver" id={id} icon={editIcon} label={t("EditItem", { name })} />
            <RowLink
              url={url}
              dialog="removeReceiver"
              id={id}
              icon={removeIcon}
              label={t("RemoveItem", { name })}
            />
          </>
        ),
      },
    ];
    return (
      <div class="page">
        <Stylesheet of="alarms" />
        <SearchForm url={url} label="SearchReceivers" t={t}>
          {subsite.showPhones && (
            <p class="sms-credits">
              {t("SmsCreditsLeft", { credits: formatOf(state).count(setup.smsCredit) })}
            </p>
          )}
          <AddLink url={url} dialog="choose" label="NewAlarmReceiver" t={t} />
        </SearchForm>
        <ChannelNotices setup={setup} state={state} />
        <div class="switch-table">
          <Table
            caption={t("AlarmReceivers")}
            columns={columns}
            rows={shown.rows}
            whenEmpty={t("NoRecordsAvailable")}
          />
        </div>
        <Pager of={shown} url={url} t={t} />
        <Section heading={t("AlarmLanguage")} advice={t("AlarmLanguageAdvice")}>
          <PostForm form={form("locale", locale)} submit="Save">
            <div class="columns">
              <Select name="language" label="Language" options={LANGUAGE_OPTIONS} />
              <Select
                name="timeZone"
                label="TimeZone"
                options={locale.timeZones.map((zone) => [zone, zone])}
              />
            </div>
          </PostForm>
        </Section>
        <ReceiverDialogs data={loaded} form={form} state={state} url={url} />
        {url.searchParams.get("dialog") === "test" && <KeepLive url={url} t={t} />}
      </div>
    );
  },
);
