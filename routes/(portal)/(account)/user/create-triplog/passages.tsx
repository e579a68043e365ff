import type { ReactElement } from "react";
import { asker, valueOrErrorPage } from "@/adapters/http/answers.ts";
import { type Adapt, formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState, todayOf } from "@/adapters/http/page-state.ts";
import { Badge } from "@/components/Badge.tsx";
import { DialogLink, FormDialog } from "@/components/Dialog.tsx";
import { Icon, type IconShape } from "@/components/Icon.tsx";
import { Field, Select } from "@/components/forms/Field.tsx";
import { ActionButton, ActionProblems } from "@/components/forms/Forms.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { LogbookDetail } from "@/components/logbook/LogbookPage.tsx";
import { Notice } from "@/components/Notice.tsx";
import { Section } from "@/components/Section.tsx";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { momentAsTyped } from "@/components/forms/moment-field.ts";
import { backIcon, checkIcon, nextIcon, refreshIcon, removeIcon } from "@/components/icons.ts";
import { amountsIn } from "@/components/tax/amounts.ts";
import { GroundsNotice, RatesUsed } from "@/components/tax/Grounds.tsx";
import {
  DOUBT_LABELS,
  PASSAGE_STATE_LABELS,
  PASSAGE_USE_LABELS,
  passagesPath,
  SCHEME_LABELS,
} from "@/components/tax/words.ts";
import { SumTable } from "@/components/tax/Working.tsx";
import { namesOfUsers } from "@/domain/accounts/mod.ts";
import { compareNames, type ValueOf, wallClockAt } from "@/domain/kernel/mod.ts";
import { addDays, sumOfKnown } from "@/domain/tax/mod.ts";
import {
  addPassage,
  listTolls,
  listTollStations,
  type Passage,
  removePassage,
  type TollAmounts,
} from "@/domain/tolls/mod.ts";
import { listTrips, type LoggedTrip, unitsInSearch } from "@/domain/trips/mod.ts";

const SUM_LABELS = {
  business: "Business",
  private: "Private",
  total: "Total",
  toReview: "TollOfWhichToReview",
  hidden: "TollOfWhichHidden",
  benefit: "TollBenefit",
} as const satisfies Record<keyof TollAmounts, string>;

interface Data {
  imei: string;
  unitName: string;
  day: string;
  tolls: ValueOf<typeof listTolls>;
  /** Those whose passages the actor may change. */
  ownTrips: LoggedTrip[];
  stations: ValueOf<typeof listTollStations>["stations"];
  names: Map<string, string>;
}

type Props = FormPage<Data> & { state: PortalState };

const ofUnit: Adapt<PortalState> = (fields, { url }) => ({ ...fields, imei: url.searchParams.get("imei") });

export const handler = formHandlers<PortalState, Data>({
  title: "TollPassages",
  async load({ state, url: { searchParams } }) {
    const { deps, actor } = state;
    const [imei, day] = [searchParams.get("imei") ?? "", searchParams.get("day") ?? `${todayOf(state)}`];
    const [unit] = valueOrErrorPage(await unitsInSearch(deps.store, actor, [imei]));
    const ask = asker(state, { imeis: [imei], from: day, to: day });
    const tolls = await ask(listTolls);
    const [trips, names] = await Promise.all([
      // A trip that began the day before can have passages after midnight.
      ask(listTrips, { from: addDays(day, -1) }),
      namesOfUsers(
        deps.store,
        actor.accountId,
        tolls.passages.flatMap(({ decidedById }) => decidedById ?? []),
      ),
    ]);
    const ownTrips = trips.filter(({ editable, places, stopMs }) =>
      editable && places && wallClockAt(stopMs, actor.timeZone) > day
    );
    const stations = searchParams.get("dialog") === "add" ? (await ask(listTollStations)).stations : [];
    return { imei, unitName: unit?.name ?? "", day, tolls, ownTrips, stations, names };
  },
  actions: {
    add: submit(addPassage, "Saved", ofUnit),
    confirm: submit(addPassage, "Saved", ofUnit),
    remove: submit(removePassage, "Removed", ofUnit),
  },
});

export default definePortal.page<FormPage<Data>>(function Passages({ data, state, url }) {
  const { loaded: { imei, unitName, day, tolls, ownTrips, stations }, form } = data;
  const { t, actor } = state;
  const dayLink = (days: number, label: string, icon: IconShape): ReactElement => (
    <a
      class="button button-quiet"
      href={passagesPath(imei, addDays(day, days))}
      aria-label={label}
      title={label}
    >
      <Icon of={icon} />
    </a>
  );
  const heading = (
    <div class="day-heading">
      <div>
        <h2>{formatOf(state).date(day)}</h2>
        <p>{unitName}</p>
      </div>
      {dayLink(-1, t("TollDayBefore"), backIcon)}
      {dayLink(1, t("TollDayAfter"), nextIcon)}
    </div>
  );
  const options = stations.filter(({ closed }) => !closed)
    .map(({ id, name, scheme }) => [id, `${t(SCHEME_LABELS[scheme])}: ${name}`] as const)
    .sort((a, b) => compareNames(a[1], b[1]));
  const at = momentAsTyped(ownTrips[0]?.startMs ?? 0, actor.timeZone);
  return (
    <LogbookDetail
      state={state}
      url={url}
      back={withQuery(PATHS.tripLog, { imei, from: day, to: day })}
      heading={heading}
    >
      <Stylesheet of="fleet" />
      <Stylesheet of="tax" />
      <ActionProblems form={form} actions={["confirm", "remove"]} />
      <GroundsNotice grounds={tolls.grounds} state={state} url={url} />
      {tolls.pricesFromLater && <Notice kind="info">{t("TollPricesFromLater")}</Notice>}
      <Section heading={t("TollPassages")} advice={t("TollPassagesAdvice")}>
        {tolls.passages.length === 0 && <p>{t(tolls.hidden ? "TollOnlyHidden" : "TollNoPassages")}</p>}
        <ul class="rows passages">
          {tolls.passages.map((passage) => <Row key={passage} {...data} state={state} passage={passage} />)}
        </ul>
        {ownTrips.length > 0 && (
          <div class="actions">
            <DialogLink url={url} dialog="add">{t("TollAddPassage")}</DialogLink>
          </div>
        )}
      </Section>
      <Sums {...data} state={state} />
      <small>{t("TollCredits")}</small>
      <FormDialog form={form("add", { at })} url={url} heading={t("TollAddPassage")} submit="Add">
        <Select name="stationId" label="TollStation" options={[["", ""], ...options]} />
        <Field name="at" label="When" hint="TollTimeHint" type="datetime-local" />
      </FormDialog>
    </LogbookDetail>
  );
});

function Row({ loaded: { ownTrips, names }, state, passage }: Props & { passage: Passage }): ReactElement {
  const { t, language } = state;
  const { atMs, stationId, stationName, scheme, use, doubt, price, amount, currency, decidedById } = passage;
  const money = (value: number | null): string => amountsIn(language).money(value, currency);
  const stateLabel = PASSAGE_STATE_LABELS[passage.state];
  const isRemoved = passage.state === "removed";
  const mayEdit = ownTrips.some(({ startMs }) => startMs === passage.tripStartMs);
  const about = { stationId, at: new Date(atMs).toISOString() };
  const title = `${formatOf(state).time(atMs)} · ${stationName}`;
  const button = (action: string, label: string, icon: IconShape): ReactElement => (
    <ActionButton values={{ action, ...about }}>
      <span title={label}>
        <Icon of={icon} />
      </span>
      <span class="visually-hidden">{label}: {title}</span>
    </ActionButton>
  );
  return (
    <li>
      <span>
        {isRemoved ? <s>{title}</s> : title}
        <small>
          {t(SCHEME_LABELS[scheme])} · {t(PASSAGE_USE_LABELS[use])}
          {!isRemoved && amount !== price && ` · ${t("TollOnItsOwn", { price: money(price) })}`}
          {stateLabel && ` · ${t(stateLabel, { name: names.get(decidedById ?? "") ?? "" })}`}
        </small>
      </span>
      {!isRemoved && <strong>{money(amount)}</strong>}
      {mayEdit &&
        (isRemoved
          ? button("confirm", t("TollRestore"), refreshIcon)
          : button("remove", t("Remove"), removeIcon))}
      {doubt && (
        <div class="passage-doubt">
          <small>
            <Badge tone="caution">{t("TollDoubtful")}</Badge> {t(DOUBT_LABELS[doubt])}
          </small>
          {mayEdit && button("confirm", t("TollConfirm"), checkIcon)}
        </div>
      )}
    </li>
  );
}

function Sums({ loaded: { tolls }, state }: Props): ReactElement | null {
  if (tolls.sums.length === 0) return null;
  const { t, language } = state;
  return (
    <Section heading={t("TollDaysCharge")} advice={t("TollDaysChargeAdvice")}>
      {[...Map.groupBy(tolls.sums, ({ currency }) => currency)].map(([currency, sums]) => {
        const rows = Object.entries(SUM_LABELS).flatMap(([name, label]) => {
          const amount = sumOfKnown(sums.map((sum) => sum[name as keyof TollAmounts]));
          if (amount === 0 && (name === "toReview" || name === "hidden")) return [];
          return {
            label: t(label),
            amount: amountsIn(language).money(amount, currency),
            isSum: name === "total",
          };
        });
        return <SumTable key={currency} caption={currency} rows={rows} />;
      })}
      <RatesUsed grounds={tolls.grounds} state={state} />
    </Section>
  );
}
