import type { ReactElement } from "react";
import { asker } from "@/adapters/http/answers.ts";
import { bytesOfFile, type Fields } from "@/adapters/http/body.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { defineSignedIn, formatOf, type SignedInState, todayOf } from "@/adapters/http/page-state.ts";
import { MAX_TOLL_FILE_KB } from "@/adapters/import/tolls/json.ts";
import { readStationFile } from "@/adapters/import/tolls/station-file.ts";
import { readZoneFile } from "@/adapters/import/tolls/zone-file.ts";
import { Badge } from "@/components/Badge.tsx";
import { EditLink, FormDialog, rowInUrl } from "@/components/Dialog.tsx";
import { Checkbox } from "@/components/forms/Checkbox.tsx";
import { Field, Select } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { SearchForm, searchOf } from "@/components/forms/SearchForm.tsx";
import { withQuery } from "@/components/links.ts";
import { Notice } from "@/components/Notice.tsx";
import { optionsOf } from "@/components/options.ts";
import { paged, Pager } from "@/components/Pager.tsx";
import { Section } from "@/components/Section.tsx";
import { type Column, Table } from "@/components/Table.tsx";
import { amountsIn } from "@/components/tax/amounts.ts";
import { RatesPage } from "@/components/tax/RatesPage.tsx";
import { type Outcome, succeed, type ValueOf } from "@/domain/kernel/mod.ts";
import { importTollStations, importTollZone, listTollStations, setTollStation } from "@/domain/tolls/mod.ts";

const STATIONS_ON_A_PAGE = 25;
const HOUR_RULE_LABELS = { first: "TollFirstPassage", dearest: "TollDearestPassage" } as const;

type Data = ValueOf<typeof listTollStations>;

async function readWith<Value>(
  { file }: Fields,
  read: (bytes: Uint8Array) => Outcome<Value>,
): Promise<Outcome<Value>> {
  const bytes = await bytesOfFile(file);
  return bytes.ok ? read(bytes.value) : bytes;
}

export const handler = formHandlers<SignedInState, Data, string>({
  title: "RatesAndTolls",
  maxBodyKb: MAX_TOLL_FILE_KB,
  load: ({ state }) => asker(state)(listTollStations),
  actions: {
    async stations({ state: { deps, actor, t } }, fields) {
      const file = await readWith(fields, readStationFile);
      const done = file.ok ? await importTollStations(deps, actor, { ...fields, ...file.value }) : file;
      return done.ok ? succeed(t("TollStationsImported", done.value)) : done;
    },
    async zone({ state: { deps, actor, t } }, fields) {
      const file = await readWith(fields, readZoneFile);
      const done = file.ok ? await importTollZone(deps, actor, file.value) : file;
      return done.ok ? succeed(t("TollZoneImported")) : done;
    },
    edit: submit(setTollStation, "Saved"),
  },
});

export default defineSignedIn.page<FormPage<Data, string>>(function Tolls({ data, state, url }) {
  const { loaded: { stations, norway, london }, form, shown: done } = data;
  const { t, language } = state;
  const { money } = amountsIn(language);
  const norwegian = stations.filter(({ scheme, closed }) => scheme === "norway" && !closed);
  const search = searchOf(url).toLowerCase();
  const found = norwegian.filter(({ name, project }) => `${name} ${project}`.toLowerCase().includes(search));
  const shown = paged(
    found.sort((a, b) => `${a.project} ${a.name}`.localeCompare(`${b.project} ${b.name}`, "nb")),
    url,
    STATIONS_ON_A_PAGE,
  );
  const chosen = rowInUrl(url, norwegian, ({ id }) => id);
  const status = (imported: Data["norway"]): ReactElement => (
    <p>
      {imported
        ? (
          <Badge tone="good">
            {t("TollImportedAt", { moment: formatOf(state).moment(imported.atMs, null) })}
          </Badge>
        )
        : <Badge tone="caution">{t("TollNotImported")}</Badge>}
    </p>
  );
  const columns: Column<Data["stations"][number]>[] = [
    {
      heading: t("TollStation"),
      cell: ({ name, project }) => (
        <>
          {name}
          <small>{project}</small>
        </>
      ),
    },
    { heading: t("TollPrice"), cell: ({ price }) => money(price, "NOK") },
    {
      heading: t("TollRushPrice"),
      cell: ({ rushPrice }) => rushPrice === null ? "–" : money(rushPrice, "NOK"),
    },
    {
      heading: t("TollHourRule"),
      cell: ({ hourRule }) =>
        hourRule
          ? `${t(HOUR_RULE_LABELS[hourRule.charges])}, ${t("MinuteCount", { count: hourRule.minutes })}`
          : "–",
    },
    {
      heading: t("TollDirection"),
      cell: ({ oneWay, bearingDeg }) =>
        !oneWay
          ? t("TollBothWays")
          : bearingDeg === null
          ? <Badge tone="caution">{t("TollOneWayUnknown")}</Badge>
          : `${bearingDeg}°`,
    },
    {
      heading: t("Actions"),
      isActions: true,
      cell: ({ id, name, oneWay, hourRule }) =>
        (oneWay || hourRule) && <EditLink url={url} id={id} name={name} t={t} />,
    },
  ];
  return (
    <RatesPage url={url} t={t}>
      {done && <Notice kind="success">{done}</Notice>}
      <Section heading={t("TollNorwegianStations")} advice={t("TollNorwegianStationsAdvice")}>
        {status(norway)}
        <PostForm form={form("stations", { from: `${todayOf(state)}` })} submit="TollImport" withFile>
          <div class="columns">
            <Field name="file" type="file" label="TollStationFile" accept=".json,.csv,.txt" />
            <Field name="from" type="date" label="TollPricesFrom" />
          </div>
          <Checkbox name="keepOthers" hint="TollKeepOthersHint">{t("TollKeepOthers")}</Checkbox>
        </PostForm>
      </Section>
      <Section heading={t("TollLondonZone")} advice={t("TollLondonZoneAdvice")}>
        {status(london)}
        <PostForm form={form("zone")} submit="TollImport" withFile>
          <div class="columns">
            <Field name="file" type="file" label="TollZoneFile" accept=".geojson,.json" />
          </div>
        </PostForm>
      </Section>
      {norwegian.length > 0 && (
        <>
          <SearchForm url={url} label="TollSearchStations" t={t} />
          <Table
            caption={t("TollNorwegianStations")}
            columns={columns}
            rows={shown.rows}
            whenEmpty={t("NothingFound")}
          />
          <Pager of={shown} url={withQuery(url, { dialog: null })} t={t} />
        </>
      )}
      <small>{t("TollCredits")}</small>
      {chosen && (
        <FormDialog
          form={form("edit", { bearingDeg: chosen.bearingDeg, hourRule: chosen.hourRule?.charges })}
          url={url}
          heading={chosen.name}
          submit="Save"
          hidden={{ stationId: chosen.id }}
        >
          {chosen.oneWay && (
            <Field name="bearingDeg" label="TollBearing" hint="TollBearingHint" inputmode="numeric" />
          )}
          {chosen.hourRule && (
            <Select
              name="hourRule"
              label="TollHourRule"
              hint="TollHourRuleHint"
              options={optionsOf(t, HOUR_RULE_LABELS)}
            />
          )}
        </FormDialog>
      )}
    </RatesPage>
  );
});
