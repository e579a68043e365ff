import type { ReactElement } from "react";
import type { Translate } from "@/adapters/i18n/mod.ts";
import type { LiveUnit } from "@/domain/live/mod.ts";
import { SearchForm, searchOf } from "./forms/SearchForm.tsx";
import { PATHS, withQuery } from "./links.ts";
import { paged, Pager } from "./Pager.tsx";
import { type Column, Table } from "./Table.tsx";
import { matchesSearch, UnitState, type Wording } from "./unit-state.tsx";
import { noMatchKey } from "./units/no-match.ts";

const UNITS_ON_A_PAGE = 50;

interface UnitTableProps {
  units: LiveUnit[];
  url: URL;
  wording: Wording;
  t: Translate;
}

/** The live map for a browser without JavaScript. */
export function UnitTable({ units, url, wording, t }: UnitTableProps): ReactElement {
  const search = searchOf(url);
  const shown = paged(units.filter((unit) => matchesSearch(unit, search)), url, UNITS_ON_A_PAGE);
  const columns: Column<LiveUnit>[] = [
    {
      heading: t("Unit"),
      cell: ({ imei, name, tag, lockedBy }) =>
        lockedBy ? name : (
          <a
            href={tag ? withQuery(PATHS.bluetoothUnit, { mac: imei }) : withQuery(PATHS.tripLog, { imei })}
          >
            {name}
          </a>
        ),
    },
    { heading: t("RegistrationNumber"), cell: (unit) => unit.registrationNumber ?? "–" },
    { heading: t("State"), cell: (unit) => <UnitState unit={unit} wording={wording} /> },
    { heading: t("LastAddress"), cell: (unit) => unit.address ?? "–" },
    {
      heading: t("LastReport"),
      cell: ({ atMs }) => atMs === null ? "–" : wording.format.moment(atMs, wording.nowMs),
    },
  ];
  return (
    <div class="page">
      <SearchForm url={url} label="SearchUnits" t={t} />
      <Table caption={t("Units")} columns={columns} rows={shown.rows} whenEmpty={t(noMatchKey(search))} />
      <Pager of={shown} url={url} t={t} />
    </div>
  );
}
