import type { ReactElement } from "react";
import { asker } from "@/adapters/http/answers.ts";
import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import { LOCALES, type MessageKey } from "@/adapters/i18n/mod.ts";
import { page } from "@/adapters/web/mod.ts";
import { Badge } from "@/components/Badge.tsx";
import { InfoDialog, rowInUrl } from "@/components/Dialog.tsx";
import { Select } from "@/components/forms/Field.tsx";
import { SearchForm } from "@/components/forms/SearchForm.tsx";
import { Icon } from "@/components/Icon.tsx";
import { addIcon, lockIcon } from "@/components/icons.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { itemOptions } from "@/components/options.ts";
import { type Paged, paged, Pager } from "@/components/Pager.tsx";
import { type Column, Table } from "@/components/Table.tsx";
import { byName } from "@/components/name-order.ts";
import { MarkerBadge } from "@/components/unit-state.tsx";
import { ContactBadge } from "@/components/units/ContactBadge.tsx";
import { FleetPage } from "@/components/units/FleetPage.tsx";
import { trackerText } from "@/components/units/labels.ts";
import { LockLog } from "@/components/units/LockLog.tsx";
import { noMatchKey } from "@/components/units/no-match.ts";
import { unitFilterOf } from "@/components/units/unit-filter.ts";
import { loadUnitLists, type UnitLists } from "@/components/units/unit-form.ts";
import { namesOfUsers } from "@/domain/accounts/mod.ts";
import { type Contact, contactsOf } from "@/domain/hardware/mod.ts";
import { tenureAt, type UserActor } from "@/domain/kernel/mod.ts";
import { type ListedUnit, listLockLog, listUnits, type LockLogEntry, markerOf } from "@/domain/units/mod.ts";

const UNITS_ON_A_PAGE = 50;
const BULK_FORM = "bulk";

type Row = ListedUnit & { contact: Contact | undefined; holder: string | undefined };

interface Data {
  shown: Paged<Row>;
  total: number;
  lists: UnitLists;
  lockLog: LockLogEntry[];
}

export const handler = definePortal.handlers<Data>({
  async GET({ url, state }) {
    const { deps, actor, t } = state;
    state.title = t("Units");
    const ask = asker(state);
    const units = (await ask(listUnits, unitFilterOf(url))).sort(byName(LOCALES[state.language]));
    const shown = paged(units, url, UNITS_ON_A_PAGE);
    const holderOf = ({ holders }: ListedUnit): string => tenureAt(holders, deps.clock.nowMs())?.userId ?? "";
    const names = await namesOfUsers(deps.store, actor.accountId, shown.rows.map(holderOf).filter(Boolean));
    const contacts = await contactsOf(deps, shown.rows);
    const rows = shown.rows.map((unit, index) => ({
      ...unit,
      contact: contacts[index],
      holder: names.get(holderOf(unit)),
    }));
    const chosen = rowInUrl(url, rows, ({ tracker }) => tracker.imei);
    const lockLog = chosen ? await ask(listLockLog, { imei: chosen.tracker.imei }) : [];
    return page({ shown: { ...shown, rows }, total: units.length, lists: await loadUnitLists(ask), lockLog });
  },
});

export default definePortal.page<Data>(
  function EditTerminalList({ data: { shown, total, lists, lockLog }, state, url }) {
    const { t, actor } = state;
    const filter = unitFilterOf(url);
    const takesTasks = actor.administrator && !filter.archived && total > 0;
    const locked = rowInUrl(url, shown.rows, ({ tracker }) => tracker.imei);
    const all = ["", t("All")] as const;
    const columns: Column<Row>[] = [
      {
        heading: t("Unit"),
        cell: (unit) => <NameCell unit={unit} ticks={takesTasks} state={state} url={url} />,
      },
      {
        heading: t("RegistrationNumber"),
        cell: ({ registrationNumber }) =>
          registrationNumber ? <span class="plate">{registrationNumber}</span> : "–",
      },
      { heading: t("Holder"), cell: ({ holder }) => holder ?? "–" },
      {
        heading: t("DepartmentsAndTags"),
        cell: ({ departmentIds, tagIds }) =>
          [...lists.departments, ...lists.tags].filter(({ id }) =>
            departmentIds.includes(id) || tagIds.includes(id)
          ).map(({ name }) => name).join(", ") || "–",
      },
      {
        heading: t("Connection"),
        cell: ({ lock, lockedOut, contact, archivedAtMs }) =>
          lockedOut
            ? (
              <Badge>
                <Icon of={lockIcon} />
                {t("LockedBy", { name: lock?.name ?? "" })}
              </Badge>
            )
            : archivedAtMs !== null
            ? <Badge>{t("Archived")}</Badge>
            : contact && <ContactBadge contact={contact} state={state} />,
      },
    ];
    return (
      <FleetPage state={state} url={url}>
        <SearchForm
          url={url}
          label="SearchNamePlateImei"
          t={t}
          filters={
            <>
              {lists.departments.length > 0 && (
                <Select
                  name="departmentId"
                  label="Department"
                  options={[all, ...itemOptions(lists.departments)]}
                />
              )}
              {lists.tags.length > 0 && (
                <Select name="tagId" label="Tag" options={[all, ...itemOptions(lists.tags)]} />
              )}
              <Select
                name="archived"
                label="Show"
                options={[["", t("ActiveUnits")], ["1", t("ArchivedUnits")]]}
              />
            </>
          }
        >
          {actor.administrator && (
            <>
              <a class="button push" href={`${PATHS.addUnit}/import`}>{t("FromFile")}</a>
              <a class="button button-primary push" href={PATHS.addUnit}>
                <Icon of={addIcon} />
                {t("AddUnit")}
              </a>
            </>
          )}
        </SearchForm>
        <Table
          caption={t("Units")}
          columns={columns}
          rows={shown.rows}
          whenEmpty={t(emptyAdvice(filter, actor))}
        />
        <Pager of={shown} url={url} t={t} />
        {takesTasks && (
          <form id={BULK_FORM} class="actions" method="get" action={`${PATHS.bulkTasks}/new`}>
            <button class="button" type="submit">{t("TaskForTicked")}</button>
            <a class="button" href={withQuery(`${PATHS.bulkTasks}/new${url.search}`, { all: 1, page: null })}>
              {t("TaskForAll", { count: total })}
            </a>
          </form>
        )}
        {locked?.lock && (
          <InfoDialog name="lock" url={url} heading={locked.name} t={t}>
            <p>{t("TrackerLockedBy", { name: locked.lock.name })}</p>
            <LockLog entries={lockLog} state={state} />
          </InfoDialog>
        )}
      </FleetPage>
    );
  },
);

function emptyAdvice(
  { search, ...others }: ReturnType<typeof unitFilterOf>,
  { administrator }: UserActor,
): MessageKey {
  if (Object.values(others).some(Boolean)) return "NoUnitMatches";
  if (search) return noMatchKey(search);
  return administrator ? "AddFirstUnit" : "NoUnitsAdvice";
}

function NameCell(
  { unit, ticks, state: { t }, url }: { unit: Row; ticks: boolean; state: PortalState; url: URL },
): ReactElement {
  const { imei } = unit.tracker;
  return (
    <div class="unit-name">
      {ticks && (
        <label class="checkbox">
          <input
            type="checkbox"
            name="imei"
            value={imei}
            form={BULK_FORM}
            disabled={unit.lockedOut}
            aria-label={t("TickUnit", { name: unit.name })}
          />
        </label>
      )}
      <MarkerBadge marker={markerOf(unit)} />
      <span>
        <a
          href={unit.lockedOut
            ? withQuery(url, { dialog: "lock", id: imei })
            : withQuery(PATHS.unit, { imei })}
        >
          {unit.name}
        </a>
        <small>{trackerText(unit.tracker, t)}</small>
      </span>
    </div>
  );
}
